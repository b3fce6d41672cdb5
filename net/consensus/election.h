#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Chooses this machine's term, and says whether it leads or suspects. Any choice here is safe, because a term
/// only ever grows; a good one keeps a single leader in place while a majority can hear it.
class Election {
 public:
  /// Only the host of a match that is just starting holds its term without having opened it.
  Election(Instant now, bool holds_term) : term_since_(now), holds_term_(holds_term) {}

  /// `objecting_since` is when this machine found that it could not vote for the leader's proposal.
  void update(ClusterState& known, std::optional<Instant> objecting_since);
  /// Opens this machine's next term after `after`.
  void open_term(ClusterState& known, Term after);
  /// Whether a majority is within reach, directly or through the leader.
  static bool has_majority(const ClusterState& known);

 private:
  void judge(ClusterState& known, std::optional<Instant> objecting_since) const;
  void follow_later_terms(ClusterState& known);
  void stand_if_wanted(ClusterState& known);
  void enter(ClusterState& known, Term term, bool own);

  Instant term_since_;
  bool holds_term_;
  std::optional<Instant> wanted_since_;
};

}  // namespace ludo
