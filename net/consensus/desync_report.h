#pragma once

// Turns machines' state dumps about a step into the one report that all of them save.

#include "net/consensus/cluster_state.h"

namespace ludo {

/// The machine's state dump, if it disputes a committed step that the log has no note about yet.
const StateDump* unreported_dump(const ClusterState& cluster, MachineId machine);

/// The note on a committed step, against the state that this machine gets by playing the log again.
DesyncNote note_on_committed_step(const ClusterState& cluster, std::uint32_t step);

/// The voters in contact that get another hash for a committed step, even after replaying the log.
MachineSet stuck_voters(const ClusterState& cluster);

/// The note on a step for which no hash has a majority, once every voter in contact has sent its state dump.
std::optional<DesyncNote> note_on_deadlock(const ClusterState& cluster);

}  // namespace ludo
