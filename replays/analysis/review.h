#pragma once

// Game review: each seat's chances over time, and the orders that cost it some.

#include <functional>

#include "replays/analysis/timeline.h"

namespace ludo {

struct Mistake {
  std::uint32_t step = 0;  // That gave the order, from the position Timeline::match_at(step - 1).
  Seat seat = 0;
  Bytes order;
  Bytes better;
  double cost = 0;         // The chances that it lost, from 0 to 1, by what the seat could know.
  std::uint32_t turn = 0;  // AnyMatch::turn() of that position.
};

struct ReviewedStep {
  std::vector<double> chances;    // For each seat after the step, from 0 to 1. A draw counts half.
  std::vector<Mistake> mistakes;  // By increasing seat.
};

struct Review {
  std::vector<ReviewedStep> steps;  // By number, from 0, which is the start, to Timeline::steps().
  /// Above 1 for a replay so long that only one step in so many was judged.
  std::uint32_t stride = 1;

  /// The mistakes of these seats that cost most, the worst first. A chance that is missed at each step of one turn
  /// counts once.
  std::vector<Mistake> costliest(std::size_t count = 3, SeatSet seats = SeatSet::first(kSeatsMax)) const;
};

/// Is often told what percentage is done, and returns false to cancel.
using ReviewProgress = std::function<bool(int percent)>;

/// Why the replay cannot be reviewed, if it cannot: an unfinished face-down match would give its secrets away.
Result<void> check_reviewable(const Timeline& timeline);

/// It may take half a minute, on any thread, and always gives the same answer. A cancelled review is an error.
Result<Review> review_match(const Timeline& timeline, const ReviewProgress& progress = {});

}  // namespace ludo
