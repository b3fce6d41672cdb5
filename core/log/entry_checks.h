#pragma once

// Which entries may follow a log.

#include "core/log/match_state.h"

namespace ludo {

/// All but a step's legality and hash, which show only when it is played.
Result<void> check_entry(const MatchState& state, const Entry& entry);
/// Whether each order comes from whoever holds its seat. In a face-down match, the step's proof shows that.
Result<void> check_step(const MatchState& state, std::span<const SeatOrder> orders, const StepProof& proof);

}  // namespace ludo
