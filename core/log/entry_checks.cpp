#include "core/log/entry_checks.h"

#include <algorithm>

namespace ludo {
namespace {

// Far more than a table writes. Without them, a file could take thirty times its size in memory.
constexpr std::uint32_t kEntriesBesidesStepsMax = 1'000'000;
constexpr std::uint32_t kNotesPerMachineMax = 128;

Error out_of_place() {
  return Error("that has no place in this match");
}

bool is_short_line(std::string_view text) {
  return is_plain_line(text, kReasonBytesMax);
}

Result<void> check_body(const MatchState& state, const Step& step) {
  return check_step(state, step.orders, step.proof);
}

Result<void> check_body(const MatchState& state, const MembershipChange& change) {
  if (!state.all_machines().contains(change.machine)) return Error("there is no machine %1", change.machine);
  if (state.voters().contains(change.machine) == (change.kind == MembershipChange::Kind::back)) {
    return Error("a machine comes back without having left, or leaves twice");
  }
  if (!change.proof.empty() && !state.header().is_face_down()) return out_of_place();
  const bool withholds = change.kind != MembershipChange::Kind::back && state.pledge_of(change.machine) != nullptr;
  if (change.kind != MembershipChange::Kind::set_aside &&
      withholds != (change.kind == MembershipChange::Kind::withheld)) {
    return Error("the log must say whether a machine that goes away has opened its pledge");
  }
  if (state.voters() == MachineSet::only(change.machine)) return Error("the last machine cannot be marked away");
  return {};
}

Result<void> check_body(const MatchState& state, const SeatChange& change) {
  if (state.match().is_over()) return Error("the game is over");
  if (change.seat >= state.header().seats.size()) return Error("there is no seat %1", change.seat);
  if (!state.voters().contains(change.by)) return Error("a machine that is away cannot change a seat");
  if (change.reason.size() > kReasonBytesMax || !Text::unpack(change.reason)) {
    return Error("a reason is one line of at most %1 bytes", kReasonBytesMax);
  }
  if (state.bot_stands_in(change.seat)) return Error("a bot already plays for %1", SeatName{change.seat});

  if (!change.proof.empty() && !state.header().is_face_down()) return out_of_place();
  const bool forgives = change.kind == SeatChange::Kind::took_back || change.kind == SeatChange::Kind::paused;
  if (forgives && (state.header().machines.size() > 1 || state.header().format < 2)) return out_of_place();
  const bool needs_hand = change.kind == SeatChange::Kind::stand_in || change.kind == SeatChange::Kind::resigned;
  if (needs_hand && state.deal() && state.deal()->hides_cards_of(SeatSet::only(change.seat))) {
    return Error("a bot cannot play for %1 while that hand is face down", SeatName{change.seat});
  }

  const MachineId holder = state.header().seats[change.seat].machine;
  if (change.kind == SeatChange::Kind::stand_in) {
    if (state.voters().contains(holder)) return Error("%1 is not away", SeatName{change.seat});
  } else if (change.by != holder) {
    return Error("the seat of %1 belongs to another machine", SeatName{change.seat});
  } else if (state.seat(change.seat).fault) {
    return Error("the program of %1 has already failed", SeatName{change.seat});
  }
  return {};
}

Result<void> check_body(const MatchState& state, const Chat& chat) {
  if (state.match().is_over()) return Error("the game is over");
  if (!state.voters().contains(chat.by)) return Error("a machine that is away cannot chat");
  if (!chat.proof.empty() && !state.header().is_face_down()) return out_of_place();
  if (!chat.spectator.empty()) LUDO_TRY(check_name(chat.spectator));
  return check_chat(chat.text);
}

Result<void> check_body(const MatchState& state, const DesyncNote& note) {
  const auto sound_hash = [&](const MachineHash& reported) {
    return state.all_machines().contains(reported.machine) && is_short_line(reported.build);
  };
  const auto sound_field = [&](const FieldDifference& field) {
    return is_short_line(field.path) && field.values.size() == note.hashes.size() &&
           std::ranges::all_of(field.values, is_short_line);
  };
  const bool sound = note.step <= state.match().step() && !note.minority.empty() &&
                     state.all_machines().contains_all(note.minority) && note.minority.contains_all(note.repaired) &&
                     note.orders.size() <= kSeatsMax && note.hashes.size() <= kMachinesMax &&
                     note.fields.size() <= kDesyncFieldsMax && std::ranges::all_of(note.orders, is_short_line) &&
                     std::ranges::all_of(note.hashes, sound_hash) && std::ranges::all_of(note.fields, sound_field);
  if (!sound) return Error("a desync note is malformed");
  for (const MachineId machine : note.minority) {
    if (state.machine(machine).desyncs < kNotesPerMachineMax) continue;
    return Error("a log may hold at most %1 desync notes about one machine", kNotesPerMachineMax);
  }
  return {};
}

Result<void> check_body(const MatchState& state, const Seal& seal) {
  if (!state.all_machines().contains(seal.machine)) return Error("there is no machine %1", seal.machine);
  if (seal.entries > state.entries() || seal.entries <= state.machine(seal.machine).sealed_entries) {
    return Error("a seal of %1 is out of place", state.header().machines[seal.machine].name);
  }
  return {};
}

Result<void> check_body(const MatchState& state, const Fork& fork) {
  if (fork.kept.empty() || !state.all_machines().contains_all(fork.kept))
    return Error("a fork names no machine of the match");
  return {};
}

Result<void> check_body(const MatchState& state, const Lock& /*lock*/) {
  if (!state.header().is_face_down() || state.deal()) return out_of_place();
  if (state.match().is_over()) return Error("the game is over");
  return state.lock() == nullptr ? Result<void>() : Error("the step is locked already");
}

Result<void> check_body(const MatchState& state, const Disclosure& disclosure) {
  if (!state.deal() || !state.all_machines().contains(disclosure.by) ||
      !state.all_machines().contains(disclosure.owner) ||
      (disclosure.by == disclosure.owner) == (disclosure.kind == Disclosure::Kind::part)) {
    return out_of_place();
  }
  const bool repeated = std::ranges::any_of(state.deal()->disclosures(), [&](const Disclosure& earlier) {
    // A machine whose secret is spent may give it again, to call for the others'.
    const bool calls =
        earlier.kind == Disclosure::Kind::spent && disclosure.kind != earlier.kind && !state.deal()->is_called();
    return earlier.by == disclosure.by && earlier.owner == disclosure.owner && !calls;
  });
  return repeated ? Error("that secret has been given up already") : Result<void>();
}

Result<void> check_body(const MatchState& state, const Exposure& exposure) {
  return state.deal() && state.all_machines().contains_all(exposure.cheats) ? Result<void>() : out_of_place();
}

Result<void> check_body(const MatchState& state, const End& /*end*/) {
  if (!state.match().is_over()) return Error("the log ends before the game does");
  if (state.deal() && !state.deal()->audit_is_current()) return Error("the audit must come first");
  if (!state.seals_missing().empty()) {
    return Error("the end is not sealed by %1", join(state.header().names_of(state.seals_missing()), ", "));
  }
  if (!state.all_sealed()) return Error("no seal covers the last entries");
  return {};
}

}  // namespace

Result<void> check_entry(const MatchState& state, const Entry& entry) {
  if (state.ended()) return Error("the log has ended");
  if (state.entries() - state.match().step() >= kEntriesBesidesStepsMax && !std::holds_alternative<Step>(entry)) {
    return Error("a log may hold at most %1 entries besides its steps", kEntriesBesidesStepsMax);
  }
  return std::visit([&](const auto& body) { return check_body(state, body); }, entry);
}

Result<void> check_step(const MatchState& state, std::span<const SeatOrder> orders, const StepProof& proof) {
  const bool inheriting = state.header().parent && state.match().step() < state.header().parent->steps;
  if (state.deal() && state.deal()->is_called() && !state.deal()->audit()) return Error("the audit must come first");
  if (!proof.empty() && !inheriting && !state.header().is_face_down()) return out_of_place();
  for (const SeatOrder& order : orders) {
    if (order.seat >= state.header().seats.size()) return Error("there is no seat %1", order.seat);
    if (state.header().is_face_down()) continue;
    bool fits = order.origin != Origin::forfeit && inheriting == (order.origin == Origin::inherited);
    if (order.origin == Origin::idle) {
      fits = fits && state.match().timing().tick_ms != 0 && state.match().to_play().contains(order.seat) &&
             order.order == state.match().timeout_order(order.seat);
    } else if (order.origin == Origin::stand_in) {
      fits = fits && state.bot_stands_in(order.seat);
    } else if (!inheriting) {
      fits =
          fits && !state.bot_stands_in(order.seat) && state.voters().contains(state.header().seats[order.seat].machine);
    }
    if (!fits) return Error("the order of %1 does not come from whoever holds the seat", SeatName{order.seat});
  }
  return {};
}

}  // namespace ludo
