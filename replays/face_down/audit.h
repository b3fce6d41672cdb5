#pragma once

// What follows from the secrets that machines have given up. Every function is for a match that has a deal().

#include "core/log/match_state.h"

namespace ludo {

/// The machines that still hold a hidden card.
MachineSet machines_with_hidden_cards(const MatchState& state);

/// Whether every machine must now give up its secret.
bool must_disclose(const MatchState& state);

/// Whether a machine that is away holds hidden cards which those who remain cannot open.
bool has_lost_hand(const MatchState& state);

/// The one exposure that may come next, if there is any.
std::optional<Exposure> exposure_due(const MatchState& state);

}  // namespace ludo
