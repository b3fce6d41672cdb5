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
  return MatchState(std::make_shared<const Header>(std::move(header)), std::move(*match));
}

MatchState::MatchState(std::shared_ptr<const Header> header, std::unique_ptr<AnyMatch> match)
    : header_(std::move(header)),
      match_(std::move(match)),
      seats_(header_->seats.size()),
      machines_(header_->machines.size()),
      voters_(all_machines()) {}

Result<void> MatchState::check(const Entry& entry) const {
  return check_entry(*this, entry);
}

Result<void> MatchState::play(std::span<const SeatOrder> orders) {
  LUDO_TRY(check_origins(*this, orders));
  LUDO_TRY(match_.pointer->apply(orders));
  for (const SeatOrder& order : orders) {
    if (order.origin != Origin::idle) seats_[order.seat].acted_step = match().step();
  }
  entries_to_seal_ = entries_to_last_step_ = ++entries_;
  return {};
}

Result<void> MatchState::apply(const Entry& entry) {
  if (const Step* const step = std::get_if<Step>(&entry)) {
    LUDO_TRY(play(step->orders));
    if (const Hash hash = match().hash(); hash != step->hash) {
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
  if (change.kind != MembershipChange::Kind::back) return voters_.erase(change.machine);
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
  demote(standings, replaced);
  if (!match().is_over()) return standings;
  return with_outcomes(std::move(standings), replaced | match().resigned());
}

}  // namespace ludo
