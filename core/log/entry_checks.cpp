// Which entries may follow a log.

#include <algorithm>

#include "core/log/match_state.h"

namespace ludo {
namespace {

// Far more than a table writes. Without them, a file could take thirty times its size in memory.
constexpr std::uint32_t kEntriesBesidesStepsMax = 1'000'000;
constexpr std::uint32_t kNotesPerMachineMax = 128;

bool is_short_line(std::string_view text) {
  return text.size() <= kReasonBytesMax && is_plain_line(text);
}

}  // namespace

Result<void> MatchState::check(const Entry& entry) const {
  if (ended_) return Error("the log has ended");
  if (entries_ - match().step() >= kEntriesBesidesStepsMax && !std::holds_alternative<Step>(entry)) {
    return Error("a log may hold at most %1 entries besides its steps", kEntriesBesidesStepsMax);
  }
  return std::visit([&](const auto& body) { return check_body(body); }, entry);
}

Result<void> MatchState::check_origins(std::span<const SeatOrder> orders) const {
  const bool inheriting = header_->parent && match().step() < header_->parent->steps;
  for (const SeatOrder& order : orders) {
    if (order.seat >= seats_.size()) return Error("there is no seat %1", order.seat);
    bool fits = inheriting == (order.origin == Origin::inherited);
    if (order.origin == Origin::idle) {
      fits = fits && match().timing().tick_ms != 0 && match().to_play().contains(order.seat) &&
             order.order == match().timeout_order(order.seat);
    } else if (order.origin == Origin::stand_in) {
      fits = fits && bot_stands_in(order.seat);
    } else if (!inheriting) {
      fits = fits && !bot_stands_in(order.seat) && voters_.contains(header_->seats[order.seat].machine);
    }
    if (!fits) return Error("the order of %1 does not come from whoever holds the seat", SeatName{order.seat});
  }
  return {};
}

Result<void> MatchState::check_body(const MembershipChange& presence) const {
  if (!all_machines().contains(presence.machine)) return Error("there is no machine %1", presence.machine);
  if (voters_.contains(presence.machine) == (presence.kind == MembershipChange::Kind::back)) {
    return Error("a machine comes back without having left, or leaves twice");
  }
  if (voters_ == MachineSet::only(presence.machine)) return Error("the last machine cannot be marked away");
  return {};
}

Result<void> MatchState::check_body(const SeatChange& change) const {
  if (match().is_over()) return Error("the game is over");
  if (change.seat >= seats_.size()) return Error("there is no seat %1", change.seat);
  if (!voters_.contains(change.by)) return Error("a machine that is away cannot change a seat");
  if (change.reason.size() > kReasonBytesMax || !Text::unpack(change.reason)) {
    return Error("a reason is one line of at most %1 bytes", kReasonBytesMax);
  }
  if (bot_stands_in(change.seat)) return Error("a bot already plays for %1", SeatName{change.seat});

  const MachineId holder = header_->seats[change.seat].machine;
  if (change.kind == SeatChange::Kind::stand_in) {
    if (voters_.contains(holder)) return Error("%1 is not away", SeatName{change.seat});
  } else if (change.by != holder) {
    return Error("the seat of %1 belongs to another machine", SeatName{change.seat});
  } else if (seats_[change.seat].fault) {
    return Error("the program of %1 has already failed", SeatName{change.seat});
  }
  return {};
}

Result<void> MatchState::check_body(const Chat& chat) const {
  if (match().is_over()) return Error("the game is over");
  if (!voters_.contains(chat.by)) return Error("a machine that is away cannot chat");
  if (!chat.spectator.empty()) LUDO_TRY(check_name(chat.spectator));
  return check_chat(chat.text);
}

Result<void> MatchState::check_body(const DesyncNote& note) const {
  const auto sound_witness = [&](const MachineHash& witness) {
    return all_machines().contains(witness.machine) && is_short_line(witness.build);
  };
  const auto sound_field = [&](const FieldDifference& field) {
    return is_short_line(field.path) && field.values.size() == note.witnesses.size() &&
           std::ranges::all_of(field.values, is_short_line);
  };
  const bool sound = note.step <= match().step() && !note.minority.empty() &&
                     all_machines().contains_all(note.minority) && note.minority.contains_all(note.repaired) &&
                     note.orders.size() <= kSeatsMax && note.witnesses.size() <= kMachinesMax &&
                     note.fields.size() <= kDesyncFieldsMax && std::ranges::all_of(note.orders, is_short_line) &&
                     std::ranges::all_of(note.witnesses, sound_witness) &&
                     std::ranges::all_of(note.fields, sound_field);
  if (!sound) return Error("a desync note is malformed");
  for (const MachineId machine : note.minority) {
    if (machines_[machine].desyncs < kNotesPerMachineMax) continue;
    return Error("a log may hold at most %1 desync notes about one machine", kNotesPerMachineMax);
  }
  return {};
}

Result<void> MatchState::check_body(const Seal& seal) const {
  if (!all_machines().contains(seal.machine)) return Error("there is no machine %1", seal.machine);
  if (seal.entries > entries_ || seal.entries <= machines_[seal.machine].sealed_entries) {
    return Error("a seal of %1 is out of place", header_->machines[seal.machine].name);
  }
  return {};
}

Result<void> MatchState::check_body(const Fork& fork) const {
  if (fork.kept.empty() || !all_machines().contains_all(fork.kept))
    return Error("a fork names no machine of the match");
  return {};
}

Result<void> MatchState::check_body(const End& /*end*/) const {
  if (!match().is_over()) return Error("the log ends before the game does");
  if (!seals_missing().empty()) {
    return Error("the end is not sealed by %1", join(header_->names_of(seals_missing()), ", "));
  }
  if (!all_sealed()) return Error("no seal covers the last entries");
  return {};
}

}  // namespace ludo
