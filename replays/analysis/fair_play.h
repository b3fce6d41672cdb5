#pragma once

#include "core/log/match_state.h"

namespace ludo {

/// The seats whose order in this step was locked in but not allowed.
SeatSet forfeits_in(const Step& step);

/// How a face-down match went, in sentences: whether its deal was checked, who cheated, who withheld an opening, and
/// who forfeited an order. Empty for a face-up match.
std::vector<Text> fair_play_report(const MatchState& state, SeatSet forfeits = {});

}  // namespace ludo
