#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Decides which entry should come next. Every machine keeps one, so that any can take over with the right clocks.
class Proposer {
 public:
  explicit Proposer(Instant now);

  void saw(const ClusterState& cluster, const Entry& committed);
  /// Keeps track of who holds the game up. A machine that has just taken over gives everyone time afresh.
  void watch(const ClusterState& cluster);

  /// A step still lacks its hash. What the peers ask for has passed Inbox::screen().
  std::optional<Entry> next_entry(const ClusterState& cluster) const;

  /// When a bot next stands in for someone.
  std::optional<Instant> stand_in_at(const ClusterState& cluster) const;
  /// In real time, when the tick closes.
  Instant tick_at() const { return tick_at_; }

 private:
  struct PeerHealth {
    Instant in_good_standing_at = 0;
    std::uint32_t match_index = 0;
    Instant away_since = 0;
    Instant may_return_at = kLongAgo;
    Instant requested_at = kLongAgo;
    int absences = 0;
    bool sealed_to_leave = false;
  };

  std::optional<Entry> next_membership_change(const ClusterState& cluster) const;
  std::optional<Entry> next_note(const ClusterState& cluster) const;
  std::optional<Entry> next_seal(const ClusterState& cluster) const;
  std::optional<Entry> next_request(const ClusterState& cluster) const;
  std::optional<Entry> next_step(const ClusterState& cluster) const;

  std::array<PeerHealth, kMachinesMax> health_;
  Instant last_step_at_;
  Instant tick_at_;
};

/// The seats that wait for a machine that is away.
SeatSet seats_without_player(const MatchState& state);

/// The seats to play whose order the leader has.
SeatSet orders_in(const ClusterState& cluster);

}  // namespace ludo
