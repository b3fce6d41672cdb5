#pragma once

// Whose work a marked file is, given who handed it in and what the classmates handed in.

#include "classroom/grading/marking.h"

namespace ludo {

/// The key says whose a replay is. Who handed it in says whom to tell, and a group shares what a member earned.
void compare_with_submitter(const Submitter& submitter, const Roster& roster, Mark& mark);

/// For a roster without keys. A key that signed the replays of two submitters is only one's, and the teacher must find
/// out whose.
void hold_shared_keys(std::span<Mark> marks);

/// For something that could not be checked or run. It goes to whoever handed it in.
Mark refusal_of(const std::string& file, const Submitter& submitter, const Roster* roster, Text reason, bool undecided);

/// Flags the accepted files whose seed and orders are also another student's.
void flag_copies(std::span<Mark> marks);

}  // namespace ludo
