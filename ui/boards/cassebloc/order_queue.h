#pragma once

#include <deque>

#include "core/games/cassebloc/actions.h"

namespace ludo::cassebloc {

/// Why the view's seat cannot give that order.
Hindrance hindrance_for(const View& view, Order order);

/// The order that an arrow stands for: a move, or a kick if that is what meeting a bomb means.
Order heading(const View& view, Direction direction);

/// The moves from the seat's cell to `goal`; none if it is out of reach.
std::vector<Direction> route_to(const View& view, Cell goal);

/// In real time, turns what a person asks for into one order a tick, and repeats held keys.
class OrderQueue {
 public:
  /// Call with every scene. What was asked for another seat is dropped.
  void observe(const View& view, std::uint32_t step);

  void ask(Order order);
  void walk_to(Cell goal) { goal_ = goal; }
  void hold(Direction direction);
  void release(Direction direction) { std::erase(held_, direction); }
  /// Forgets all that was asked.
  void stop();

  /// The order to give now, if any. Held keys count only if `repeat`.
  std::optional<Order> next(const View& view, bool repeat);

  /// Why the last thing asked was not done.
  Hindrance hindrance() const { return hindrance_; }
  Direction facing() const { return facing_; }

 private:
  std::optional<Order> take_request(const View& view, bool repeat);

  std::deque<Order> asked_;
  std::optional<Cell> goal_;
  std::vector<Direction> held_;  // Latest first.
  Direction facing_ = Direction::down;
  Hindrance hindrance_ = Hindrance::none;
  int unanswered_ = 0;  // Orders given that no step has shown yet.
  std::optional<Seat> seat_;
  std::uint32_t step_ = 0;
};

}  // namespace ludo::cassebloc
