#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Owns this machine's term, and whether it leads or suspects the leader. Any choice here is safe, because a term only
/// ever grows; a good one keeps a single leader in place while a majority can hear it.
class Election {
 public:
  /// Only the host of a match that is just starting holds its term without having opened it.
  Election(Instant now, Term term, bool holds_term) : term_(term), term_since_(now), holds_term_(holds_term) {}

  /// `distrusts`: this machine has a grievance against the leader of term(), however well it hears it.
  void update(const ClusterState& cluster, bool distrusts);
  /// Opens this machine's next term after `after`.
  void open_term(const ClusterState& cluster, Term after);

  Term term() const { return term_; }
  bool leading() const { return leading_; }
  bool suspects() const { return suspects_; }

 private:
  void judge(const ClusterState& cluster, bool distrusts);
  void follow_later_terms(const ClusterState& cluster);
  void stand_if_wanted(const ClusterState& cluster);
  void enter(Instant now, Term term, bool own);

  Term term_;
  Instant term_since_;
  bool holds_term_;
  bool leading_ = false;
  bool suspects_ = false;
  std::optional<Instant> wanted_since_;
};

}  // namespace ludo
