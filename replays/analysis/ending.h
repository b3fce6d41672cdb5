#pragma once

#include "core/log/match_state.h"

namespace ludo {

enum class Fortune : std::uint8_t {
  won,
  drawn,
  lost,
  unopposed,  // A seat alone, with nobody to beat, as in a time trial.
};

/// What the ranks of a finished match mean to its players.
class Ending {
 public:
  explicit Ending(const MatchState& state);

  Fortune fortune_of(Seat seat) const;
  /// Nobody, after a draw, an unopposed match or a defeat by the game itself.
  SeatSet winners() const;
  /// The seat and its allies.
  SeatSet side_of(Seat seat) const;

 private:
  std::vector<Standing> standings_;
  SeatSet seats_;
  SeatSet first_;
  bool cooperative_;
};

}  // namespace ludo
