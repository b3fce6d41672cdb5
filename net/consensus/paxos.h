#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Paxos for the one entry that would follow the log. That all machines write the same file rests on this class alone.
///
/// The leader proposes the entry. Each voter applies it, and votes if it gets the same hash. The entry is committed
/// once a majority of the voters have voted for it in one term. A new leader first hears from a majority, and proposes
/// again the latest entry that any of them voted for.
class Paxos {
 public:
  using Approves = std::function<bool(const Entry&)>;
  using NextEntry = std::function<std::optional<Entry>()>;

  enum class Lead : std::uint8_t { waiting, proposed, needs_new_term };

  explicit Paxos(std::optional<Proposal> voted) : voted_(std::move(voted)) {}

  /// For a voter: votes for the leader's proposal, or objects to it. Returns whether it voted.
  bool answer(ClusterState& cluster, const Approves& approves);
  /// For the leader. `next_entry` is asked only if no earlier vote binds it.
  Lead lead(ClusterState& cluster, const NextEntry& next_entry);
  /// Whether the entry that this machine voted for is now known to be committed.
  bool is_decided(const ClusterState& cluster) const;
  /// The log has grown, so there is a new entry to decide.
  void start_over() { *this = Paxos(std::nullopt); }

  const std::optional<Proposal>& voted() const { return voted_; }
  /// Since when this machine has objected to that term's proposal.
  std::optional<Instant> objecting_since(Term term) const;
  /// The machines have long disagreed on the entry, whoever led.
  bool deadlocked(Instant now) const { return disputed_since_ && now - *disputed_since_ >= kDeadlockMs; }

 private:
  struct Objection {
    Term term = 0;
    Instant since = 0;
  };

  Lead defend_proposal(ClusterState& cluster);
  void vote_for(const ClusterState& cluster, Bytes entry);
  void note_dispute(Instant now) { disputed_since_ = disputed_since_.value_or(now); }

  std::optional<Proposal> voted_;
  std::optional<Objection> objection_;
  std::optional<Instant> disputed_since_;
};

}  // namespace ludo
