#include "net/consensus/replica.h"

#include <algorithm>

#include "net/consensus/desync_report.h"
#include "net/face_down/proposals.h"
#include "replays/face_down/draw.h"

namespace ludo {
namespace {

constexpr int kObjectionMs = 1000;

ClusterState first_cluster_state(Instant now, Replica::Start& start) {
  const std::optional<MachineId> me = start.state.header().machine_with(start.identity.key());
  start.state.learn(own_cards(start.state.header(), start.state.match(), start.identity));
  ClusterState cluster{ReplicatedLog(std::move(start.state), me.value_or(kMachinesMax) + 1), me};
  for (const Machine& machine : cluster.log.header().machines) cluster.machines.push_back({.endpoint = {machine.key}});
  cluster.self().build = start.build;
  cluster.now = now;
  return cluster;
}

/// Returns whether that changed it.
template <class T>
bool assign(T& copy, const T& value) {
  if (copy == value) return false;
  copy = value;
  return true;
}

}  // namespace

Replica::Replica(Instant now, Start start)
    : cluster_(first_cluster_state(now, start)),
      identity_(start.identity),
      election_(now, start.saved.journal ? start.saved.journal->term : 0, start.from_lobby),
      proposer_(now),
      input_(start.from_lobby),
      lifecycle_(now),
      watchdog_(now),
      outbox_(now, start.run) {
  if (cluster_.me && state().header().is_face_down()) contributor_.emplace(state(), identity_);
  restore(start.saved);
  cluster_.turning_point = cluster_.log.entries();
  cluster_.turning_point_at = now;
  if (start.injected_desync) cluster_.log.arm(*start.injected_desync);
  publish();
}

void Replica::restore(const Saved& saved) {
  for (const Entry& entry : saved.entries) {
    if (!cluster_.log.append(encode_entry(entry))) {
      return lifecycle_.stop(i18n("the saved game does not hold after step %1", match().step()));
    }
  }
  if (!saved.journal) return;
  const HardState& journal = *saved.journal;
  for (std::size_t i = 0; i < std::min(journal.addresses.size(), cluster_.machines.size()); ++i) {
    cluster_.machines[i].endpoint.address = journal.addresses[i];
  }
  input_.restore(cluster_, journal);
  if (journal.voted && journal.voted->index == cluster_.log.entries()) paxos_ = Paxos(journal.voted);
}

Bytes Replica::hard_state() const {
  HardState saved{election_.term(), cluster_.log.entries(), paxos_.voted()};
  input_.save(saved);
  for (const Peer& peer : cluster_.machines) saved.addresses.push_back(peer.endpoint.address);
  return encode_hard_state(saved);
}

Result<void> Replica::inherit(std::span<const Step> steps, Effects& effects) {
  for (const Step& step : steps) {
    if (!commit(encode_entry(step), effects)) return Error("step %1 does not hold", match().step() + 1);
  }
  return {};
}

void Replica::learn_address(const Endpoint& machine) {
  if (const std::optional<MachineId> id = cluster_.log.header().machine_with(machine.key)) {
    cluster_.machines[*id].endpoint.address = machine.address;
    if (!cluster_.me) outbox_.follow(*id);
  }
}

void Replica::receive(Instant now, const Endpoint& from, RunReplaced notice) {
  if (notice.run == outbox_.run() && cluster_.log.header().machine_with(from.key)) lifecycle_.hear_replaced(now);
}

void Replica::receive(Instant now, const Endpoint& from, PeerMessage message, Effects& effects) {
  cluster_.now = now;
  Peer* const peer = closed() ? nullptr : inbox_.take_status(cluster_, outbox_, from, message, effects);
  if (peer == nullptr) return;
  Payload& payload = message.payload;
  const std::optional<MachineId> machine = cluster_.log.header().machine_with(from.key);
  if (!machine) {
    const bool is_new = payload.request && payload.request->number > peer->chat_number;
    const Chat* const chat = is_new ? std::get_if<Chat>(&payload.request->body) : nullptr;
    if (chat != nullptr && input_.say(cluster_, chat->text, peer->spectator_name))
      peer->chat_number = payload.request->number;
    return;
  }
  if (!cluster_.me) input_.acknowledge_chat(message.chat_number);
  if (peer->on_other_fork) return;
  const std::uint32_t entries = cluster_.log.entries();
  if (payload.entries) take_entries(*payload.entries, effects);
  if (cluster_.log.entries() > entries) outbox_.owe_reply(from.key);
  if (cluster_.me && peer->status.leading && peer->status.set_aside.contains(*cluster_.me)) {
    lifecycle_.hear_evicted(cluster_, std::move(payload.note), effects);
  }
  inbox_.take_payload(cluster_, outbox_, *machine, std::move(payload), effects);
}

void Replica::take_entries(const CommittedEntries& batch, Effects& effects) {
  ReplicatedLog& log = cluster_.log;
  if (!log.starts_with(batch.first, batch.head_before)) return;
  std::uint32_t index = batch.first;
  for (const Bytes& entry : batch.entries) {
    if (index++ < log.entries()) {
      if (log.recording().payload(index - 1) != entry) return;
      continue;
    }
    const ReplicatedLog::Fit fit = log.try_entry(entry);
    if (fit == ReplicatedLog::Fit::differs) log.stand_by_pending();
    if (fit == ReplicatedLog::Fit::differs && !cluster_.me) {
      lifecycle_.stop(i18n("this machine computes step %1 differently from the players' machines", match().step() + 1));
    }
    if (fit != ReplicatedLog::Fit::fits) return;
    const Fork* const fork = std::get_if<Fork>(&log.tried());
    if (fork != nullptr && !lifecycle_.may_follow(cluster_, *fork)) return;
    // Only a machine that has lost its majority ends the match without another's secret. A cheat would like to.
    if (cluster_.me && skips_secret(state(), log.tried()) && cluster_.has_majority()) return;
    commit(entry, effects);
  }
}

bool Replica::commit(ByteView entry, Effects& effects) {
  if (cluster_.log.try_entry(entry) != ReplicatedLog::Fit::fits) return false;
  if (!input_.disowned() && input_.is_forged(cluster_, cluster_.log.tried())) {
    input_.disown();
    must_save_ = true;
    effects.messages.push_back(
        i18n("Step %1 holds an order in your name that you did not give. This machine will not seal the replay.",
             match().step() + 1));
  }
  const Entry& added = effects.entries.emplace_back(*cluster_.log.append(entry));
  if (const DesyncNote* const note = std::get_if<DesyncNote>(&added)) {
    outbox_.remember_note(*note);
    effects.reports.push_back(*note);
  }
  if (std::holds_alternative<Fork>(added)) lifecycle_.saw_fork(cluster_.now);
  if (!std::holds_alternative<Chat>(added) && !std::holds_alternative<SeatChange>(added) &&
      !std::holds_alternative<Seal>(added)) {
    cluster_.turning_point = cluster_.log.entries();
    cluster_.turning_point_at = cluster_.now;
  }
  cluster_.pool.prune(state());
  input_.saw(cluster_, added);
  proposer_.saw(cluster_, added);
  paxos_.start_over();
  deadlock_reported_ = false;
  return true;
}

SeatSet Replica::seats_to_order() const {
  const bool awaits_audit = state().deal() && contributor_ && !state().deal()->audit() &&
                            (state().deal()->is_called() || contributor_->is_usurped(state()));
  return lifecycle_.leaving() || closed() || awaits_audit ? SeatSet() : input_.seats_to_order(cluster_);
}

Result<void> Replica::give_order(Seat seat, Origin origin, Bytes order) {
  if (lifecycle_.leaving() || closed()) return Error("it is not your turn");
  LUDO_TRY(input_.give_order(cluster_, {seat, origin, std::move(order)}));
  must_save_ = true;
  return {};
}

bool Replica::stand_in_now() {
  const SeatSet seats = seats_without_player(state());
  proposer_.waive_wait(cluster_);
  for (const Seat seat : seats) change_seat({.seat = seat});
  return !state().deal() || !state().deal()->hides_cards_of(seats) || state().voters().size() == 1;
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
  for (const GivenOrder& given : input_.orders()) {
    if (cluster_.is_pending(given)) seats.erase(given.order.seat);
  }
  return seats;
}

void Replica::offer_seal() {
  const ReplicatedLog& log = cluster_.log;
  std::optional<Seal>& offer = cluster_.self().seal;
  const bool closing =
      election_.leading() && match().is_over() && state().seals_missing().empty() && !state().all_sealed();
  if (input_.disowned() || !(closing || cluster_.seal_is_due(*cluster_.me, log.entries()))) return offer.reset();
  const std::uint32_t least = closing ? log.entries() : lifecycle_.leaving() ? log.entries_through(match().step()) : 0;
  if (offer && offer->entries >= least && (closing || cluster_.seal_is_due(*cluster_.me, offer->entries))) return;
  cluster_.self().sound_seal = offer = log.recording().seal(identity_, *cluster_.me);
  outbox_.has_new_payload();
}

void Replica::publish() {
  ReplicatedLog& log = cluster_.log;
  Peer& self = cluster_.self();
  Status& status = self.status;
  const std::optional<Proposal>& voted = paxos_.voted();
  if (assign(self.voted, voted) && voted) must_save_ = true;
  if (assign(status.term, election_.term())) must_save_ = true;
  status.entries = log.entries();
  status.head = log.head();
  status.forks = state().forks();
  status.vote = voted ? std::optional(Vote{voted->term, log.head_with(voted->entry)}) : std::nullopt;
  status.objects = paxos_.objecting_since(status.term).has_value();
  status.hears = cluster_.those([&](const Peer& peer) { return &peer == &self || cluster_.hears(peer); });
  status.knows_builds = cluster_.those([](const Peer& peer) { return !peer.build.empty(); });
  status.leading = election_.leading();
  status.suspects = election_.suspects();
  status.leaving = lifecycle_.leaving();
  status.all_ended = lifecycle_.all_ended();
  if (assign(self.orders, input_.orders()) && !self.orders.empty()) outbox_.has_new_payload();
  if (assign(self.request, input_.next_request(cluster_)) && self.request) outbox_.has_new_payload();
  if (!cluster_.me) return;

  const std::optional<StateDump>& dump = log.state_dump();
  if (dump && dump->repaired && state().machine(*cluster_.me).desync_step >= dump->step) log.forget_state_dump();
  if (assign(status.desynced_step, dump ? dump->step : 0)) outbox_.has_new_payload();
  status.wants_back =
      !cluster_.is_voter() && !status.leaving && !state().ended() && !(input_.disowned() && match().is_over()) &&
      !(contributor_ &&
        (contributor_->cannot_open(cluster_) || (dump && state().machine(*cluster_.me).desyncs > kDesyncsMax)));
  status.orders_in = status.leading ? orders_in(cluster_) : SeatSet();
  status.set_aside = state().set_aside();
  status.accuses = status.leading && contributor_ ? proposer_.accused(cluster_) : MachineSet();
  offer_seal();
}

void Replica::report_deadlock(Effects& effects) {
  cluster_.log.stand_by_pending();
  std::optional<DesyncNote> note = note_on_deadlock(cluster_);
  if (!note) return;
  deadlock_reported_ = true;
  effects.messages.push_back(
      i18n("The machines disagree on step %1 even after replaying the log, and neither side has a majority. Check "
           "that all run the same version.",
           note->step));
  effects.reports.push_back(std::move(*note));
}

bool Replica::lead() {
  const Paxos::Lead lead = paxos_.lead(cluster_, [&] {
    Inbox::screen(cluster_, outbox_);
    return proposer_.next_entry(cluster_);
  });
  if (lead == Paxos::Lead::needs_new_term) election_.open_term(cluster_, election_.term());
  return lead != Paxos::Lead::waiting;
}

bool Replica::take_turn(Effects& effects) {
  publish();
  if (contributor_) {
    Inbox::fill_pool(cluster_);
    watchdog_.update(cluster_);
  }
  const auto elected = [&] { return std::tuple(election_.term(), election_.leading(), election_.suspects()); };
  const auto before = elected();
  const std::optional<Instant> objecting = paxos_.objecting_since(election_.term());
  election_.update(cluster_, (objecting && cluster_.now - *objecting >= kObjectionMs) ||
                                 (contributor_ && watchdog_.distrusts_leader(cluster_)));
  if (elected() != before) publish();

  if (paxos_.is_decided(cluster_) && commit(Bytes(paxos_.voted()->entry), effects)) return true;
  if (state().ended()) return false;
  if (contributor_ && contributor_->contribute(cluster_, watchdog_, proposer_.overdue(cluster_)))
    outbox_.has_new_payload();
  if (!cluster_.is_voter()) return false;
  proposer_.watch(cluster_, watchdog_.withholders(cluster_));
  if (cluster_.leader() == cluster_.me) return election_.leading() && lead();
  return paxos_.answer(cluster_, [&](const Entry& entry) {
    return !input_.is_forged(cluster_, entry) && !skips_secret(state(), entry);
  });
}

Instant Replica::advance(Instant now, Effects& effects) {
  cluster_.now = now;
  if (ticks_held_) proposer_.start_tick_again(cluster_);
  const bool deadlocked = paxos_.deadlocked(now);
  if (deadlocked && !deadlock_reported_) report_deadlock(effects);
  while (const std::optional<Entry> entry =
             lifecycle_.update_pause(cluster_, deadlocked, watchdog_.stallers(cluster_))) {
    if (!commit(encode_entry(*entry), effects)) break;
  }
  while (!closed() && take_turn(effects)) {
  }
  const bool level_with_leader = leader() && cluster_.machines[*leader()].status.entries <= cluster_.log.entries();
  if (level_with_leader || (contributor_ && cluster_.is_majority(cluster_.level(cluster_.log.entries()))))
    input_.set_caught_up();
  if (input_.disowned() && match().is_over() && !state().ended() &&
      state().voters() == MachineSet::only(*cluster_.me)) {
    lifecycle_.stop(i18n("the replay cannot be sealed: it holds an order that this machine did not give"));
  }
  lifecycle_.update_closing(cluster_);
  publish();

  must_save_ = inbox_.take_address_change() || must_save_;
  if (std::exchange(must_save_, false)) effects.journal = hard_state();
  const Instant next = outbox_.send(cluster_, paxos_.deadlocked(now), effects.send);
  const bool ticking = election_.leading() && match().timing().tick_ms != 0 && proposer_.tick_at() > now;
  const bool waiting_to_speak = election_.leading() && cluster_.self().request;
  return std::min({next, ticking ? proposer_.tick_at() : next, waiting_to_speak ? now + kResendMs : next});
}

}  // namespace ludo
