#pragma once

// What a review asks of the search.

#include "core/search/search.h"

namespace ludo {

/// Each seat's chances, with every secret known but not the dice to come.
Chances estimate_chances(const AnyMatch& match, Dice& dice);

struct Judgement {
  /// An order that was clearly better than the one given.
  std::optional<Advice> advice;
  /// A good order that would do as well at the turn's next step, so the one given has lost nothing yet.
  std::optional<Bytes> postponed;
};

/// Goes by what the seat could know. It takes a share of bot:search's effort, and as much again for each check of what
/// it finds. `postponed` comes from the step before.
Judgement judge_order(const AnyMatch& match, const SeatOrder& given, const std::optional<Bytes>& postponed,
                      int effort_percent, Dice& dice);

/// About how many microseconds bot:search's effort takes in this position.
std::int64_t nominal_micros(const AnyMatch& match);

}  // namespace ludo
