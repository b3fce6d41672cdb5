#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Whether the next step of a face-down match waits for something of that machine's that needs no thought: its pledge,
/// its opening, its secret, or its word that it is leaving.
bool owes_contribution(const ClusterState& cluster, MachineId machine);

/// In a face-down match, each machine judges for itself who holds the game up, and never takes the leader's word.
class Watchdog {
 public:
  explicit Watchdog(Instant now);

  void update(const ClusterState& cluster);

  /// The voters that answer, but have long withheld what they owe, and any machine that has done so at this step with
  /// its part of another's secret.
  MachineSet withholders(const ClusterState& cluster) const;
  /// Those that have gone on doing so for longer than it takes to mark them away.
  MachineSet stallers(const ClusterState& cluster) const;
  /// Whether this machine too finds that one silent, behind or withholding.
  bool agrees_with(const ClusterState& cluster, MachineId accused) const;
  /// The leader withholds, or leaves undone what it could do.
  bool distrusts_leader(const ClusterState& cluster) const;

 private:
  struct Record {
    Instant good_at = 0;  // When it was last heard, and level or catching up.
    std::uint32_t match_index = 0;
    std::optional<Instant> owing_since;
  };

  MachineSet late_by(const ClusterState& cluster, int ms) const;

  std::array<Record, kMachinesMax> records_;
  MachineSet kept_a_part_;
  std::tuple<std::uint32_t, bool, std::size_t> phase_;  // What is owed changes with this.
  Instant idle_since_;                                  // Since when the leader could have proposed something.
  Term term_ = 0;
  Instant term_since_;
};

}  // namespace ludo
