#include "ui/boards/cassebloc/draft.h"

#include "core/games/cassebloc/blasts.h"
#include "core/games/cassebloc/paths.h"

namespace ludo::cassebloc {

View after_action(View view, Order action) {
  perform(view.settings, view.state, *view.seat, action);
  take_item(view.state, *view.seat);
  --view.state.actions_left;
  return view;
}

Peril peril_of(const View& view) {
  const std::vector<Blast> blasts = forecast(view.settings, view.state);
  const auto escapes_with = [&](int actions) {
    return find_refuge(view.settings, view.state, blasts, *view.seat, actions).room > 0;
  };
  if (escapes_with(0)) return Peril::none;
  return escapes_with(view.state.actions_left) ? Peril::must_move : Peril::trapped;
}

void Draft::follow(const View& view, std::uint32_t step) {
  const bool same_turn =
      view.seat == view_.seat && !view.state.over && CasseBloc::turn(view.state) == CasseBloc::turn(view_.state);
  if (same_turn && sent_ && step == step_ + 1) {
    orders_.erase(orders_.begin());
    sent_ = false;
  } else if (!same_turn || step != step_) {
    orders_.clear();
  }
  if (orders_.empty()) committed_ = sent_ = false;
  if (step != step_ && step != shown_step_) shown_step_.reset();
  view_ = view;
  step_ = step;
  rehearse_all();
}

void Draft::rehearse_all() {
  position_ = view_;
  for (const Order order : orders_) {
    if (order.is_action()) position_ = after_action(std::move(position_), order);
  }
}

void Draft::add(Order action) {
  const Grid before = position_.state.grid;
  orders_.push_back(action);
  rehearse_all();
  committed_ = !is_full() && position_.state.grid != before;
}

void Draft::take_back() {
  orders_.pop_back();
  rehearse_all();
}

void Draft::end_turn() {
  if (!is_full()) orders_.push_back(Order::of(Verb::end));
  committed_ = true;
}

Order Draft::send() {
  sent_ = true;
  if (orders_.front().is_action()) {
    shown_step_ = step_ + 1;
    shown_ = after_action(view_, orders_.front());
  }
  return orders_.front();
}

void Draft::reopen() {
  committed_ = sent_ = false;
  shown_step_.reset();
  if (!is_full()) take_back();
}

}  // namespace ludo::cassebloc
