#pragma once

#include "bots/runner/players.h"
#include "core/log/match_state.h"

namespace ludo {

/// The command with which to look at that step. `program` may be empty.
std::string debug_command(const std::filesystem::path& replay, Seat seat, std::uint32_t step,
                          const std::string& program);

/// Says at which step each program failed, and how to look at it. `replay` is empty if the match was not recorded.
void tell_faults(const MatchState& state, const Players& players, const std::filesystem::path& replay);

}  // namespace ludo
