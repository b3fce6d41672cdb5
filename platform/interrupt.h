#pragma once

// Ctrl+C, and the system's other requests to stop. Unless one is caught, it ends the program. On Linux it first removes
// the temporary folders, which on Windows are left for the next run to remove.

#include <filesystem>

namespace ludo {

/// The next request to stop is only noted, for take_interrupt(). A second one ends the program at once.
void catch_interrupt();
/// True once, after the request has come.
bool take_interrupt();

/// For TemporaryFolder: the one folder to remove when a request ends the program, or none.
void remove_on_interrupt(const std::filesystem::path& folder);

}  // namespace ludo
