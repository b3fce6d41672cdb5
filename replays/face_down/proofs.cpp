#include "replays/face_down/proofs.h"

#include <algorithm>

#include "replays/face_down/audit.h"
#include "replays/face_down/deck.h"

namespace ludo {
namespace {

Error unsigned_by(const MatchState& state, MachineId machine) {
  if (!state.all_machines().contains(machine)) return Error("there is no machine %1", machine);
  return Error("it lacks the signature of %1", state.header().machines[machine].name);
}

Result<void> check_signature(const MatchState& state, MachineId machine, const Digest& statement,
                             const Signature& signature) {
  return is_signed(state.header(), machine, statement, signature) ? Result<void>() : unsigned_by(state, machine);
}

/// In order, and each once.
template <class Item>
bool are_from(MachineSet machines, const std::vector<Item>& items) {
  auto item = items.begin();
  for (const MachineId machine : machines) {
    if (item == items.end() || (item++)->machine != machine) return false;
  }
  return item == items.end();
}

Result<void> check_orders(const MatchState& state, std::span<const SignedOrder> orders) {
  SeatSet seats;
  for (const SignedOrder& given : orders) {
    LUDO_TRY(check_order(state, given));
    const Seat seat = given.order.seat;
    if (seats.contains(seat)) return Error("%1 is not the one to play", SeatName{seat});
    seats.insert(seat);
    LUDO_TRY(check_signature(state, state.header().seats[seat].machine, statement_of(given), given.signature));
  }
  return {};
}

/// A stand-in is always this version of bot:best, so that every machine can check it. The bot may think for long, and
/// the leader asks again and again until it has the step's pledges, so recent answers are remembered.
SeatOrder stand_in_order(const MatchState& state, Seat seat) {
  constexpr std::size_t kRemembered = 1024;
  thread_local std::vector<std::pair<Hash, Bytes>> answers(kRemembered);
  const AnyMatch& match = state.public_match();
  const Hash question = hash_bytes(encode(match.hash()) + encode(seat), state.header().setup.seed);
  auto& [asked, order] = answers[question.value % kRemembered];
  if (std::exchange(asked, question) != question) order = match.bot_order(*match.game().find_bot("best", 1), seat);
  return {seat, Origin::stand_in, order};
}

Result<SeatOrder> opened_order(const MatchState& state, const StepProof& proof, Seat seat) {
  const AnyMatch& match = state.public_match();
  if (state.bot_stands_in(seat) || state.stood_in_at_lock().contains(seat)) return stand_in_order(state, seat);
  const auto opening = std::ranges::find(proof.openings, state.header().seats[seat].machine, &Opening::machine);
  if (opening == proof.openings.end()) return Error("the order of %1 is missing", SeatName{seat});
  const auto order = std::ranges::find(opening->orders, seat, &SeatOrder::seat);
  if (order != opening->orders.end() && is_from_own_machine(order->origin) && match.check(seat, order->order)) {
    return *order;
  }
  return SeatOrder{seat, Origin::forfeit, match.timeout_order(seat)};
}

Result<SeatOrder> signed_order(const MatchState& state, std::span<const SignedOrder> orders, Seat seat) {
  const AnyMatch& match = state.public_match();
  const auto given = std::ranges::find(orders, seat, [](const SignedOrder& one) { return one.order.seat; });
  if (given != orders.end()) return given->order;
  if (state.lock() != nullptr ? state.stood_in_at_lock().contains(seat) : state.bot_stands_in(seat)) {
    return stand_in_order(state, seat);
  }
  if (match.timing().tick_ms != 0) return SeatOrder{seat, Origin::idle, match.timeout_order(seat)};
  return Error("the order of %1 is missing", SeatName{seat});
}

Result<void> check_proof_of(const MatchState& state, const Step& step) {
  LUDO_TRY(check_orders(state, step.proof.orders));
  const Result<std::vector<SeatOrder>> orders = proven_orders(state, step.proof);
  LUDO_TRY(orders);
  for (const Opening& opening : step.proof.openings) {
    if (commitment_to(opening, state.match().step()) != state.pledge_of(opening.machine)->commitment) {
      return Error("%1 has opened something other than its pledge", state.header().machines[opening.machine].name);
    }
  }
  return *orders == step.orders ? Result<void>() : Error("the orders are not those that were given");
}

Result<void> check_proof_of(const MatchState& state, const Lock& lock) {
  LUDO_TRY(check_orders(state, lock.orders));
  if (!are_from(state.voters(), lock.pledges)) return Error("a lock needs a pledge from each voting machine");
  for (const Pledge& pledge : lock.pledges) {
    if (pledge.step != state.match().step()) return unsigned_by(state, pledge.machine);
    LUDO_TRY(check_signature(state, pledge.machine, statement_of(pledge), pledge.signature));
  }
  for (const Seat seat : state.match().to_play()) {
    const bool given = hides_orders(state)
                           ? state.voters().contains(state.header().seats[seat].machine)
                           : std::ranges::count(lock.orders, seat, [](const auto& one) { return one.order.seat; }) > 0;
    if (!given && !state.bot_stands_in(seat) && state.match().timing().tick_ms == 0) {
      return Error("the order of %1 is missing", SeatName{seat});
    }
  }
  return {};
}

Result<void> check_proof_of(const MatchState& state, const MembershipChange& change) {
  // Once the game is over, a machine that has lost its majority marks the others away by itself.
  if (change.proof.empty() && (change.kind == MembershipChange::Kind::back || state.match().is_over())) return {};
  MachineSet agreed;
  for (const Endorsement& word : change.proof) {
    if (!state.voters().contains(word.by) || agreed.contains(word.by)) return unsigned_by(state, word.by);
    LUDO_TRY(check_signature(state, word.by, absence_statement(state, word.by, change.machine), word.signature));
    agreed.insert(word.by);
  }
  if (agreed.contains(change.machine) || 2 * agreed.size() > state.voters().size()) return {};
  return Error("only the machine itself, or a majority, can mark a machine away");
}

template <class Request>
  requires std::same_as<Request, Chat> || std::same_as<Request, SeatChange>
Result<void> check_proof_of(const MatchState& state, const Request& request) {
  if constexpr (std::same_as<Request, SeatChange>) {
    if (request.kind == SeatChange::Kind::stand_in && request.proof.empty()) return {};
  }
  if (request.proof.size() != 1 || request.proof[0].by != request.by) return unsigned_by(state, request.by);
  return check_signature(state, request.by, request_statement(state, request.by, request), request.proof[0].signature);
}

Result<void> check_proof_of(const MatchState& state, const Disclosure& disclosure) {
  LUDO_TRY(check_disclosure(state, disclosure));
  LUDO_TRY(check_signature(state, disclosure.by, statement_of(disclosure), disclosure.signature));
  if (disclosure.kind != Disclosure::Kind::part &&
      escrow_key(disclosure.value) != state.header().draw->parties[disclosure.by].escrow_key) {
    return Error("%1 has opened something other than its pledge", state.header().machines[disclosure.by].name);
  }
  return {};
}

Result<void> check_proof_of(const MatchState& state, const Exposure& exposure) {
  return exposure_due(state) == exposure ? Result<void>() : Error("the hands are not those that the secrets give");
}

Result<void> check_proof_of(const MatchState& /*state*/, const auto& /*unproven*/) {
  return {};
}

}  // namespace

bool hides_orders(const MatchState& state) {
  MachineSet machines;
  for (const Seat seat : state.match().to_play()) machines.insert(state.header().seats[seat].machine);
  return machines.size() > 1 && state.match().timing().tick_ms == 0;
}

Digest statement_of(const SignedOrder& given) {
  return digest("order", given.step, given.order, given.shown);
}

Digest statement_of(const Pledge& pledge) {
  return digest("pledge", pledge.step, pledge.commitment);
}

Digest statement_of(const Disclosure& disclosure) {
  return digest("disclosure", disclosure.kind, disclosure.owner, disclosure.value);
}

Digest request_statement(const MatchState& state, MachineId by, Entry request) {
  return digest("request", state.machine(by).requests, encode_entry(without_proof(std::move(request))));
}

Digest absence_statement(const MatchState& state, MachineId by, MachineId absent) {
  return digest("absence", absent, by == absent ? state.machine(by).absences : state.entries());
}

Digest commitment_to(const Opening& opening, std::uint32_t step) {
  return digest("opening", step, opening);
}

Result<void> check_order(const MatchState& state, const SignedOrder& given) {
  const AnyMatch& match = state.public_match();
  const Seat seat = given.order.seat;
  if (!match.to_play().contains(seat) || hides_orders(state) || given.step > match.step() ||
      given.step < (match.timing().tick_ms == 0 ? match.step() : state.seat(seat).acted_step)) {
    return Error("%1 is not the one to play", SeatName{seat});
  }
  if (!is_from_own_machine(given.order.origin) || state.bot_stands_in(seat) ||
      !state.voters().contains(state.header().seats[seat].machine) || given.shown.size() > kUnknownCard) {
    return Error("the order of %1 does not come from whoever holds the seat", SeatName{seat});
  }
  return state.deal() ? Deal(*state.deal()).show(given) : match.check(seat, given.order.order);
}

Result<void> check_disclosure(const MatchState& state, const Disclosure& disclosure) {
  LUDO_TRY(state.check(disclosure));
  const MachineSet hidden = machines_with_hidden_cards(state);
  bool called_for = !must_disclose(state);
  if (disclosure.kind == Disclosure::Kind::spent) called_for = called_for && !hidden.contains(disclosure.by);
  if (disclosure.kind == Disclosure::Kind::part)
    called_for = called_for && (hidden - state.voters()).contains(disclosure.owner);
  if (disclosure.kind == Disclosure::Kind::secret) called_for = !called_for || has_lost_hand(state);
  return called_for ? Result<void>() : Error("nothing calls for that secret");
}

Result<std::vector<SeatOrder>> proven_orders(const MatchState& state, const StepProof& proof) {
  const Lock* const lock = state.lock();
  MachineSet owing;
  for (const MachineId machine : state.voters()) {
    if (state.pledge_of(machine) != nullptr) owing.insert(machine);
  }
  if (!are_from(owing, proof.openings) || (lock != nullptr ? !proof.orders.empty() : hides_orders(state))) {
    return Error("a step needs the opening of each pledge, and a lock if rivals play at once");
  }
  std::vector<SeatOrder> orders;
  for (const Seat seat : state.match().to_play()) {
    Result<SeatOrder> order = hides_orders(state)
                                  ? opened_order(state, proof, seat)
                                  : signed_order(state, lock != nullptr ? lock->orders : proof.orders, seat);
    LUDO_TRY(order);
    orders.push_back(std::move(*order));
  }
  return orders;
}

Result<void> check_proof(const MatchState& state, const Entry& entry) {
  if (!state.header().is_face_down()) return {};
  LUDO_TRY(state.check(entry));
  return std::visit([&](const auto& body) { return check_proof_of(state, body); }, entry);
}

}  // namespace ludo
