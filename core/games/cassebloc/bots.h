#pragma once

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// How the plans that leave the seat a way out begin, the best first, with no thought for the rivals' replies.
std::vector<Order> rank_first_orders(const View& view, Dice& dice);

}  // namespace ludo::cassebloc
