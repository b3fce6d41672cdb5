#include "replays/analysis/ending.h"

#include <algorithm>

namespace ludo {

Ending::Ending(const MatchState& state)
    : standings_(state.standings()),
      seats_(SeatSet::first(state.match().seats())),
      cooperative_(count_sides(standings_) == 1) {
  for (const Seat seat : seats_) {
    if (standings_[seat].rank == 1) first_.insert(seat);
  }
}

Fortune Ending::fortune_of(Seat seat) const {
  if (!first_.contains(seat)) return Fortune::lost;
  if (!winners().empty()) return Fortune::won;
  return seats_.size() == 1 ? Fortune::unopposed : Fortune::drawn;
}

SeatSet Ending::winners() const {
  return cooperative_ || first_ != seats_ ? first_ : SeatSet();
}

SeatSet Ending::side_of(Seat seat) const {
  if (cooperative_) return seats_;
  // The rules name no teams, but they rank a team as one and give its seats no scores of their own.
  const bool scored = std::ranges::any_of(standings_, [](const Standing& one) { return one.score.has_value(); });
  SeatSet side = SeatSet::only(seat);
  if (scored || winners().empty()) return side;
  for (const Seat other : seats_) {
    if (standings_[other].rank == standings_[seat].rank) side.insert(other);
  }
  return side;
}

}  // namespace ludo
