// A replica's life: starting, pausing, leaving and ending.

#include "net/consensus/replica.h"

#include <algorithm>

#include "net/consensus/desync_report.h"

namespace ludo {
namespace {

constexpr int kSpectatorSilenceMs = 10'000;
constexpr int kLoneEndGapMs = 100;

ClusterState first_standpoint(Instant now, Replica::Start& start) {
  const std::optional<MachineId> me = start.state.header().machine_with(start.identity.key());
  ClusterState known{ReplicatedLog(std::move(start.state), me.value_or(kMachinesMax) + 1), me};
  for (const Machine& machine : known.log.header().machines) known.machines.push_back({.endpoint = {machine.key}});
  known.self().build = start.build;
  known.now = now;
  return known;
}

}  // namespace

Replica::Replica(Instant now, Start start)
    : cluster_(first_standpoint(now, start)),
      identity_(start.identity),
      proposer_(now),
      election_(now, start.from_lobby),
      outbox_(start.run),
      caught_up_(start.from_lobby),
      majority_at_(now + kAwayMs - kOutOfContactMs),
      feeder_since_(now) {
  restore(std::move(start.saved));
  knows_own_orders_ = knows_own_orders_ || start.from_lobby;
  if (start.drill) cluster_.log.arm(*start.drill);
  update_own_status();
}

void Replica::restore(Saved saved) {
  Effects already_on_disk;
  for (const Entry& entry : saved.entries) {
    if (cluster_.log.append(encode_entry(entry), already_on_disk) != ReplicatedLog::Fit::fits) {
      return stop(i18n("the saved game does not hold after step %1", match().step()));
    }
    already_on_disk = {};
  }
  if (!saved.journal) return;
  HardState& journal = *saved.journal;
  Peer& self = cluster_.self();
  self.status.term = journal.term;
  disowned_ = journal.disowned;
  for (std::size_t i = 0; i < std::min(journal.addresses.size(), cluster_.machines.size()); ++i) {
    cluster_.machines[i].endpoint.address = journal.addresses[i];
  }
  if (journal.entries > cluster_.log.entries()) return;  // The replay is an older copy.
  knows_own_orders_ = journal.knows_own_orders;
  for (GivenOrder& given : journal.orders) {
    if (given.order.seat < match().seats()) self.orders.push_back(std::move(given));
  }
  if (journal.voted && journal.voted->index == cluster_.log.entries()) self.voted = std::move(journal.voted);
}

Result<void> Replica::inherit(std::span<const Step> steps, Effects& effects) {
  for (const Step& step : steps) {
    if (commit(encode_entry(step), effects) != ReplicatedLog::Fit::fits)
      return Error("step %1 does not hold", match().step() + 1);
  }
  return {};
}

HardState Replica::journal() const {
  HardState journal{cluster_.term(),        cluster_.log.entries(), cluster_.self().voted,
                    cluster_.self().orders, knows_own_orders_,      disowned_};
  for (const Peer& peer : cluster_.machines) journal.addresses.push_back(peer.endpoint.address);
  return journal;
}

void Replica::learn_address(const Endpoint& machine) {
  if (const std::optional<MachineId> id = cluster_.log.header().machine_with(machine.key)) {
    cluster_.machines[*id].endpoint.address = machine.address;
    if (!cluster_.me) outbox_.follow(*id);
  }
}

Result<void> Replica::admit_spectator(Instant now, const Endpoint& spectator, const std::string& name) {
  std::erase_if(cluster_.spectators, [&](const auto& item) {
    return now - item.second.admitted_at > kSpectatorSilenceMs && now - item.second.heard_at > kSpectatorSilenceMs;
  });
  if (!cluster_.spectators.contains(spectator.key) && cluster_.spectators.size() >= kSpectatorsMax) {
    return Error("the table has %1 spectators already", kSpectatorsMax);
  }
  Peer& peer = cluster_.spectators[spectator.key];
  peer.endpoint = spectator;
  peer.spectator_name = name;
  peer.admitted_at = now;
  return {};
}

std::optional<Endpoint> Replica::door_to_knock_at() const {
  if (cluster_.me || !outbox_.feeder() || cluster_.hears(cluster_.machines[*outbox_.feeder()])) return std::nullopt;
  return cluster_.machines[*outbox_.feeder()].endpoint;
}

void Replica::continue_without_them(Effects& effects) {
  if (!paused_ || !cluster_.me || state().ended()) return;
  const MachineSet company = deadlocked() ? MachineSet() : cluster_.in_contact() & state().voters();
  commit(encode_entry(Fork{company | MachineSet::only(*cluster_.me)}), effects);
}

void Replica::leave(Instant now) {
  if (!leaving_since_) leaving_since_ = now;
}

void Replica::stop(Text reason) {
  closed_ = true;
  stop_reason_ = std::move(reason);
}

std::optional<MachineId> Replica::leader() const {
  const Peer& peer = cluster_.machines[cluster_.leader()];
  if (!cluster_.me) return cluster_.leader();
  if (!peer.status.leading || (cluster_.leader() != cluster_.me && !cluster_.hears(peer))) return std::nullopt;
  return cluster_.leader();
}

SeatSet Replica::awaited() const {
  SeatSet seats = match().to_play();
  if (const Status& leader = cluster_.machines[cluster_.leader()].status; leader.entries == cluster_.log.entries()) {
    seats = seats - leader.orders_in;
  }
  for (const GivenOrder& given : cluster_.self().orders) {
    if (cluster_.is_pending(given)) seats.erase(given.order.seat);
  }
  return seats;
}

void Replica::offer_seal() {
  std::optional<Seal>& offer = cluster_.self().seal;
  const bool closing =
      cluster_.self().status.leading && match().is_over() && state().seals_missing().empty() && !state().all_sealed();
  if (disowned_ || !(closing || cluster_.seal_is_due(*cluster_.me, cluster_.log.entries()))) return offer.reset();
  const std::uint32_t least = closing          ? cluster_.log.entries()
                              : leaving_since_ ? cluster_.log.entries_through(match().step())
                                               : 0;
  if (offer && offer->entries >= least && (closing || cluster_.seal_is_due(*cluster_.me, offer->entries))) return;
  offer = cluster_.log.recording().seal(identity_, *cluster_.me);
  outbox_.has_new_cargo();
}

void Replica::update_own_status() {
  Peer& self = cluster_.self();
  Status& status = self.status;
  status.entries = cluster_.log.entries();
  status.head = cluster_.log.head();
  status.forks = state().forks();
  status.vote =
      self.voted ? std::optional(Vote{self.voted->term, cluster_.log.head_with(self.voted->entry)}) : std::nullopt;
  status.hears = cluster_.those([&](const Peer& peer) { return &peer == &self || cluster_.hears(peer); });
  status.knows_builds = cluster_.those([](const Peer& peer) { return !peer.build.empty(); });
  status.leaving = leaving_since_.has_value();

  const std::optional<Request> old_request = std::exchange(self.request, std::nullopt);
  if (match().is_over()) requests_.clear();
  while (cluster_.is_voter() && !requests_.empty() && !state().check(entry_of(requests_.front())))
    requests_.pop_front();
  if (!requests_.empty()) {
    self.request =
        Request{cluster_.me ? state().machine(*cluster_.me).requests : spectator_lines_ + 1, requests_.front()};
  }
  if (self.request && self.request != old_request) outbox_.has_new_cargo();
  if (!cluster_.me) return;

  const std::optional<StateDump>& testimony = cluster_.log.testimony();
  if (testimony && testimony->repaired && state().machine(*cluster_.me).desync_step >= testimony->step)
    cluster_.log.forget_testimony();
  if (const std::uint32_t desynced = testimony ? testimony->step : 0;
      desynced != std::exchange(status.desynced_step, desynced)) {
    outbox_.has_new_cargo();
  }
  status.wants_back = !cluster_.is_voter() && !status.leaving && !state().ended() && !(disowned_ && match().is_over());
  status.orders_in = status.leading ? proposer_.orders_in(cluster_) : SeatSet();
  status.set_aside = {};
  for (const MachineId machine : state().all_machines()) {
    if (state().machine(machine).set_aside) status.set_aside.insert(machine);
  }
  offer_seal();
}

void Replica::mind_pauses(Effects& effects) {
  const Instant now = cluster_.now;
  if (cluster_.me ? Election::has_majority(cluster_) : !cluster_.in_contact().empty()) majority_at_ = now;
  paused_ = !state().ended() && (now - majority_at_ >= kAwayMs - kOutOfContactMs || deadlocked());

  if (door_to_knock_at() && now - feeder_since_ >= kOutOfContactMs) {
    MachineId next = *outbox_.feeder();
    do {
      next = (next + 1) % cluster_.machines.size();
    } while (cluster_.machines[next].endpoint.address.port == 0 && next != outbox_.feeder());
    outbox_.follow(next);
    feeder_since_ = now;
  }
  if (deadlocked() && !deadlock_reported_) {
    cluster_.log.stand_by_trial();
    if (std::optional<DesyncNote> note = note_on_deadlock(cluster_)) {
      deadlock_reported_ = true;
      effects.messages.push_back(
          i18n("The machines disagree on step %1 even after replaying the log, and neither side "
                     "has a majority. Check that all run the same version.",
                     note->step));
      effects.reports.push_back(std::move(*note));
    }
  }
  // Once the rules have ended the game, nobody can spoil the replay by leaving.
  if (cluster_.me && paused_ && match().is_over() &&
      now - majority_at_ >= kAwayMs - kOutOfContactMs + *cluster_.me * kLoneEndGapMs) {
    if (!cluster_.is_voter())
      commit(encode_entry(MembershipChange{*cluster_.me, MembershipChange::Kind::back}), effects);
    for (const MachineId machine : state().voters() - cluster_.in_contact()) {
      commit(encode_entry(MembershipChange{machine, MembershipChange::Kind::silent}), effects);
    }
  }
  paused_ = paused_ && (!cluster_.me || !match().is_over());
}

void Replica::mind_closing() {
  const Instant now = cluster_.now;
  const auto lags = [&](const Peer& peer) {
    return &peer != &cluster_.self() && !peer.parted && now - peer.heard_at < kAwayMs &&
           peer.status.entries < cluster_.log.entries();
  };
  const bool spectators_level =
      std::ranges::none_of(cluster_.spectators, [&](const auto& item) { return lags(item.second); });
  if (state().ended()) {
    if (!ended_at_) ended_at_ = now;
    const auto knows_all_ended = [&](const Peer& peer) {
      return peer.status.all_ended && peer.status.head == cluster_.log.head();
    };
    Status& own = cluster_.self().status;
    own.all_ended = cluster_.me && (cluster_.those(lags).empty() || !cluster_.those(knows_all_ended).empty());
    closed_ = closed_ || !cluster_.me || (own.all_ended && spectators_level) || now - *ended_at_ >= kFarewellMs;
  } else if (disowned_ && match().is_over() && state().voters() == MachineSet::only(*cluster_.me)) {
    stop(i18n("the replay cannot be sealed: it holds an order that this machine did not give"));
  }
  if (!leaving_since_ || closed_) return;
  const bool last_one =
      cluster_.is_voter() && state().voters().size() == 1 && !cluster_.self().seal && !match().is_over();
  const bool handed_over = (!cluster_.is_voter() || last_one) && (cluster_.those(lags) & state().voters()).empty();
  if (!cluster_.me || handed_over || paused_ || now - *leaving_since_ >= kLeaveMs) closed_ = true;
}

Instant Replica::advance(Instant now, Effects& effects) {
  cluster_.now = now;
  const Term term = cluster_.term();
  mind_pauses(effects);
  for (bool progress = !closed_; progress;) {
    update_own_status();
    election_.update(cluster_, objecting_since_);
    if (!cluster_.self().status.objects) objecting_since_.reset();
    progress = learn_what_is_final(effects);
    if (progress || !cluster_.is_voter() || state().ended()) continue;
    const std::optional<Vote> vote = cluster_.self().status.vote;
    proposer_.watch(cluster_, cluster_.self().status.leading);
    progress = cluster_.self().status.leading && propose();
    if (cluster_.leader() != cluster_.me) answer_proposal();
    update_own_status();
    progress = progress || cluster_.self().status.vote != vote;
  }
  caught_up_ = caught_up_ || (leader() && cluster_.machines[*leader()].status.entries <= cluster_.log.entries());
  mind_closing();

  if (std::exchange(journal_changed_, false) || cluster_.term() != term) effects.journal = encode_journal(journal());
  const Instant next = outbox_.send(cluster_, deadlocked(), effects.send);
  const bool ticking = cluster_.self().status.leading && match().timing().tick_ms != 0 && proposer_.tick_at() > now;
  const bool waiting_to_speak = cluster_.self().status.leading && cluster_.self().request;
  return std::min({next, ticking ? proposer_.tick_at() : next, waiting_to_speak ? now + kResendMs : next});
}

}  // namespace ludo
