#pragma once

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {

/// Weighs every way to play the rest of the active character's turn, and returns the first order of the best.
Order plan_turn(const View& view, Dice& dice);

/// The first orders of all those ways, the best first.
std::vector<Order> rank_first_orders(const View& view, Dice& dice);

}  // namespace ludo::zelfa
