#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Decides whom to tell what, and when: news at once, whatever is unanswered again and again, and a heartbeat.
class Outbox {
 public:
  Outbox(Instant now, std::uint32_t run) : run_(run), feeder_since_(now) {}

  std::uint32_t run() const { return run_; }

  /// This machine's orders, request, seal or state dump have changed.
  void has_new_payload() { new_payload_ = true; }
  /// Another machine of this match may be at this address.
  void try_address(Address address) { leads_.push_back(address); }
  void remember_note(const DesyncNote& note) { last_note_ = note; }
  void owe_reply(const PublicKey& peer) { lines_[peer].reply_due = true; }
  void refuse(const PublicKey& peer, std::string reason) { lines_[peer].refusal = std::move(reason); }
  /// The peer has restarted, so it has nothing of what was sent.
  void forget(const PublicKey& peer) { lines_[peer].large_sent_at = kLongAgo; }

  /// Returns when it next has something to send. In a deadlock, state dump goes to everyone.
  Instant send(const ClusterState& cluster, bool deadlocked, std::vector<Packet>& out);

  /// For a spectator, which speaks to one machine alone. If that falls silent, it tries the others in turn.
  void follow(MachineId machine) { feeder_ = machine; }
  std::optional<Endpoint> silent_feeder(const ClusterState& cluster) const;

 private:
  struct Round;
  /// What was last sent to one peer, and what it is owed.
  struct Line {
    std::string refusal;
    bool reply_due = false;
    Instant sent_at = kLongAgo;
    std::uint32_t sent_serial = 0;
    Instant introduced_at = kLongAgo;  // When it was last offered the addresses of machines that it does not hear.
    Instant large_sent_at = kLongAgo;
    Hash large_sent;
  };

  void note_changes(const ClusterState& cluster);
  Instant send_to(const Round& round, const Peer& peer, std::optional<MachineId> machine, std::vector<Packet>& out);
  Payload payload_for(const Round& round, const Peer& peer, std::optional<MachineId> machine, bool introduces) const;
  static bool is_unsettled(const Round& round, const Peer& peer, std::optional<MachineId> machine);

  std::uint32_t run_;
  Status last_status_;
  bool new_payload_ = false;
  Instant behind_since_ = kLongAgo;  // When the log last grew, or no machine was ahead.
  Instant changed_at_ = kLongAgo;
  // The serial of the last change, and of the last that the leader, and that everyone, should hear at once.
  std::uint32_t serial_ = 1;
  std::uint32_t serial_for_leader_ = 1;
  std::uint32_t serial_for_all_ = 1;
  std::vector<Address> leads_;
  std::optional<DesyncNote> last_note_;
  std::map<PublicKey, Line> lines_;
  std::optional<MachineId> feeder_;
  Instant feeder_since_;
};

}  // namespace ludo
