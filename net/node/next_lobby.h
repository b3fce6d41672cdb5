#pragma once

// A table goes on in a new lobby when its match ends, or when its host has gone. Every machine works out the same one
// from what it already knows, so they need no message to agree on who hosts it.

#include "net/consensus/cluster_state.h"

namespace ludo {

struct NextLobby {
  Lobby lobby;
  Address host_address;
  std::optional<std::uint64_t> seed;  // In a series whose seed was chosen.
};

/// The series' next match, or else a rematch, with everyone who is still there in their seats. `table` has the result.
NextLobby lobby_after(const ClusterState& ended, Table table);

/// The same for a table that everyone has left, and that `host` opens again.
NextLobby lobby_to_resume(const Header& ended, MachineId host, Table table);

/// Nothing if only spectators are left.
std::optional<NextLobby> lobby_without_host(Lobby lobby);

/// For the machine that hosts it. `players` are its own, in the order of its seats.
HostPlan plan_to_host(NextLobby next, std::span<const SeatRequest> players, bool ready);

}  // namespace ludo
