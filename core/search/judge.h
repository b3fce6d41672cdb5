#pragma once

// What a review asks of the search.

#include "core/search/search.h"

namespace ludo {

/// Each seat's chances, with every secret known but not the dice to come.
Chances estimate_chances(const AnyMatch& match, Dice& dice);

/// An order that was clearly better than the one given, by what the seat could know.
std::optional<Advice> find_better(const AnyMatch& match, Seat seat, const Bytes& given, Dice& dice);

}  // namespace ludo
