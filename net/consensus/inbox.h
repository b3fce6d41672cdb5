#pragma once

#include "net/consensus/outbox.h"

namespace ludo {

/// Keeps the cluster's peers up to date with what they say. Nothing is trusted further than it can be checked.
/// A refusal, or a reply that is due, is left with the outbox.
class Inbox {
 public:
  /// Returns the sender, or null if the message is to be ignored.
  Peer* take_status(ClusterState& cluster, Outbox& outbox, const Endpoint& from, const PeerMessage& message,
                    Effects& effects);
  /// All but its committed entries.
  void take_payload(ClusterState& cluster, Outbox& outbox, MachineId from, Payload payload, Effects& effects);
  static Result<void> admit_spectator(ClusterState& cluster, Instant now, const Endpoint& spectator,
                                      const std::string& name);
  static void fill_pool(ClusterState& cluster);
  /// For the leader, before it chooses an entry: drops the orders, requests and seals that the log would not take.
  static void screen(ClusterState& cluster, Outbox& outbox);

  /// True once after a machine's address has changed.
  bool take_address_change() { return std::exchange(address_changed_, false); }

 private:
  void take_addresses(ClusterState& cluster, const Peer& from, std::span<const Address> addresses);

  MachineSet told_of_fork_;
  Instant refusal_shown_at_ = kLongAgo;
  bool address_changed_ = false;
};

}  // namespace ludo
