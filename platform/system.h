#pragma once

// What the system says about this process and its user.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace ludo {

/// Call first in main(). It lets the process open as many files as it may, and makes a file that may not grow a failed
/// write in place of the end of the program.
void prepare_process();

/// Empty if the variable is not set.
std::string environment(const char* variable);
int process_id();
bool is_terminal(std::FILE* stream);
/// Why this thread's last system call failed.
std::string system_reason();

/// Where this user's profiles and settings are kept: `$XDG_DATA_HOME/ludostep`, or else `~/.local/share/ludostep`.
std::filesystem::path data_folder();

bool is_executable(const std::filesystem::path& file);
/// The first executable file of that name in a list of folders such as PATH's.
std::optional<std::filesystem::path> find_program(const std::string& name,
                                                  const std::string& folders = environment("PATH"));

}  // namespace ludo
