#pragma once

#include "platform/process.h"

namespace ludo {

/// Where programs are looked for inside the sandbox.
inline constexpr const char* kSandboxPath = "/usr/local/bin:/usr/bin:/bin";

/// Whether the sandbox shows this absolute path to every program.
bool is_system_file(const std::filesystem::path& path);

/// The same launch under bubblewrap: no network, no view of other processes, a small /tmp, and nothing else but the
/// system's programs and `own_files` (absolute paths), read-only and where they usually are. Its first line is the
/// sandbox's own, sent just before the program starts: any failure until then is not the program's.
Result<Launch> in_sandbox(Launch launch, std::span<const std::filesystem::path> own_files, int processes);

/// Tries the sandbox, so that a machine that cannot have one is not mistaken for a class whose bots all crash. An
/// error names the cause and its cure.
Result<void> check_sandbox();

}  // namespace ludo
