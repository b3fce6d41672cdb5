#pragma once

// Turns machines' testimonies about a step into the one report that all of them save.

#include "net/consensus/cluster_state.h"

namespace ludo {

/// The machine's testimony, if it disputes a final step that the log has no note about yet.
const StateDump* unnoted_testimony(const ClusterState& known, MachineId machine);

/// The note on a final step, against the state that this machine gets by playing the log again.
DesyncNote note_on_final_step(const ClusterState& known, std::uint32_t step);

/// The voters in contact that get another hash for a final step, even after replaying the log.
MachineSet stuck_voters(const ClusterState& known);

/// The note on a step for which no hash has a majority, once every voter in contact has testified.
std::optional<DesyncNote> note_on_deadlock(const ClusterState& known);

}  // namespace ludo
