#pragma once

#include "core/games/cassebloc/actions.h"

namespace ludo::cassebloc {

/// The actions of a turn that the match has not played yet. They wait here, and can be taken back, until the player
/// ends the turn; then they leave one a step. So the third action never ends a turn by itself.
class Draft {
 public:
  /// Call with every scene. What was drafted for another seat, turn or position is dropped.
  void follow(const View& view, std::uint32_t step);

  const std::vector<Order>& orders() const { return orders_; }
  /// The view as it will be after the drafted actions, before any fuse burns.
  const View& position() const { return position_; }
  bool is_full() const { return position_.state.actions_left == 0; }

  /// For an action that nothing hinders. A step onto a parcel commits the draft if the turn can go on, since the
  /// player must see the item before choosing the rest.
  void add(Order action);
  bool can_take_back() const { return !orders_.empty() && !committed_; }
  void take_back();
  void end_turn();
  bool is_committed() const { return committed_; }

  bool has_order_to_send() const { return committed_ && !sent_; }
  Order send();
  bool is_awaiting_answer() const { return sent_; }
  /// The order that was sent has not been played: the draft is the player's again, less whatever committed it.
  void reopen();

  /// If that step plays an action from here, which the player has already seen: the position after that action.
  const View* already_shown(std::uint32_t step) const { return step == shown_step_ ? &shown_ : nullptr; }

 private:
  void rehearse_all();

  View view_;
  View position_;
  std::vector<Order> orders_;
  std::uint32_t step_ = 0;
  bool committed_ = false;
  bool sent_ = false;
  std::optional<std::uint32_t> shown_step_;
  View shown_;
};

/// The view after an action of its seat, with any parcel gone but not opened.
View after_action(View view, Order action);

/// What the bombs on the map mean for the view's seat, if the other players stay where they are.
enum class Peril : std::uint8_t {
  none,
  must_move,  // It can get away, but only by going on in this turn.
  trapped
};
Peril peril_of(const View& view);

}  // namespace ludo::cassebloc
