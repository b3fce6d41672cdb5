#pragma once

#include <deque>

#include "core/games/cassebloc/actions.h"

namespace ludo::cassebloc {

/// The order that an arrow stands for: a move, or a kick if that is what meeting a bomb means.
Order heading(const View& view, Direction direction);

/// The moves from the seat's cell to `goal`; none if it is out of reach.
std::vector<Direction> route_to(const View& view, Cell goal);

/// Turns what a person asks for, at their own pace, into one order at a time. In turns it keeps what is asked too early
/// and holds back a deadly order until it is asked for twice; in real time it repeats held keys.
class OrderQueue {
 public:
  /// Call with every scene. What was asked for another seat or turn is dropped.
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
  /// The order that would end the turn in a blast, if one is waiting to be asked for again.
  std::optional<Order> deadly() const { return deadly_; }
  Direction facing() const { return facing_; }

 private:
  std::optional<Order> take_request(const View& view, bool repeat);

  std::deque<Order> asked_;
  std::optional<Cell> goal_;
  std::vector<Direction> held_;  // Latest first.
  Direction facing_ = Direction::down;
  Hindrance hindrance_ = Hindrance::none;
  std::optional<Order> deadly_;
  int unanswered_ = 0;  // Orders given that no step has shown yet.
  std::optional<Seat> seat_;
  std::uint32_t step_ = 0;
  std::uint32_t turn_ = 0;
};

}  // namespace ludo::cassebloc
