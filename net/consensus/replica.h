#pragma once

#include <deque>

#include "net/consensus/election.h"
#include "net/consensus/outbox.h"
#include "net/consensus/proposer.h"

namespace ludo {

/// What a machine has on disk about a match.
struct Saved {
  std::vector<Entry> entries;
  std::optional<HardState> journal;
};

/// One machine's, or one spectator's, part in a match under way.
///
/// The log grows one entry at a time. The leader proposes it; each voter applies it and votes if it gets the same
/// hash; it is final once a majority of the voters have voted for it in one term. A new leader first hears from
/// a majority, and proposes again the latest entry that any of them voted for.
class Replica {
 public:
  struct Start {
    MatchState state;
    Identity identity;
    std::string build;
    std::uint32_t run = 0;
    Saved saved;
    bool from_lobby = false;  // It has been here from the start, so it knows every order that it gave.
    std::optional<InjectedDesync> drill;
  };

  Replica(Instant now, Start start);

  /// For the host of a branch, before anything is sent: these steps are final from the start.
  Result<void> inherit(std::span<const Step> steps, Effects& effects);

  // From the network.
  void receive(Instant now, const Endpoint& from, PeerMessage gossip, Effects& effects);
  void learn_address(const Endpoint& machine);
  void try_address(Address address) { outbox_.try_address(address); }
  Result<void> admit_spectator(Instant now, const Endpoint& spectator, const std::string& name);

  // From the players on this machine.
  /// The seats for which this machine should give an order now: its own, and as leader those that a bot stands in
  /// for.
  SeatSet seats_to_order() const;
  Result<void> give_order(Seat seat, Origin origin, Bytes order);
  Result<void> say(const std::string& text);
  void change_seat(SeatChange change);
  void stand_in_now();
  void continue_without_them(Effects& effects);
  void arm_drill() { cluster_.log.arm({match().step() + (cluster_.log.tried_step() != nullptr ? 2 : 1)}); }
  void leave(Instant now);

  /// Does all that can be done now, and returns when to call it again if nothing arrives.
  Instant advance(Instant now, Effects& effects);

  const ClusterState& known() const { return cluster_; }
  const MatchState& state() const { return cluster_.state(); }
  const AnyMatch& match() const { return cluster_.log.match(); }
  bool paused() const { return paused_; }
  /// There is nothing more to do: the match has ended, or this machine has left or given up.
  bool closed() const { return closed_; }
  const Text& stop_reason() const { return stop_reason_; }
  std::optional<MachineId> leader() const;
  SeatSet awaited() const;
  std::optional<Instant> stand_in_at() const { return proposer_.stand_in_at(cluster_); }
  /// For a spectator that has lost its machine: the next one to knock at.
  std::optional<Endpoint> door_to_knock_at() const;

 private:
  // replica_receiving.cpp
  void take_status(Peer& peer, const PeerMessage& gossip, Effects& effects);
  void take_entries(MachineId from, const FinalEntries& batch, Effects& effects);
  void take_cargo(MachineId from, Payload cargo, Effects& effects);
  void take_orders(MachineId from, std::vector<GivenOrder> orders);
  void accept_being_set_aside(std::optional<DesyncNote> note, Effects& effects);
  bool may_follow(const Fork& fork) const;

  // replica_agreement.cpp
  bool learn_what_is_final(Effects& effects);
  void answer_proposal();
  bool propose();
  void note_dispute();
  void vote_for(Bytes entry);
  ReplicatedLog::Fit commit(ByteView entry, Effects& effects);
  bool has_order_not_given(const Step& step) const;

  // replica.cpp
  void restore(Saved saved);
  void update_own_status();
  void offer_seal();
  void mind_pauses(Effects& effects);
  void mind_closing();
  void stop(Text reason);
  bool deadlocked() const { return disputed_since_ && cluster_.now - *disputed_since_ >= kDeadlockMs; }
  HardState journal() const;

  ClusterState cluster_;
  Identity identity_;
  Proposer proposer_;
  Election election_;
  Outbox outbox_;

  std::deque<std::variant<Chat, SeatChange>> requests_;
  std::uint32_t spectator_lines_ = 0;
  bool caught_up_;  // Until then its position may be an old one, for which it must give no order.
  bool knows_own_orders_ = false;
  bool disowned_ = false;  // The log has an order in this machine's name that it did not give, so it seals no more.
  bool journal_changed_ = true;

  std::optional<Instant> objecting_since_;
  std::optional<Instant> disputed_since_;
  bool deadlock_reported_ = false;
  std::optional<Instant> set_aside_since_;
  std::optional<Instant> fork_heard_since_;
  MachineSet told_of_parting_;
  Instant refusal_shown_at_ = kLongAgo;
  Instant majority_at_;
  Instant feeder_since_;
  std::optional<Instant> ended_at_;
  std::optional<Instant> leaving_since_;
  bool paused_ = false;
  bool closed_ = false;
  Text stop_reason_;
};

}  // namespace ludo
