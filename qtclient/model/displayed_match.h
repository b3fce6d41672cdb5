#pragma once

#include <deque>

#include "core/log/match_state.h"

namespace ludo {

/// A match twice over: as far as the log has come, and as far as the screen has shown it.
class DisplayedMatch {
 public:
  struct Line {
    std::uint32_t step = 0;  // The position that it leads to.
    MoveLine move;
  };

  /// Rules that this program lacks, or a set-up that they refuse, are an error.
  static Result<DisplayedMatch> open(const Header& header);

  const MatchState& live() const { return live_; }
  const AnyMatch& shown() const { return shown_.match(); }
  int steps_behind() const { return static_cast<int>(live_.match().step() - shown().step()); }

  /// The true cards that this machine knows, in a face-down match.
  void learn(const Bytes& cards);
  Result<void> add(const Entry& entry);

  /// Moves the shown match on by that many steps, and over whatever else comes before the next one. Returns the lines
  /// for the move list, as that viewpoint may read them. Chat is left out: it waits for no animation.
  std::vector<Line> advance(int steps, Viewpoint viewpoint);
  /// A step that has been shown. It plays the match again as far as that.
  Scene scene_at(std::uint32_t step, Viewpoint viewpoint) const;
  /// The seats that gave the orders of the shown step.
  SeatSet last_movers() const { return last_movers_; }
  /// The seats that have locked in an order that was not allowed.
  SeatSet forfeits() const { return forfeits_; }

 private:
  explicit DisplayedMatch(MatchState state);

  MatchState live_;
  MatchState shown_;
  Bytes cards_;
  std::deque<Entry> entries_;
  std::size_t shown_entries_ = 0;
  SeatSet last_movers_;
  SeatSet forfeits_;
};

}  // namespace ludo
