#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Decides whom to tell what, and when: news at once, whatever is unanswered again and again, and a heartbeat.
class Outbox {
 public:
  explicit Outbox(std::uint32_t run) : run_(run) {}

  /// This machine's orders, request, seal or testimony have changed.
  void has_new_cargo() { new_cargo_ = true; }
  /// Another machine of this match may be at this address.
  void try_address(Address address) { leads_.push_back(address); }
  void remember_note(const DesyncNote& note) { last_note_ = note; }

  /// Returns when it next has something to send. In a deadlock, testimony goes to everyone.
  Instant send(ClusterState& known, bool deadlocked, std::vector<Packet>& out);

  /// For a spectator: the machine that it follows.
  std::optional<MachineId> feeder() const { return feeder_; }
  void follow(MachineId machine) { feeder_ = machine; }

 private:
  struct Round;

  void note_changes(const ClusterState& known);
  Instant send_to(const Round& round, Peer& peer, std::optional<MachineId> machine, std::vector<Packet>& out) const;
  Payload cargo_for(const Round& round, const Peer& peer, std::optional<MachineId> machine, bool heartbeat) const;
  static bool is_unsettled(const Round& round, const Peer& peer, std::optional<MachineId> machine);

  std::uint32_t run_;
  Status last_status_;
  bool new_cargo_ = false;
  Instant changed_at_ = kLongAgo;
  // The serial of the last change, and of the last that the leader, and that everyone, should hear at once.
  std::uint32_t serial_ = 1;
  std::uint32_t serial_for_leader_ = 1;
  std::uint32_t serial_for_all_ = 1;
  std::vector<Address> leads_;
  std::optional<DesyncNote> last_note_;
  std::optional<MachineId> feeder_;
};

}  // namespace ludo
