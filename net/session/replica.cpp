// A replica's life: starting, pausing, leaving and ending.

#include "net/session/replica.h"

#include <algorithm>

#include "net/session/inquiry.h"

namespace ludo {
namespace {

constexpr int kSpectatorSilenceMs = 10'000;
constexpr int kLoneEndGapMs = 100;

Standpoint first_standpoint(Instant now, Replica::Start& start) {
  const std::optional<MachineId> me = start.ledger.header().machine_with(start.identity.key());
  Standpoint known{AgreedLog(std::move(start.ledger), me.value_or(kMachinesMax) + 1), me};
  for (const Machine& machine : known.log.header().machines) known.machines.push_back({.endpoint = {machine.key}});
  known.self().build = start.build;
  known.now = now;
  return known;
}

}  // namespace

Replica::Replica(Instant now, Start start)
    : known_(first_standpoint(now, start)),
      identity_(start.identity),
      sequencer_(now),
      election_(now, start.from_lobby),
      courier_(start.run),
      caught_up_(start.from_lobby),
      majority_at_(now + kAwayMs - kOutOfContactMs),
      feeder_since_(now) {
  restore(std::move(start.saved));
  knows_own_orders_ = knows_own_orders_ || start.from_lobby;
  if (start.drill) known_.log.arm(*start.drill);
  update_own_status();
}

void Replica::restore(Saved saved) {
  Effects already_on_disk;
  for (const Entry& entry : saved.entries) {
    if (known_.log.append(encode_entry(entry), already_on_disk) != AgreedLog::Fit::fits) {
      return stop(ludo::say("the saved game does not hold after step %1", match().step()));
    }
    already_on_disk = {};
  }
  if (!saved.journal) return;
  Journal& journal = *saved.journal;
  Peer& self = known_.self();
  self.status.epoch = journal.epoch;
  disowned_ = journal.disowned;
  for (std::size_t i = 0; i < std::min(journal.addresses.size(), known_.machines.size()); ++i) {
    known_.machines[i].endpoint.address = journal.addresses[i];
  }
  if (journal.entries > known_.log.entries()) return;  // The replay is an older copy.
  knows_own_orders_ = journal.knows_own_orders;
  for (GivenOrder& given : journal.orders) {
    if (given.order.seat < match().seats()) self.orders.push_back(std::move(given));
  }
  if (journal.voted && journal.voted->index == known_.log.entries()) self.voted = std::move(journal.voted);
}

Result<void> Replica::inherit(std::span<const Step> steps, Effects& effects) {
  for (const Step& step : steps) {
    if (finalize(encode_entry(step), effects) != AgreedLog::Fit::fits)
      return refuse("step %1 does not hold", match().step() + 1);
  }
  return {};
}

Journal Replica::journal() const {
  Journal journal{known_.epoch(),       known_.log.entries(), known_.self().voted,
                  known_.self().orders, knows_own_orders_,    disowned_};
  for (const Peer& peer : known_.machines) journal.addresses.push_back(peer.endpoint.address);
  return journal;
}

void Replica::learn_address(const Endpoint& machine) {
  if (const std::optional<MachineId> id = known_.log.header().machine_with(machine.key)) {
    known_.machines[*id].endpoint.address = machine.address;
    if (!known_.me) courier_.follow(*id);
  }
}

Result<void> Replica::admit_spectator(Instant now, const Endpoint& spectator, const std::string& name) {
  std::erase_if(known_.spectators, [&](const auto& item) {
    return now - item.second.admitted_at > kSpectatorSilenceMs && now - item.second.heard_at > kSpectatorSilenceMs;
  });
  if (!known_.spectators.contains(spectator.key) && known_.spectators.size() >= kSpectatorsMax) {
    return refuse("the table has %1 spectators already", kSpectatorsMax);
  }
  Peer& peer = known_.spectators[spectator.key];
  peer.endpoint = spectator;
  peer.spectator_name = name;
  peer.admitted_at = now;
  return {};
}

std::optional<Endpoint> Replica::door_to_knock_at() const {
  if (known_.me || !courier_.feeder() || known_.hears(known_.machines[*courier_.feeder()])) return std::nullopt;
  return known_.machines[*courier_.feeder()].endpoint;
}

void Replica::continue_without_them(Effects& effects) {
  if (!paused_ || !known_.me || ledger().ended()) return;
  const MachineSet company = deadlocked() ? MachineSet() : known_.in_contact() & ledger().voters();
  finalize(encode_entry(Fork{company | MachineSet::only(*known_.me)}), effects);
}

void Replica::leave(Instant now) {
  if (!leaving_since_) leaving_since_ = now;
}

void Replica::stop(Text reason) {
  closed_ = true;
  stop_reason_ = std::move(reason);
}

std::optional<MachineId> Replica::sequencer() const {
  const Peer& peer = known_.machines[known_.sequencer()];
  if (!known_.me) return known_.sequencer();
  if (!peer.status.leading || (known_.sequencer() != known_.me && !known_.hears(peer))) return std::nullopt;
  return known_.sequencer();
}

SeatSet Replica::awaited() const {
  SeatSet seats = match().to_play();
  if (const Status& leader = known_.machines[known_.sequencer()].status; leader.entries == known_.log.entries()) {
    seats = seats - leader.orders_in;
  }
  for (const GivenOrder& given : known_.self().orders) {
    if (known_.is_pending(given)) seats.erase(given.order.seat);
  }
  return seats;
}

void Replica::offer_seal() {
  std::optional<Seal>& offer = known_.self().seal;
  const bool closing =
      known_.self().status.leading && match().is_over() && ledger().seals_missing().empty() && !ledger().all_sealed();
  if (disowned_ || !(closing || known_.seal_is_due(*known_.me, known_.log.entries()))) return offer.reset();
  const std::uint32_t least = closing          ? known_.log.entries()
                              : leaving_since_ ? known_.log.entries_through(match().step())
                                               : 0;
  if (offer && offer->entries >= least && (closing || known_.seal_is_due(*known_.me, offer->entries))) return;
  offer = known_.log.recording().seal(identity_, *known_.me);
  courier_.has_new_cargo();
}

void Replica::update_own_status() {
  Peer& self = known_.self();
  Status& status = self.status;
  status.entries = known_.log.entries();
  status.head = known_.log.head();
  status.forks = ledger().forks();
  status.vote =
      self.voted ? std::optional(Vote{self.voted->epoch, known_.log.head_with(self.voted->entry)}) : std::nullopt;
  status.hears = known_.those([&](const Peer& peer) { return &peer == &self || known_.hears(peer); });
  status.knows_builds = known_.those([](const Peer& peer) { return !peer.build.empty(); });
  status.leaving = leaving_since_.has_value();

  const std::optional<Request> old_request = std::exchange(self.request, std::nullopt);
  if (match().is_over()) requests_.clear();
  while (known_.is_voter() && !requests_.empty() && !ledger().check(entry_of(requests_.front()))) requests_.pop_front();
  if (!requests_.empty()) {
    self.request = Request{known_.me ? ledger().machine(*known_.me).requests : spectator_lines_ + 1, requests_.front()};
  }
  if (self.request && self.request != old_request) courier_.has_new_cargo();
  if (!known_.me) return;

  const std::optional<Testimony>& testimony = known_.log.testimony();
  if (testimony && testimony->repaired && ledger().machine(*known_.me).desync_step >= testimony->step)
    known_.log.forget_testimony();
  if (const std::uint32_t slipped = testimony ? testimony->step : 0;
      slipped != std::exchange(status.slipped_step, slipped)) {
    courier_.has_new_cargo();
  }
  status.wants_back = !known_.is_voter() && !status.leaving && !ledger().ended() && !(disowned_ && match().is_over());
  status.orders_in = status.leading ? sequencer_.orders_in(known_) : SeatSet();
  status.set_aside = {};
  for (const MachineId machine : ledger().all_machines()) {
    if (ledger().machine(machine).set_aside) status.set_aside.insert(machine);
  }
  offer_seal();
}

void Replica::mind_pauses(Effects& effects) {
  const Instant now = known_.now;
  if (known_.me ? Election::has_majority(known_) : !known_.in_contact().empty()) majority_at_ = now;
  paused_ = !ledger().ended() && (now - majority_at_ >= kAwayMs - kOutOfContactMs || deadlocked());

  if (door_to_knock_at() && now - feeder_since_ >= kOutOfContactMs) {
    MachineId next = *courier_.feeder();
    do {
      next = (next + 1) % known_.machines.size();
    } while (known_.machines[next].endpoint.address.port == 0 && next != courier_.feeder());
    courier_.follow(next);
    feeder_since_ = now;
  }
  if (deadlocked() && !deadlock_reported_) {
    known_.log.stand_by_trial();
    if (std::optional<DesyncNote> note = note_on_deadlock(known_)) {
      deadlock_reported_ = true;
      effects.messages.push_back(
          ludo::say("The machines disagree on step %1 even after replaying the log, and neither side "
                    "has a majority. Check that all run the same version.",
                    note->step));
      effects.reports.push_back(std::move(*note));
    }
  }
  // Once the rules have ended the game, nobody can spoil the replay by leaving.
  if (known_.me && paused_ && match().is_over() &&
      now - majority_at_ >= kAwayMs - kOutOfContactMs + *known_.me * kLoneEndGapMs) {
    if (!known_.is_voter()) finalize(encode_entry(Presence{*known_.me, Presence::Kind::back}), effects);
    for (const MachineId machine : ledger().voters() - known_.in_contact()) {
      finalize(encode_entry(Presence{machine, Presence::Kind::silent}), effects);
    }
  }
  paused_ = paused_ && (!known_.me || !match().is_over());
}

void Replica::mind_closing() {
  const Instant now = known_.now;
  const auto lags = [&](const Peer& peer) {
    return &peer != &known_.self() && !peer.parted && now - peer.heard_at < kAwayMs &&
           peer.status.entries < known_.log.entries();
  };
  const bool spectators_level =
      std::ranges::none_of(known_.spectators, [&](const auto& item) { return lags(item.second); });
  if (ledger().ended()) {
    if (!ended_at_) ended_at_ = now;
    const auto knows_all_ended = [&](const Peer& peer) {
      return peer.status.all_ended && peer.status.head == known_.log.head();
    };
    Status& own = known_.self().status;
    own.all_ended = known_.me && (known_.those(lags).empty() || !known_.those(knows_all_ended).empty());
    closed_ = closed_ || !known_.me || (own.all_ended && spectators_level) || now - *ended_at_ >= kFarewellMs;
  } else if (disowned_ && match().is_over() && ledger().voters() == MachineSet::only(*known_.me)) {
    stop(ludo::say("the replay cannot be sealed: it holds an order that this machine did not give"));
  }
  if (!leaving_since_ || closed_) return;
  const bool last_one = known_.is_voter() && ledger().voters().size() == 1 && !known_.self().seal && !match().is_over();
  const bool handed_over = (!known_.is_voter() || last_one) && (known_.those(lags) & ledger().voters()).empty();
  if (!known_.me || handed_over || paused_ || now - *leaving_since_ >= kLeaveMs) closed_ = true;
}

Instant Replica::advance(Instant now, Effects& effects) {
  known_.now = now;
  const Epoch epoch = known_.epoch();
  mind_pauses(effects);
  for (bool progress = !closed_; progress;) {
    update_own_status();
    election_.update(known_, objecting_since_);
    if (!known_.self().status.objects) objecting_since_.reset();
    progress = learn_what_is_final(effects);
    if (progress || !known_.is_voter() || ledger().ended()) continue;
    const std::optional<Vote> vote = known_.self().status.vote;
    sequencer_.watch(known_, known_.self().status.leading);
    progress = known_.self().status.leading && propose();
    if (known_.sequencer() != known_.me) answer_proposal();
    update_own_status();
    progress = progress || known_.self().status.vote != vote;
  }
  caught_up_ = caught_up_ || (sequencer() && known_.machines[*sequencer()].status.entries <= known_.log.entries());
  mind_closing();

  if (std::exchange(journal_changed_, false) || known_.epoch() != epoch) effects.journal = encode_journal(journal());
  const Instant next = courier_.send(known_, deadlocked(), effects.send);
  const bool ticking = known_.self().status.leading && match().timing().tick_ms != 0 && sequencer_.tick_at() > now;
  const bool waiting_to_speak = known_.self().status.leading && known_.self().request;
  return std::min({next, ticking ? sequencer_.tick_at() : next, waiting_to_speak ? now + kResendMs : next});
}

}  // namespace ludo
