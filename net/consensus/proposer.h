#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Decides which entry should come next. Every machine keeps one, so that any can take over with the right clocks.
class Proposer {
 public:
  explicit Proposer(Instant now);

  void saw(const ClusterState& cluster, const Entry& committed);
  /// Keeps track of who holds the game up. A machine that has just taken over gives everyone time afresh.
  /// `withholders` are those that the watchdog of a face-down match has found.
  void watch(const ClusterState& cluster, MachineSet withholders);

  /// A step still lacks its hash. What the peers ask for has passed Inbox::screen().
  std::optional<Entry> next_entry(const ClusterState& cluster) const;

  /// The voters that hold the game up, and should be marked away.
  MachineSet accused(const ClusterState& cluster) const;
  /// The machines that have been away for as long as a seat waits.
  MachineSet overdue(const ClusterState& cluster) const;
  /// This machine's player does not want to wait for those that are away now.
  void waive_wait(const ClusterState& cluster);
  /// When a bot next stands in for someone.
  std::optional<Instant> stand_in_at(const ClusterState& cluster) const;
  /// In real time, when the tick closes.
  Instant tick_at() const { return tick_at_; }
  void start_tick_again(const ClusterState& cluster) { tick_at_ = cluster.now + cluster.log.match().timing().tick_ms; }

 private:
  struct PeerHealth {
    Instant in_good_standing_at = 0;
    std::uint32_t match_index = 0;
    Instant away_since = 0;
    Instant may_return_at = kLongAgo;
    Instant requested_at = kLongAgo;
    std::optional<std::uint32_t> withheld_at_step;
    bool sealed_to_leave = false;
  };

  std::optional<Entry> next_membership_change(const ClusterState& cluster) const;
  std::optional<Entry> next_note(const ClusterState& cluster) const;
  std::optional<Entry> next_seal(const ClusterState& cluster) const;
  std::optional<Entry> next_request(const ClusterState& cluster) const;
  std::optional<Entry> next_step(const ClusterState& cluster) const;

  std::array<PeerHealth, kMachinesMax> health_;
  MachineSet withholders_;
  Instant last_step_at_;
  Instant tick_at_;
};

/// The seats to play whose order the leader has.
SeatSet orders_in(const ClusterState& cluster);

}  // namespace ludo
