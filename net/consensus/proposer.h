#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

inline constexpr std::uint32_t kRequestsMax = 5000;  // From one machine in one match.

/// Decides which entry should come next. Every machine keeps one, so that any can take over with the right clocks.
class Proposer {
 public:
  explicit Proposer(Instant now);

  void saw(const ClusterState& known, const Entry& final_entry);
  /// Keeps track of who holds the game up. A machine that has just taken over gives everyone time afresh.
  void watch(const ClusterState& known, bool leading);

  /// A step still lacks its hash. Requests that cannot be met are removed, with a refusal for their machine.
  std::optional<Entry> next_entry(ClusterState& known) const;
  SeatSet orders_in(const ClusterState& known) const;

  /// When a bot next stands in for someone.
  std::optional<Instant> stand_in_at(const ClusterState& known) const;
  /// In real time, when the tick closes.
  Instant tick_at() const { return tick_at_; }

 private:
  struct PeerHealth {
    Instant in_good_standing_at = 0;
    std::uint32_t reach = 0;
    Instant away_since = 0;
    Instant may_return_at = kLongAgo;
    Instant requested_at = kLongAgo;
    int absences = 0;
    bool sealed_to_leave = false;
  };

  std::optional<Entry> next_presence(const ClusterState& known) const;
  std::optional<Entry> next_note(const ClusterState& known) const;
  std::optional<Entry> next_seal(ClusterState& known) const;
  std::optional<Entry> next_request(ClusterState& known) const;
  std::optional<Entry> next_step(ClusterState& known) const;

  std::array<PeerHealth, kMachinesMax> conduct_;
  Instant last_step_at_;
  Instant tick_at_;
};

/// The seats that wait for a machine that is away.
SeatSet seats_without_player(const MatchState& state);

Entry entry_of(const std::variant<Chat, SeatChange>& request);

}  // namespace ludo
