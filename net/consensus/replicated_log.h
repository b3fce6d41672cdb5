#pragma once

#include "core/log/match_state.h"
#include "net/consensus/effects.h"
#include "replays/format/recording.h"

namespace ludo {

/// Makes a machine compute a step wrongly, on purpose.
struct InjectedDesync {
  std::uint32_t step = 0;
  bool every_time = false;  // As a faulty build would: replaying the log does not help.
};

/// A machine's committed entries, the match that they make, and one more that is pending. When a step's hash differs,
/// it plays the whole log again to find out whether this machine desynced.
class ReplicatedLog {
 public:
  enum class Fit : std::uint8_t { fits, differs, refused };

  /// `strength` makes this machine's drills differ from any other's.
  ReplicatedLog(MatchState start, int strength);

  const MatchState& state() const { return state_; }
  const Header& header() const { return state_.header(); }
  const AnyMatch& match() const { return state_.match(); }
  const Recording& recording() const { return recording_; }
  std::uint32_t entries() const { return state_.entries(); }
  /// The match's id, from which the chain of heads starts.
  Hash match_head() const { return heads_.front(); }
  Hash head() const { return heads_.back(); }
  Hash head_with(ByteView entry) const { return hash_bytes(entry, head().value); }
  /// Whether a log with that many entries and that head is the start of this one.
  bool starts_with(std::uint32_t entries, Hash head) const {
    return entries < heads_.size() && heads_[entries] == head;
  }
  /// The number of entries up to and including a step; 0 for step 0.
  std::uint32_t entries_through(std::uint32_t step) const { return step_ends_[step]; }
  Step step(std::uint32_t number) const;
  /// Plays the log again, as far as a step.
  MatchState replayed_to(std::uint32_t step) const;

  /// Whether the entry may come next, leaving aside how a step plays.
  bool allows(const Entry& entry) const;
  Fit try_entry(ByteView entry);
  /// The entry last tried, unless it was refused.
  const Entry& tried() const { return pending_->entry; }
  /// The same step with the hash that this machine computes, or nothing if its orders are not allowed.
  std::optional<Bytes> with_own_hash(Step step);
  /// Commits an entry if it fits, and returns it.
  std::optional<Entry> append(ByteView entry);

  /// Checks this machine against the log, at most once for each entry. Returns whether it had desynced.
  bool recheck();
  /// What this machine has to tell the others, until the log has a note of it.
  const std::optional<StateDump>& state_dump() const { return state_dump_; }
  /// Stands by its hash for the step last tried, which others dispute.
  void stand_by_pending();
  /// The step last tried, if it was one.
  const Step* tried_step() const { return pending_ ? std::get_if<Step>(&pending_->entry) : nullptr; }
  void forget_state_dump() { state_dump_.reset(); }

  void arm(InjectedDesync injected_desync) { injected_desync_ = injected_desync; }

 private:
  struct PendingEntry {
    Bytes bytes;
    Entry entry;
    std::optional<MatchState> after;  // For a step whose orders are allowed.
    Hash hash;
  };

  void play_pending();
  Fit fit_of_pending() const;
  StateDump dump_of_pending() const;

  MatchState start_;
  MatchState state_;
  Recording recording_;
  std::vector<Hash> heads_;
  std::vector<std::uint32_t> step_ends_{0};
  std::optional<PendingEntry> pending_;
  bool rechecked_ = false;
  std::optional<StateDump> state_dump_;
  std::optional<InjectedDesync> injected_desync_;
  int strength_;
};

/// A state's fields, as many as a message can carry. While the match keeps secrets, only what a spectator may see.
Listing listing_to_send(const MatchState& state);

}  // namespace ludo
