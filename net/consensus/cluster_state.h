#pragma once

#include <map>

#include "net/consensus/replicated_log.h"
#include "net/consensus/timing.h"
#include "net/face_down/pool.h"

namespace ludo {

inline constexpr std::uint32_t kDesyncsMax = 8;  // A machine that desyncs more often is evicted.

/// The latest that a machine or a spectator has said.
struct Peer {
  Endpoint endpoint;
  std::string spectator_name;
  Instant admitted_at = kLongAgo;
  Instant heard_at = kLongAgo;
  std::uint32_t run = 0;
  std::uint32_t replaced_run = 0;  // The one before `run`.
  std::uint32_t serial = 0;
  Status status;
  bool wants_entries = false;
  bool on_other_fork = false;
  std::uint32_t chat_number = 0;

  std::vector<GivenOrder> orders;
  std::optional<Request> request;
  std::optional<Seal> seal;
  std::optional<Seal> sound_seal;  // The last whose signature was checked.
  std::optional<StateDump> state_dump;
  std::optional<Proposal> voted;
  std::string build;
  std::vector<Slot> held;
  std::vector<Contribution> contributions;  // Those that the pool has not taken yet.
};

/// All that one machine knows about a match. Inbox writes what the others have said. The machine's own place in
/// `machines` is a copy that Replica::publish() makes, so that its orders and votes are counted like anyone's.
struct ClusterState {
  ReplicatedLog log;
  std::optional<MachineId> me;  // Nothing for a spectator.
  std::vector<Peer> machines;
  std::map<PublicKey, Peer> spectators;
  Peer self_as_spectator;
  Pool pool;  // Empty in a face-up match.
  Instant now = 0;
  // The log's length after its last entry that may call for a secret, and when that was committed.
  std::uint32_t turning_point = 0;
  Instant turning_point_at = 0;

  const MatchState& state() const { return log.state(); }
  Peer& self() { return me ? machines[*me] : self_as_spectator; }
  const Peer& self() const { return me ? machines[*me] : self_as_spectator; }
  Term term() const { return self().status.term; }
  MachineId leader_of(Term term) const { return static_cast<MachineId>(term % machines.size()); }
  MachineId leader() const { return leader_of(term()); }
  bool is_voter() const { return me && state().voters().contains(*me); }
  bool is_majority(MachineSet set) const { return 2 * (set & state().voters()).size() > state().voters().size(); }

  bool hears(const Peer& peer) const { return now - peer.heard_at < kOutOfContactMs && !peer.on_other_fork; }
  /// The machines, this one included, with which messages pass both ways about the same match.
  MachineSet in_contact() const;
  /// Those of them that are seen to have this log, at least as far as that many entries.
  MachineSet level(std::uint32_t entries) const;
  /// Whether another machine, with which this one is in contact, leads that term.
  bool is_led_in(Term term) const;
  /// Whether a majority is within reach, directly or through the leader.
  bool has_majority() const { return is_majority(in_contact()) || is_led_in(term()); }
  /// The machines for which `test(peer)` holds.
  template <class Test>
  MachineSet those(Test test) const {
    MachineSet set;
    for (const MachineId machine : state().all_machines()) {
      if (test(machines[machine])) set.insert(machine);
    }
    return set;
  }

  /// How much of this log the peer has checked for itself: its committed entries, and its vote if that was committed.
  std::uint32_t match_index(const Peer& peer) const;
  /// Whether an order is for the step to come, and has not been played.
  bool is_pending(const GivenOrder& given) const;
  /// Whether the machine's seal is called for: now and then, at the end, and as it leaves.
  bool seal_is_due(MachineId machine, std::uint32_t covering_entries) const;
};

/// The seats that wait for a machine that is away.
SeatSet seats_without_player(const MatchState& state);

}  // namespace ludo
