#include "ui/boards/cassebloc/order_queue.h"

#include "core/games/cassebloc/paths.h"

namespace ludo::cassebloc {
namespace {

constexpr std::size_t kAskedMax = 3;
constexpr int kUnansweredMax = 2;  // The table keeps one order in flight, and the latest behind it.

}  // namespace

Hindrance hindrance_for(const View& view, Order order) {
  return order.is_action() ? hindrance(view.settings, view.state, *view.seat, order) : Hindrance::none;
}

Order heading(const View& view, Direction direction) {
  const Order kick = Order::of(Verb::kick, direction);
  return hindrance_for(view, kick) == Hindrance::none ? kick : Order::of(Verb::move, direction);
}

std::vector<Direction> route_to(const View& view, Cell goal) {
  const State& state = view.state;
  const Seat seat = *view.seat;
  Cell cell = state.players[seat].cell;
  if (Distances(state, seat, cell).to(goal) == Distances::kFar) return {};
  const Distances remaining(state, seat, goal);
  std::vector<Direction> route;
  while (cell != goal) {
    const auto left_after = [&](Direction direction) {
      const std::optional<Cell> next = landing(state, seat, cell, direction);
      return next ? remaining.to(*next) : Distances::kFar;
    };
    route.push_back(std::ranges::min(kDirections, {}, left_after));
    if (left_after(route.back()) == Distances::kFar) return {};
    cell = *landing(state, seat, cell, route.back());
  }
  return route;
}

void OrderQueue::observe(const View& view, std::uint32_t step) {
  if (view.seat != seat_ || step < step_ || view.state.over) {
    stop();
    unanswered_ = 0;
  } else if (step != step_) {
    unanswered_ -= static_cast<int>(std::min<std::uint32_t>(unanswered_, step - step_));
  }
  seat_ = view.seat;
  step_ = step;
}

void OrderQueue::ask(Order order) {
  goal_.reset();
  if (asked_.size() < kAskedMax) asked_.push_back(order);
}

void OrderQueue::hold(Direction direction) {
  release(direction);
  held_.insert(held_.begin(), direction);
}

void OrderQueue::stop() {
  asked_.clear();
  goal_.reset();
  held_.clear();
  hindrance_ = Hindrance::none;
}

std::optional<Order> OrderQueue::take_request(const View& view, bool repeat) {
  if (!asked_.empty()) {
    const Order order = asked_.front();
    asked_.pop_front();
    return order.verb() == Verb::move ? heading(view, order.direction()) : order;
  }
  if (unanswered_ > 0) return std::nullopt;
  if (goal_) {
    const std::vector<Direction> route = route_to(view, *goal_);
    if (!route.empty()) return Order::of(Verb::move, route.front());
    goal_.reset();
  }
  // Of two held keys the one that leads somewhere counts, which takes a player round corners.
  for (const Direction direction : held_) {
    const Order order = heading(view, direction);
    if (repeat && hindrance_for(view, order) == Hindrance::none) return order;
  }
  return std::nullopt;
}

std::optional<Order> OrderQueue::next(const View& view, bool repeat) {
  const std::optional<Order> order = take_request(view, repeat);
  if (!order) return std::nullopt;
  if (order->verb() == Verb::move) facing_ = order->direction();

  // With an order on its way, the player is no longer where the view says, so only the rules can judge.
  hindrance_ = unanswered_ > 0 ? Hindrance::none : hindrance_for(view, *order);
  const bool is_possible = hindrance_ == Hindrance::none;
  if (order->verb() == Verb::move) hindrance_ = Hindrance::none;  // Bumping is part of running.
  if (!is_possible) {
    asked_.clear();
    goal_.reset();
    return std::nullopt;
  }
  unanswered_ = std::min(unanswered_ + 1, kUnansweredMax);
  return order;
}

}  // namespace ludo::cassebloc
