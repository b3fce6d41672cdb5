#pragma once

// The entries that the leader of a face-down match can make of the pool's contributions.

#include "net/consensus/cluster_state.h"

namespace ludo {

/// The seats whose orders the machine's pledge must hide.
SeatSet seats_to_pledge(const MatchState& state, MachineId machine);

/// The seats to play whose own machine's order is in the pool or locked.
SeatSet pooled_orders(const ClusterState& cluster);

/// The next step, or the lock that must come before it, if the pool has all that it takes.
std::optional<Entry> next_lock_or_step(const ClusterState& cluster, std::uint32_t elapsed_ms);
std::optional<Entry> next_disclosure(const ClusterState& cluster);
/// The change with its proof, if the pool has one or it needs none.
std::optional<Entry> endorsed(const ClusterState& cluster, MembershipChange change);

/// Whether the entry marks a machine away, on nobody's word, before it has given up its deck secret.
bool skips_secret(const MatchState& state, const Entry& entry);

/// Whether a leader that has what this machine has could move the game on.
bool leader_has_work(const ClusterState& cluster);

}  // namespace ludo
