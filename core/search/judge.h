#pragma once

// What a review asks of the search.

#include "core/search/search.h"

namespace ludo {

/// Each seat's chances, with every secret known but not the dice to come.
Chances estimate_chances(const AnyMatch& match, Dice& dice);

/// An order that was clearly better than the one given, by what the seat could know. It takes a share of
/// bot:search's effort, and as much again to confirm what it finds.
std::optional<Advice> find_better(const AnyMatch& match, Seat seat, const Bytes& given, int effort_percent, Dice& dice);

/// About how many microseconds bot:search's effort takes in this position.
std::int64_t nominal_micros(const AnyMatch& match);

}  // namespace ludo
