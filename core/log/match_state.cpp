#include "core/log/match_state.h"

#include <algorithm>

#include "core/log/entry_checks.h"
#include "core/rules/registry.h"

namespace ludo {

Result<MatchState> MatchState::open(Header header) {
  const Result<const Game*> game = find_rules(header.setup);
  LUDO_TRY(game);
  Result<std::unique_ptr<AnyMatch>> match = (*game)->start(header.setup);
  LUDO_TRY(match);
  if (!header.deal.empty()) {
    const Bytes whole_deck = Deal(**match, 0).cards({});
    if (!std::ranges::is_permutation(header.deal, whole_deck)) return Error("the deal is not the game's deck");
    match = (*match)->dealt(header.deal);
  }
  return MatchState(std::make_shared<const Header>(std::move(header)), std::move(*match));
}

MatchState::MatchState(std::shared_ptr<const Header> header, std::unique_ptr<AnyMatch> match)
    : header_(std::move(header)),
      match_(std::move(match)),
      seats_(header_->seats.size()),
      machines_(header_->machines.size()),
      voters_(all_machines()) {
  if (!header_->is_face_down() || !public_match().game().traits.deals) return;
  deal_.emplace(public_match(), header_->setup.seed);
  deal_again();
}

void MatchState::keep_events(bool keep) {
  keep_events_ = keep;
  match_.pointer->keep_events(keep);
  if (informed_.pointer) informed_.pointer->keep_events(keep);
}

void MatchState::learn(Bytes known_cards) {
  known_cards_ = std::move(known_cards);
  if (deal_) deal_again();
}

void MatchState::deal_again() {
  match_.pointer = deal_->match({}, keep_events_);
  informed_.pointer = known_cards_.empty() ? nullptr : deal_->match(known_cards_, keep_events_);
}

const Pledge* MatchState::pledge_of(MachineId machine) const {
  if (!lock_) return nullptr;
  const auto found = std::ranges::find(lock_->pledges, machine, &Pledge::machine);
  return found == lock_->pledges.end() ? nullptr : &*found;
}

Result<void> MatchState::check(const Entry& entry) const {
  return check_entry(*this, entry);
}

Result<void> MatchState::play_face_down(std::span<const SeatOrder> orders, const StepProof& proof) {
  if (deal_) {
    Deal next = *deal_;
    for (const SignedOrder& given : proof.orders) LUDO_TRY(next.show(given));
    LUDO_TRY(next.match()->apply(orders));
    next.add_step(orders);
    deal_ = std::move(next);
    deal_again();
    return {};
  }
  LUDO_TRY(play_step(*match_.pointer, orders, proof));
  if (!lock_) return match().has_rolled() ? Error("the step rolls dice that were not locked") : Result<void>();
  for (const Pledge& pledge : lock_->pledges) {
    if (std::ranges::count(proof.openings, pledge.machine, &Opening::machine) == 0)
      ++machines_[pledge.machine].withheld;
  }
  lock_.reset();
  return {};
}

Result<void> MatchState::play(std::span<const SeatOrder> orders, const StepProof& proof) {
  LUDO_TRY(check_step(*this, orders, proof));
  LUDO_TRY(header_->is_face_down() ? play_face_down(orders, proof) : play_step(*match_.pointer, orders, proof));
  for (const SeatOrder& order : orders) {
    if (order.origin != Origin::idle) seats_[order.seat].acted_step = match().step();
  }
  entries_to_seal_ = entries_to_last_step_ = ++entries_;
  return {};
}

Result<void> MatchState::apply(const Entry& entry) {
  if (const Step* const step = std::get_if<Step>(&entry)) {
    LUDO_TRY(play(step->orders, step->proof));
    if (const Hash hash = public_match().hash(); hash != step->hash) {
      return Error("the state's hash is %1, but the log says %2", to_string(hash), to_string(step->hash));
    }
    return {};
  }
  LUDO_TRY(check(entry));
  ++entries_;
  if (!std::holds_alternative<Seal>(entry) && !std::holds_alternative<End>(entry)) entries_to_seal_ = entries_;
  visit_with(
      entry, [](const Step&) {}, [&](const Chat& chat) { ++machines_[chat.by].requests; },
      [&](const Seal& seal) { machines_[seal.machine].sealed_entries = seal.entries; },
      [&](const Fork& fork) {
        for (const MachineId machine : fork.kept - voters_)
          record(MembershipChange{machine, MembershipChange::Kind::back});
        voters_ = fork.kept;
        ++forks_;
      },
      [&](const End&) { ended_ = true; }, [&](const auto& body) { record(body); });
  return {};
}

void MatchState::record(const MembershipChange& change) {
  set_aside_.erase(change.machine);
  if (change.kind == MembershipChange::Kind::set_aside) set_aside_.insert(change.machine);
  if (change.kind != MembershipChange::Kind::back) {
    ++machines_[change.machine].absences;
    return voters_.erase(change.machine);
  }
  voters_.insert(change.machine);
  for (const Seat seat : header_->seats_of(change.machine)) seats_[seat].stand_in = false;
}

void MatchState::record(const SeatChange& change) {
  ++machines_[change.by].requests;
  SeatRecord& seat = seats_[change.seat];
  if (change.kind == SeatChange::Kind::stand_in) seat.stand_in = true;
  if (change.kind == SeatChange::Kind::resigned) seat.resigned = true;
  if (change.kind == SeatChange::Kind::fault) {
    seat.fault = change.fault;
    seat.fault_reason = *Text::unpack(change.reason);
  }
}

void MatchState::record(const DesyncNote& note) {
  for (const MachineId machine : note.minority) {
    ++machines_[machine].desyncs;
    machines_[machine].desync_step = note.step;
  }
}

void MatchState::record(const Lock& lock) {
  lock_ = std::make_shared<const Lock>(lock);
  stood_in_at_lock_ = {};
  for (const Seat seat : match().to_play()) {
    if (bot_stands_in(seat)) stood_in_at_lock_.insert(seat);
  }
}

void MatchState::record(const Exposure& exposure) {
  deal_->record(exposure);
  cheats_ = cheats_ | exposure.cheats;
  deal_again();
}

MachineSet MatchState::seals_missing() const {
  MachineSet missing;
  for (const MachineId machine : voters_) {
    if (machines_[machine].sealed_entries < entries_to_last_step_) missing.insert(machine);
  }
  return missing;
}

bool MatchState::all_sealed() const {
  return std::ranges::max(machines_, {}, &MachineRecord::sealed_entries).sealed_entries >= entries_to_seal_;
}

std::vector<Standing> MatchState::standings() const {
  std::vector<Standing> standings = match().standings();
  SeatSet replaced;  // The rules rank these by what a bot did for them.
  for (const Seat seat : SeatSet::first(match().seats())) {
    if (seats_[seat].fault || seats_[seat].resigned) replaced.insert(seat);
  }
  for (const MachineId machine : cheats_) replaced = replaced | header_->seats_of(machine);
  if (keeps_secrets() && match().game().traits.has_fog()) {
    for (Standing& standing : standings) standing = {.side = standing.side};
  }
  for (const Seat seat : replaced | match().resigned()) standings[seat].setback.reset();
  demote(standings, replaced);
  if (!match().is_over()) return standings;
  return with_outcomes(std::move(standings), replaced | match().resigned());
}

}  // namespace ludo
