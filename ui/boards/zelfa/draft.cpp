#include "ui/boards/zelfa/draft.h"

#include <algorithm>

namespace ludo::zelfa {
namespace {

bool is_revocable(const Order& order) {
  return order.kind == Order::Kind::move || order.kind == Order::Kind::rotate;
}

void rehearse(const Setup& setup, State& state, const Order& order) {
  if (!is_revocable(order)) return;
  Dice unused;
  Events<Event> unwanted;
  const Given<Order> given{state.active().seat, order};
  Zelfa::advance(setup, state, {&given, 1}, unused, unwanted);
}

}  // namespace

void Draft::follow(const View& view, std::uint32_t step) {
  if (view.seat != seat_ || view.state.turn != turn_ || view.state.phase != Phase::turn) orders_.clear();
  if (step != step_ || orders_.empty()) sent_ = false;
  seat_ = view.seat;
  turn_ = view.state.turn;
  step_ = step;

  // An order that has been played is no longer allowed, so this also drops what was sent.
  State state = view.state;
  for (const Order& order : std::exchange(orders_, {})) {
    if (!Zelfa::check(view.setup, state, *seat_, order)) continue;
    rehearse(view.setup, state, order);
    orders_.push_back(order);
  }
}

bool Draft::is_committed() const {
  return !orders_.empty() && !is_revocable(orders_.back());
}

Order Draft::send() {
  sent_ = true;
  return orders_.front();
}

void Draft::reopen() {
  sent_ = false;
  std::erase_if(orders_, std::not_fn(is_revocable));
}

State Draft::position(const View& view) const {
  State state = view.state;
  for (const Order& order : orders_) rehearse(view.setup, state, order);
  return state;
}

std::optional<Cell> Draft::destination() const {
  const auto move = std::ranges::find(orders_, Order::Kind::move, &Order::kind);
  return move == orders_.end() ? std::nullopt : std::optional(move->cell);
}

bool Draft::has_shown(std::uint32_t step) const {
  return sent_ && step == step_ + 1 && is_revocable(orders_.front());
}

}  // namespace ludo::zelfa
