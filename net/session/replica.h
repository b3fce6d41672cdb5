#pragma once

#include <deque>

#include "net/session/courier.h"
#include "net/session/election.h"
#include "net/session/sequencer.h"

namespace ludo {

/// What a machine has on disk about a match.
struct Saved {
  std::vector<Entry> entries;
  std::optional<Journal> journal;
};

/// One machine's, or one spectator's, part in a match under way.
///
/// The log grows one entry at a time. The sequencer proposes it; each voter applies it and votes if it gets the same
/// hash; it is final once a majority of the voters have voted for it in one epoch. A new sequencer first hears from
/// a majority, and proposes again the latest entry that any of them voted for.
class Replica {
 public:
  struct Start {
    Ledger ledger;
    Identity identity;
    std::string build;
    std::uint32_t run = 0;
    Saved saved;
    bool from_lobby = false;  // It has been here from the start, so it knows every order that it gave.
    std::optional<Drill> drill;
  };

  Replica(Instant now, Start start);

  /// For the host of a branch, before anything is sent: these steps are final from the start.
  Result<void> inherit(std::span<const Step> steps, Effects& effects);

  // From the network.
  void receive(Instant now, const Endpoint& from, Gossip gossip, Effects& effects);
  void learn_address(const Endpoint& machine);
  void try_address(Address address) { courier_.try_address(address); }
  Result<void> admit_spectator(Instant now, const Endpoint& spectator, const std::string& name);

  // From the players on this machine.
  /// The seats for which this machine should give an order now: its own, and as sequencer those that a bot stands in
  /// for.
  SeatSet seats_to_order() const;
  Result<void> give_order(Seat seat, Origin origin, Bytes order);
  Result<void> say(const std::string& text);
  void change_seat(SeatChange change);
  void stand_in_now();
  void continue_without_them(Effects& effects);
  void arm_drill() { known_.log.arm({match().step() + (known_.log.tried_step() != nullptr ? 2 : 1)}); }
  void leave(Instant now);

  /// Does all that can be done now, and returns when to call it again if nothing arrives.
  Instant advance(Instant now, Effects& effects);

  const Standpoint& known() const { return known_; }
  const Ledger& ledger() const { return known_.ledger(); }
  const AnyMatch& match() const { return known_.log.match(); }
  bool paused() const { return paused_; }
  /// There is nothing more to do: the match has ended, or this machine has left or given up.
  bool closed() const { return closed_; }
  const Text& stop_reason() const { return stop_reason_; }
  std::optional<MachineId> sequencer() const;
  SeatSet awaited() const;
  std::optional<Instant> stand_in_at() const { return sequencer_.stand_in_at(known_); }
  /// For a spectator that has lost its machine: the next one to knock at.
  std::optional<Endpoint> door_to_knock_at() const;

 private:
  // replica_receiving.cpp
  void take_status(Peer& peer, const Gossip& gossip, Effects& effects);
  void take_entries(MachineId from, const FinalEntries& batch, Effects& effects);
  void take_cargo(MachineId from, Cargo cargo, Effects& effects);
  void take_orders(MachineId from, std::vector<GivenOrder> orders);
  void accept_being_set_aside(std::optional<DesyncNote> note, Effects& effects);
  bool may_follow(const Fork& fork) const;

  // replica_agreement.cpp
  bool learn_what_is_final(Effects& effects);
  void answer_proposal();
  bool propose();
  void note_dispute();
  void vote_for(Bytes entry);
  AgreedLog::Fit finalize(ByteView entry, Effects& effects);
  bool has_order_not_given(const Step& step) const;

  // replica.cpp
  void restore(Saved saved);
  void update_own_status();
  void offer_seal();
  void mind_pauses(Effects& effects);
  void mind_closing();
  void stop(Text reason);
  bool deadlocked() const { return disputed_since_ && known_.now - *disputed_since_ >= kDeadlockMs; }
  Journal journal() const;

  Standpoint known_;
  Identity identity_;
  Sequencer sequencer_;
  Election election_;
  Courier courier_;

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
