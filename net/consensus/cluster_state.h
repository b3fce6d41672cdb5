#pragma once

#include <map>

#include "net/consensus/replicated_log.h"
#include "net/consensus/timing.h"

namespace ludo {

/// The latest that is known of another machine or a spectator, and what was last sent to it.
struct Peer {
  Endpoint endpoint;
  std::string spectator_name;
  Instant admitted_at = kLongAgo;
  Instant heard_at = kLongAgo;
  std::uint32_t run = 0;
  std::uint32_t serial = 0;
  Status status;
  bool wants_entries = false;
  bool parted = false;
  std::uint32_t chat_number = 0;

  std::vector<GivenOrder> orders;
  std::optional<Request> request;
  std::optional<Seal> seal;
  std::optional<StateDump> testimony;
  std::optional<Proposal> voted;
  std::string build;

  std::string refusal;
  bool reply_due = false;
  Instant sent_at = kLongAgo;
  std::uint32_t sent_serial = 0;
  Instant large_sent_at = kLongAgo;
  Hash large_sent;
};

/// All that one machine knows about a match. It counts itself among `machines`, so that its own orders, votes and
/// requests take the same path as anyone's.
struct ClusterState {
  ReplicatedLog log;
  std::optional<MachineId> me;  // Nothing for a spectator.
  std::vector<Peer> machines;
  std::map<PublicKey, Peer> spectators;
  Peer self_as_spectator;
  Instant now = 0;

  const MatchState& state() const { return log.state(); }
  Peer& self() { return me ? machines[*me] : self_as_spectator; }
  const Peer& self() const { return me ? machines[*me] : self_as_spectator; }
  Term term() const { return self().status.term; }
  MachineId leader() const { return static_cast<MachineId>(term() % machines.size()); }
  bool is_voter() const { return me && state().voters().contains(*me); }
  bool is_majority(MachineSet set) const { return 2 * (set & state().voters()).size() > state().voters().size(); }

  bool hears(const Peer& peer) const { return now - peer.heard_at < kOutOfContactMs && !peer.parted; }
  /// The machines, this one included, with which messages pass both ways about the same match.
  MachineSet in_contact() const;
  /// The machines for which `test(peer)` holds.
  template <class Test>
  MachineSet those(Test test) const {
    MachineSet set;
    for (const MachineId machine : state().all_machines()) {
      if (test(machines[machine])) set.insert(machine);
    }
    return set;
  }

  /// How much of this log the peer has checked for itself: its final entries, and its vote if that became final.
  std::uint32_t reach(const Peer& peer) const;
  /// Whether an order is for the step to come, and has not been played.
  bool is_pending(const GivenOrder& given) const;
  /// Whether the machine's seal is called for: now and then, at the end, and as it leaves.
  bool seal_is_due(MachineId machine, std::uint32_t covering_entries) const;
};

}  // namespace ludo
