#pragma once

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {

/// The orders of a turn that the match has not played yet. A move and a rotation wait here, and can be taken back,
/// until an action or `end` commits them; then they leave one a step.
class Draft {
 public:
  /// Keeps the orders that still make sense in `view`: none, once the seat or the turn has changed.
  void follow(const View& view, std::uint32_t step);

  const std::vector<Order>& orders() const { return orders_; }
  void add(const Order& order) { orders_.push_back(order); }
  bool can_take_back() const { return !orders_.empty() && !is_committed(); }
  void take_back() { orders_.pop_back(); }
  bool is_committed() const;

  bool has_order_to_send() const { return is_committed() && !sent_; }
  Order send();
  bool is_awaiting_answer() const { return sent_; }
  /// The order that was sent has not been played: the draft is the player's again.
  void reopen();

  /// The position after the drafted move and rotation.
  State position(const View& view) const;
  std::optional<Cell> destination() const;
  /// Whether that step is a move or a rotation from here, which the player has already seen.
  bool has_shown(std::uint32_t step) const;

 private:
  std::vector<Order> orders_;
  std::optional<Seat> seat_;
  std::uint32_t turn_ = 0;
  std::uint32_t step_ = 0;
  bool sent_ = false;
};

}  // namespace ludo::zelfa
