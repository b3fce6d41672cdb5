#pragma once

#include "bots/sandbox/own_files.h"
#include "platform/process.h"

namespace ludo {

/// Where programs are looked for inside the sandbox.
std::string sandbox_path();

/// Whether the sandbox shows this absolute path to every program.
bool is_system_file(const std::filesystem::path& path);

/// With LUDOSTEP_SANDBOX=user, for root in a container that allows no namespaces, a user of the program's own takes the
/// place of bubblewrap. The launch must then pass through ScratchCopy::for_spare_user().
bool sandbox_is_a_user();
/// Whether a program's files must be readable by the user nobody.
bool sandbox_uses_nobody();

/// The same launch under bubblewrap: no network, no view of other processes, and no files but the system's and its own,
/// where they usually are. What it writes stays in a small file system of its own. Its first line is the sandbox's,
/// sent just before the program starts: any failure until then is not the program's.
Result<Launch> in_sandbox(Launch launch, const OwnFiles& own, int processes);

/// Tries the sandbox, so that a machine that cannot have one is not mistaken for a class whose bots all crash. An
/// error names the cause and its cure.
Result<void> check_sandbox();

}  // namespace ludo
