#pragma once

#include "net/consensus/election.h"
#include "net/consensus/inbox.h"
#include "net/consensus/lifecycle.h"
#include "net/consensus/local_input.h"
#include "net/consensus/paxos.h"
#include "net/consensus/proposer.h"
#include "net/face_down/contributor.h"

namespace ludo {

/// What a machine has on disk about a match.
struct Saved {
  std::vector<Entry> entries;
  std::optional<HardState> journal;
  std::optional<Table> table;
};

/// One machine's, or one spectator's, part in a match under way. Each of its parts owns one piece of the protocol's
/// state and reads the rest from the ClusterState. The replica runs them in turn, and commits entries.
class Replica {
 public:
  struct Start {
    MatchState state;
    Identity identity;
    std::string build;
    std::uint32_t run = 0;
    Saved saved;
    bool from_lobby = false;  // It has been here from the start.
    std::optional<InjectedDesync> injected_desync;
  };

  Replica(Instant now, Start start);

  /// For the host of a branch, before anything is sent: these steps are committed from the start.
  Result<void> inherit(std::span<const Step> steps, Effects& effects);

  // From the network.
  void receive(Instant now, const Endpoint& from, PeerMessage message, Effects& effects);
  void receive(Instant now, const Endpoint& from, RunReplaced notice);
  void learn_address(const Endpoint& machine);
  void try_address(Address address) { outbox_.try_address(address); }
  Result<void> admit_spectator(Instant now, const Endpoint& spectator, const std::string& name) {
    return Inbox::admit_spectator(cluster_, now, spectator, name);
  }

  // From the players on this machine.
  SeatSet seats_to_order() const;
  Result<void> give_order(Seat seat, Origin origin, Bytes order);
  Result<void> say(const std::string& text) { return input_.say(cluster_, text); }
  void change_seat(SeatChange change) { input_.change_seat(cluster_, std::move(change)); }
  /// Returns whether that is all it takes: a hand that is face down needs every player's leave.
  bool stand_in_now();
  /// For a match of one machine: no real-time tick closes meanwhile.
  void hold_ticks(bool held) { ticks_held_ = held; }
  void continue_without_them() { lifecycle_.ask_for_fork(cluster_.now); }
  void inject_desync() { cluster_.log.arm({match().step() + (cluster_.log.tried_step() != nullptr ? 2 : 1)}); }
  void leave(Instant now) { lifecycle_.leave(now); }

  /// Does all that can be done now, and returns when to call it again if nothing arrives.
  Instant advance(Instant now, Effects& effects);

  const ClusterState& cluster() const { return cluster_; }
  const MatchState& state() const { return cluster_.state(); }
  const AnyMatch& match() const { return cluster_.log.match(); }
  bool paused() const { return lifecycle_.paused(); }
  /// There is nothing more to do: the match has ended, or this machine has left or given up.
  bool closed() const { return lifecycle_.closed(); }
  const Text& stop_reason() const { return lifecycle_.stop_reason(); }
  const std::vector<std::string>& unsaid() const { return input_.unsaid(); }
  std::optional<MachineId> leader() const;
  SeatSet awaited() const;
  std::optional<Instant> stand_in_at() const { return proposer_.stand_in_at(cluster_); }
  /// For a spectator that has lost its machine: the next one to ask.
  std::optional<Endpoint> machine_to_rejoin() const { return outbox_.silent_feeder(cluster_); }

 private:
  void restore(const Saved& saved);
  void take_entries(const CommittedEntries& batch, Effects& effects);
  bool commit(ByteView entry, Effects& effects);
  /// Returns whether anything has changed.
  bool take_turn(Effects& effects);
  bool lead();
  void report_deadlock(Effects& effects);
  void publish();
  void offer_seal();
  Bytes hard_state() const;

  ClusterState cluster_;
  Identity identity_;
  Election election_;
  Paxos paxos_{std::nullopt};
  Proposer proposer_;
  LocalInput input_;
  Lifecycle lifecycle_;
  Watchdog watchdog_;
  std::optional<Contributor> contributor_;  // For a machine of a face-down match.
  Inbox inbox_;
  Outbox outbox_;
  bool must_save_ = true;
  bool ticks_held_ = false;
  bool deadlock_reported_ = false;
};

}  // namespace ludo
