#include "ui/boards/sevens/recent_moves.h"

namespace ludo::sevens {

Move move_in(std::span<const Event> events) {
  Move move{events.front(), {}};
  for (const Event& event : events) {
    if (event.kind == Event::Kind::joined) move.joined.insert(event.card);
  }
  return move;
}

void RecentMoves::add(std::uint32_t step, std::span<const Event> events) {
  const std::size_t undone = step <= last_step_ + 1 && !events.empty() ? last_step_ + 1 - step : moves_.size();
  moves_.resize(moves_.size() - std::min(undone, moves_.size()));
  if (!events.empty()) moves_.push_back(move_in(events));
  last_step_ = step;
}

std::vector<Move> RecentMoves::since_turn_of(Seat seat, const StepAnimation& animation) const {
  if (moves_.empty()) return {};
  // A seat that is out has no more turns, and sees each player's last move.
  SeatSet movers = SeatSet::only(moves_.back().order.seat);
  auto first = moves_.end() - 1;
  while (moves_.back().order.seat != seat && first != moves_.begin()) {
    const Seat mover = (first - 1)->order.seat;
    if (mover == seat || movers.contains(mover)) break;
    movers.insert(mover);
    --first;
  }
  return {first, animation.order ? moves_.end() : moves_.end() - 1};
}

}  // namespace ludo::sevens
