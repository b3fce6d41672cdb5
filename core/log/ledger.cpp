#include "core/log/ledger.h"

#include <algorithm>

#include "core/registry.h"

namespace ludo {

Result<Ledger> Ledger::open(Header header) {
  const Result<const Game*> game = find_rules(header.setup);
  LUDO_TRY(game);
  Result<std::unique_ptr<AnyMatch>> match = (*game)->start(header.setup);
  LUDO_TRY(match);
  return Ledger(std::make_shared<const Header>(std::move(header)), std::move(*match));
}

Ledger::Ledger(std::shared_ptr<const Header> header, std::unique_ptr<AnyMatch> match)
    : header_(std::move(header)),
      match_(std::move(match)),
      seats_(header_->seats.size()),
      machines_(header_->machines.size()),
      voters_(all_machines()) {}

Result<void> Ledger::play(std::span<const SeatOrder> orders) {
  LUDO_TRY(check_origins(orders));
  LUDO_TRY(match_.pointer->apply(orders));
  for (const SeatOrder& order : orders) {
    if (order.origin != Origin::idle) seats_[order.seat].acted_step = match().step();
  }
  entries_to_seal_ = entries_to_last_step_ = ++entries_;
  return {};
}

Result<void> Ledger::apply(const Entry& entry) {
  if (const Step* const step = std::get_if<Step>(&entry)) {
    LUDO_TRY(play(step->orders));
    if (const Hash hash = match().hash(); hash != step->hash) {
      return refuse("the state's hash is %1, but the log says %2", to_string(hash), to_string(step->hash));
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
        for (const MachineId machine : fork.kept - voters_) record(Presence{machine, Presence::Kind::back});
        voters_ = fork.kept;
        ++forks_;
      },
      [&](const End&) { ended_ = true; }, [&](const auto& body) { record(body); });
  return {};
}

void Ledger::record(const Presence& presence) {
  machines_[presence.machine].set_aside = presence.kind == Presence::Kind::set_aside;
  if (presence.kind != Presence::Kind::back) return voters_.erase(presence.machine);
  voters_.insert(presence.machine);
  for (const Seat seat : header_->seats_of(presence.machine)) seats_[seat].stand_in = false;
}

void Ledger::record(const SeatChange& change) {
  ++machines_[change.by].requests;
  SeatRecord& seat = seats_[change.seat];
  if (change.kind == SeatChange::Kind::stand_in) seat.stand_in = true;
  if (change.kind == SeatChange::Kind::resigned) seat.resigned = true;
  if (change.kind == SeatChange::Kind::fault) {
    seat.fault = change.fault;
    seat.fault_reason = change.reason;
  }
}

void Ledger::record(const DesyncNote& note) {
  for (const MachineId machine : note.minority) {
    ++machines_[machine].desyncs;
    machines_[machine].desync_step = note.step;
  }
}

MachineSet Ledger::seals_missing() const {
  MachineSet missing;
  for (const MachineId machine : voters_) {
    if (machines_[machine].sealed_entries < entries_to_last_step_) missing.insert(machine);
  }
  return missing;
}

bool Ledger::all_sealed() const {
  return std::ranges::max(machines_, {}, &MachineRecord::sealed_entries).sealed_entries >= entries_to_seal_;
}

std::vector<Standing> Ledger::standings() const {
  std::vector<Standing> standings = match().standings();
  SeatSet failed;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].fault) failed.insert(static_cast<int>(seat));
  }
  if (failed.empty()) return standings;

  const std::vector<Standing> by_rules = standings;
  const SeatSet sound = SeatSet::first(match().seats()) - failed;
  const auto ahead = [&](SeatSet among, Seat seat) {
    int count = 0;
    for (const Seat other : among) count += by_rules[other].rank < by_rules[seat].rank ? 1 : 0;
    return count;
  };
  // Sound seats move up past failed ones, but never past each other or a place that no seat holds.
  int last_sound_rank = sound.size();
  for (const Seat seat : sound) {
    int& rank = standings[seat].rank;
    rank = std::min(rank, std::max(rank - ahead(failed, seat), 1 + ahead(sound, seat)));
    last_sound_rank = std::max(last_sound_rank, rank);
  }
  for (const Seat seat : failed) {
    standings[seat].rank = std::max(by_rules[seat].rank, last_sound_rank + 1 + ahead(failed, seat));
  }
  return standings;
}

}  // namespace ludo
