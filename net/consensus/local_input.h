#pragma once

#include <deque>

#include "net/consensus/cluster_state.h"

namespace ludo {

/// The orders, chat lines and seat changes of this machine's players, from when they are given until the log has them.
class LocalInput {
 public:
  /// `from_lobby`: it has been here from the start, so it knows every order that it gave.
  explicit LocalInput(bool from_lobby) : caught_up_(from_lobby), knows_own_orders_(from_lobby) {}

  void restore(const ClusterState& cluster, const HardState& saved);
  void save(HardState& saved) const;
  /// Until this is called its position may be an old one, for which it must give no order.
  void set_caught_up() { caught_up_ = true; }

  /// This machine's own seats that are to play, and on the leader those that a bot stands in for.
  SeatSet seats_to_order(const ClusterState& cluster) const;
  Result<void> give_order(const ClusterState& cluster, SeatOrder order);
  /// `spectator` names the one whose words this machine passes on.
  Result<void> say(const ClusterState& cluster, const std::string& text, const std::string& spectator = {});
  void change_seat(const ClusterState& cluster, SeatChange change);

  const std::vector<GivenOrder>& orders() const { return orders_; }
  /// The oldest request that the log would still take. Older ones are dropped.
  std::optional<Request> next_request(const ClusterState& cluster);
  /// The lines that came too late for the log, which takes none once the game is over.
  const std::vector<std::string>& unsaid() const { return unsaid_; }
  /// For a spectator: its machine has taken that many of its lines.
  void acknowledge_chat(std::uint32_t lines);

  /// Whether the entry holds an order in this machine's name that it did not give.
  bool is_forged(const ClusterState& cluster, const Entry& entry) const;
  /// Such an entry has been committed, so this machine seals no more.
  void disown() { disowned_ = true; }
  bool disowned() const { return disowned_; }
  /// The entry has just been committed.
  void saw(const ClusterState& cluster, const Entry& entry);

 private:
  void drop_illegal_orders(const ClusterState& cluster);

  std::vector<GivenOrder> orders_;
  std::deque<Request::Body> requests_;
  std::vector<std::string> unsaid_;
  std::uint32_t spectator_lines_ = 0;
  bool caught_up_;
  bool knows_own_orders_;
  bool disowned_ = false;
};

}  // namespace ludo
