#pragma once

#include "ui/boards/sevens/step_animation.h"

namespace ludo::sevens {

struct Move {
  Event order;
  Cards joined;  // The waiting cards that followed it.

  std::optional<Card> card() const {
    return order.kind == Event::Kind::played ? std::optional(order.card) : std::nullopt;
  }
};

/// A step has at least one event.
Move move_in(std::span<const Event> events);

/// The moves that led up to the step on screen, as far back as the board has been shown them without a gap.
class RecentMoves {
 public:
  /// The step may be any, such as an earlier one after a take-back.
  void add(std::uint32_t step, std::span<const Event> events);
  /// Oldest first. The step on screen counts once `animation` has shown it, and even if it is the seat's own.
  std::vector<Move> since_turn_of(Seat seat, const StepAnimation& animation) const;

 private:
  std::vector<Move> moves_;
  std::uint32_t last_step_ = 0;
};

}  // namespace ludo::sevens
