#pragma once

// What the system says about this process and its user.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ludo {

/// Call first in main(). It lets the process open as many files as it may, and makes a file that may not grow a failed
/// write in place of the end of the program.
void prepare_process();

/// Empty if the variable is not set.
std::string environment(const char* variable);
/// The variables to hand to another program, as NAME=VALUE: all but Ludostep's own, which may hold secrets.
std::vector<std::string> public_environment();
int process_id();
bool runs_as_root();
bool is_terminal(std::FILE* stream);
/// Why this thread's last system call failed.
std::string system_reason();
std::string signal_name(int number);

/// Where this user's profiles and settings are kept: `$XDG_DATA_HOME/ludostep`, or else `~/.local/share/ludostep`.
std::filesystem::path data_folder();

/// A folder must also let itself be entered. `by_nobody` asks for the user of that name, in place of ours.
bool is_readable(const std::filesystem::path& path, bool by_nobody = false);
bool is_executable(const std::filesystem::path& file);
/// The first executable file of that name in a list of folders such as PATH's.
std::optional<std::filesystem::path> find_program(const std::string& name,
                                                  const std::string& folders = environment("PATH"));

}  // namespace ludo
