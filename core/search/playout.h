#pragma once

#include "core/search/hints.h"

namespace ludo {

/// By the result if the game is over, and otherwise by the game's hints or its standings.
Chances chances_in(const AnyMatch& match);

/// Plays an imagined match on for so many turns, or to its end, and returns how many orders that took. Playouts with
/// one seed roll the same dice in each turn, so that what differs between them is seldom luck.
int play_on(AnyMatch& match, int turns, std::uint64_t seed);

}  // namespace ludo
