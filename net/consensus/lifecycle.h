#pragma once

#include "net/consensus/cluster_state.h"

namespace ludo {

/// Says when this machine's part in the match is paused, goes on without a majority, or is over.
class Lifecycle {
 public:
  explicit Lifecycle(Instant now) : majority_at_(now + kAwayMs - kOutOfContactMs) {}

  void leave(Instant now) { leaving_since_ = leaving_since_.value_or(now); }
  void stop(Text reason);
  /// Heeded only while the match is paused.
  void ask_for_fork(Instant now);
  /// A machine has said that another copy of this one's key plays now.
  void hear_replaced(Instant now);
  /// The leader says that this machine is evicted, and has sent the report on why, or not yet.
  void hear_evicted(const ClusterState& cluster, std::optional<DesyncNote> note, Effects& effects);

  /// Returns the entries that this machine commits by itself, for want of a majority. `stallers` answer, but
  /// withhold what the match needs, and so count as absent.
  std::optional<Entry> update_pause(const ClusterState& cluster, bool deadlocked, MachineSet stallers);
  /// The match itself comes first: a machine follows another's fork only when it has no majority there.
  bool may_follow(const ClusterState& cluster, const Fork& fork) const;
  void saw_fork(Instant now);
  void update_closing(const ClusterState& cluster);

  bool paused() const { return paused_; }
  bool leaving() const { return leaving_since_.has_value(); }
  bool all_ended() const { return all_ended_; }
  bool closed() const { return closed_; }
  const Text& stop_reason() const { return stop_reason_; }

 private:
  std::optional<Fork> fork_to_make(const ClusterState& cluster, bool deadlocked, MachineSet stallers) const;

  Instant majority_at_;
  std::optional<Instant> fork_asked_at_;
  std::optional<Instant> fork_heard_since_;
  std::optional<Instant> evicted_since_;
  Instant replaced_since_ = kLongAgo;
  Instant replaced_at_ = kLongAgo;
  std::optional<Instant> ended_at_;
  std::optional<Instant> leaving_since_;
  bool paused_ = false;
  bool all_ended_ = false;
  bool closed_ = false;
  Text stop_reason_;
};

}  // namespace ludo
