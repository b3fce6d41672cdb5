#pragma once

// What the system says about this process and its user.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ludo {

#ifdef _WIN32
inline constexpr bool kWindows = true;
#else
inline constexpr bool kWindows = false;
#endif

inline constexpr const char* kNullDevice = kWindows ? "NUL" : "/dev/null";
/// What separates the entries of PATH, or of a class path.
inline constexpr const char* kPathListSeparator = kWindows ? ";" : ":";

/// Call first in main(). On Linux, it lets the process open as many files as it may, and makes a file that may not grow
/// a failed write in place of the end of the program. On Windows, it makes the output plain UTF-8.
void prepare_process();
/// Says why the program cannot go on: on stderr, or in a window if Windows started it with no console.
void report_failure(const std::string& line);

/// Empty if the variable is not set.
std::string environment(const char* variable);
/// The variables to hand to another program, as NAME=VALUE: all but Ludostep's own, which may hold secrets.
std::vector<std::string> public_environment();
int process_id();
bool runs_as_root();
std::string user_name();
bool is_terminal(std::FILE* stream);
/// A line typed at the terminal without echo.
std::optional<std::string> read_unseen_line(const std::string& prompt);
/// Why this thread's last system call failed.
std::string system_reason();
std::string signal_name(int number);

/// Where this user's profiles and settings are kept: `ludostep` in `$XDG_DATA_HOME` or else `~/.local/share`, and on
/// Windows in the user's application data.
std::filesystem::path data_folder();
/// The folder of the running program.
std::filesystem::path program_folder();

/// A folder must also let itself be entered. `by_nobody` asks for the user of that name, in place of ours.
bool is_readable(const std::filesystem::path& path, bool by_nobody = false);
bool is_executable(const std::filesystem::path& file);
/// The first executable file of that name in a list of folders such as PATH's. On Windows, `.exe` may be left out.
std::optional<std::filesystem::path> find_program(const std::string& name,
                                                  const std::string& folders = environment("PATH"));

}  // namespace ludo
