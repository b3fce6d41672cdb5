#pragma once

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// How many moves a seat would need from one cell to each of the others, with everything else standing still.
class Distances {
 public:
  static constexpr int kFar = kSideMax * kSideMax;

  Distances(const State& state, Seat seat, Cell from);

  /// kFar for a cell out of reach.
  int to(Cell cell) const { return moves_[cell.y * width_ + cell.x]; }
  /// The cells within reach, nearest first.
  const std::vector<Cell>& reached() const { return reached_; }

 private:
  int width_;
  std::vector<std::uint16_t> moves_;
  std::vector<Cell> reached_;
};

/// A player's prospects of living through the bombs now on the map.
struct Refuge {
  static constexpr int kRoomy = 4;

  int room = kRoomy;  // Safe cells within reach, counted up to kRoomy. 0: there is no escape.
  int moves = 0;      // To the nearest of them. With no escape, the moves that remain before the hit.
};

/// `blasts` is the state's forecast, and `actions` what the seat can do before the coming bomb phase.
Refuge find_refuge(const Settings& settings, const State& state, std::span<const Blast> blasts, Seat seat, int actions);

}  // namespace ludo::cassebloc
