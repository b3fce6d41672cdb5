#include "net/face_down/pool.h"

#include <algorithm>

#include "replays/face_down/proofs.h"

namespace ludo {
namespace {

MachineId author_of(const Request& request) {
  return std::visit([](const auto& body) { return body.by; }, request.body);
}

/// Checks all but the signature.
bool is_current(const MatchState& state, const Contribution& contribution) {
  const auto is_voter = [&](MachineId machine) { return state.voters().contains(machine); };
  return visit_with(
      contribution, [&](const SignedOrder& given) { return static_cast<bool>(check_order(state, given)); },
      [&](const Pledge& pledge) {
        return state.all_machines().contains(pledge.machine) && pledge.step == state.match().step() &&
               state.check(Lock());
      },
      [&](const Opening& opening) {
        const Pledge* const pledge = state.pledge_of(opening.machine);
        return pledge != nullptr && pledge->commitment == commitment_to(opening, state.match().step());
      },
      [&](const Complaint& complaint) {
        return is_voter(complaint.absent) && is_voter(complaint.endorsement.by) &&
               complaint.statement == absence_statement(state, complaint.endorsement.by, complaint.absent);
      },
      [&](const SignedRequest& signed_request) {
        const Request& request = signed_request.request;
        return state.check(entry_of(signed_request)) && request.number == state.machine(author_of(request)).requests &&
               request.number < kRequestsMax + kSeatsMax * 8;
      },
      [&](const Disclosure& disclosure) { return static_cast<bool>(check_disclosure(state, disclosure)); });
}

bool is_genuine(const MatchState& state, MachineId author, const Contribution& contribution) {
  const auto holds = [&](const Digest& statement, const Signature& signature) {
    return is_signed(state.header(), author, statement, signature);
  };
  return visit_with(
      contribution, [&](const SignedOrder& given) { return holds(statement_of(given), given.signature); },
      [&](const Pledge& pledge) { return holds(statement_of(pledge), pledge.signature); },
      [&](const Opening& opening) {
        // Its pledge vouches for it, but it must also fit in a step.
        return opening.orders.size() <= static_cast<std::size_t>(state.header().seats_of(author).size()) &&
               std::ranges::all_of(opening.orders,
                                   [](const SeatOrder& one) { return one.order.size() <= kOrderBytesMax; });
      },
      [&](const Complaint& complaint) { return holds(complaint.statement, complaint.endorsement.signature); },
      [&](const SignedRequest& request) { return static_cast<bool>(check_proof(state, entry_of(request))); },
      [&](const Disclosure& disclosure) { return static_cast<bool>(check_proof(state, disclosure)); });
}

std::pair<int, int> author_and_subject(const MatchState& state, const Contribution& contribution) {
  using Pair = std::pair<int, int>;
  return visit_with(
      contribution,
      [&](const SignedOrder& given) { return Pair(state.header().seats[given.order.seat].machine, given.order.seat); },
      [](const Complaint& complaint) { return Pair(complaint.endorsement.by, complaint.absent); },
      [](const SignedRequest& request) { return Pair(author_of(request.request), 0); },
      [](const Disclosure& disclosure) { return Pair(disclosure.by, disclosure.owner); },
      [](const auto& pledge_or_opening) { return Pair(pledge_or_opening.machine, 0); });
}

}  // namespace

Entry entry_of(const SignedRequest& request) {
  return std::visit(
      [&](auto body) {
        body.proof = {{body.by, request.signature}};
        return Entry(std::move(body));
      },
      request.request.body);
}

bool Pool::add(const MatchState& state, const Contribution& contribution, Instant now) {
  if (!is_current(state, contribution)) return false;
  const auto [author, subject] = author_and_subject(state, contribution);
  const auto slot = static_cast<Slot>(contribution.index() << 8 | author << 4 | subject);
  const auto machine = static_cast<MachineId>(author);
  if (std::ranges::count(items_, slot, &Item::slot) == 0 && is_genuine(state, machine, contribution)) {
    items_.push_back({slot, machine, now, contribution});
  }
  return true;
}

void Pool::prune(const MatchState& state) {
  std::erase_if(items_, [&](const Item& item) { return !is_current(state, item.body); });
}

}  // namespace ludo
