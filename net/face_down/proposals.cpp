#include "net/face_down/proposals.h"

#include <algorithm>

#include "replays/face_down/audit.h"
#include "replays/face_down/proofs.h"

namespace ludo {
namespace {

/// One of that kind from each of the machines, or nothing.
template <class Kind>
std::optional<std::vector<Kind>> from_each(const Pool& pool, MachineSet machines) {
  std::vector<Kind> all;
  for (const MachineId machine : machines) {
    const Kind* const one = pool.find<Kind>(machine);
    if (one == nullptr) return std::nullopt;
    all.push_back(*one);
  }
  return all;
}

std::optional<std::vector<Opening>> all_openings(const ClusterState& cluster) {
  MachineSet owing;
  for (const Pledge& pledge : cluster.state().lock()->pledges) owing.insert(pledge.machine);
  return from_each<Opening>(cluster.pool, owing & cluster.state().voters());
}

bool awaits_audit(const MatchState& state) {
  return state.deal() && must_disclose(state) && !state.deal()->audit();
}

}  // namespace

SeatSet seats_to_pledge(const MatchState& state, MachineId machine) {
  SeatSet seats;
  for (const Seat seat : hides_orders(state) ? state.match().to_play() & state.header().seats_of(machine) : SeatSet()) {
    if (!state.bot_stands_in(seat)) seats.insert(seat);
  }
  return seats;
}

SeatSet pooled_orders(const ClusterState& cluster) {
  const MatchState& state = cluster.state();
  if (state.lock() != nullptr) return state.match().to_play();
  SeatSet seats;
  for (const Seat seat : state.match().to_play()) {
    const MachineId machine = state.header().seats[seat].machine;
    const bool pledged = state.voters().contains(machine) && seats_to_pledge(state, machine).contains(seat) &&
                         cluster.pool.find<Pledge>(machine) != nullptr;
    if (pledged || cluster.pool.find<SignedOrder>(machine, seat) != nullptr) seats.insert(seat);
  }
  return seats;
}

std::optional<Entry> next_lock_or_step(const ClusterState& cluster, std::uint32_t elapsed_ms) {
  const MatchState& state = cluster.state();
  if (awaits_audit(state)) return std::nullopt;
  Step step{.elapsed_ms = elapsed_ms};
  const auto lock = [&]() -> std::optional<Entry> {
    std::optional<std::vector<Pledge>> pledges = from_each<Pledge>(cluster.pool, state.voters());
    return pledges ? std::optional<Entry>(Lock{std::move(step.proof.orders), std::move(*pledges)}) : std::nullopt;
  };
  if (state.lock() != nullptr) {
    std::optional<std::vector<Opening>> openings = all_openings(cluster);
    if (!openings) return std::nullopt;
    step.proof.openings = std::move(*openings);
  } else if (hides_orders(state)) {
    return lock();
  } else {
    for (const Seat seat : state.match().to_play()) {
      const auto* const given = cluster.pool.find<SignedOrder>(state.header().seats[seat].machine, seat);
      if (given != nullptr) step.proof.orders.push_back(*given);
    }
  }
  Result<std::vector<SeatOrder>> orders = proven_orders(state, step.proof);
  if (!orders) return std::nullopt;
  step.orders = std::move(*orders);
  if (state.lock() != nullptr || state.deal()) return step;
  const std::unique_ptr<AnyMatch> rehearsal = state.match().clone();
  return rehearsal->apply(step.orders) && rehearsal->has_rolled() ? lock() : step;
}

std::optional<Entry> next_disclosure(const ClusterState& cluster) {
  if (!cluster.state().deal()) return std::nullopt;
  for (const Pool::Item& item : cluster.pool.items()) {
    if (const Disclosure* const disclosure = std::get_if<Disclosure>(&item.body)) return *disclosure;
  }
  return exposure_due(cluster.state());
}

std::optional<Entry> endorsed(const ClusterState& cluster, MembershipChange change) {
  const MatchState& state = cluster.state();
  if (state.match().is_over() && !skips_secret(state, change)) return change;
  if (state.pledge_of(change.machine) != nullptr) {
    // One that has opened its pledge goes after the step.
    if (cluster.pool.find<Opening>(change.machine) != nullptr && cluster.in_contact().contains(change.machine) &&
        change.kind == MembershipChange::Kind::left) {
      return std::nullopt;
    }
    if (change.kind != MembershipChange::Kind::set_aside) change.kind = MembershipChange::Kind::withheld;
  }
  MachineSet agreed;
  for (const MachineId machine : state.voters()) {
    if (const auto* const complaint = cluster.pool.find<Complaint>(machine, change.machine)) {
      agreed.insert(machine);
      change.proof.push_back(complaint->endorsement);
    }
  }
  return agreed.contains(change.machine) || cluster.is_majority(agreed) ? std::optional<Entry>(change) : std::nullopt;
}

bool skips_secret(const MatchState& state, const Entry& entry) {
  const MembershipChange* const change = std::get_if<MembershipChange>(&entry);
  return change != nullptr && change->kind != MembershipChange::Kind::back && change->proof.empty() && state.deal() &&
         !state.deal()->disclosed().contains(change->machine);
}

bool leader_has_work(const ClusterState& cluster) {
  const MatchState& state = cluster.state();
  const auto is_request = [](const Pool::Item& item) {
    const SignedRequest* const request = std::get_if<SignedRequest>(&item.body);
    const SeatChange* const change = request != nullptr ? std::get_if<SeatChange>(&request->request.body) : nullptr;
    return std::holds_alternative<Disclosure>(item.body) ||
           (change != nullptr && change->kind != SeatChange::Kind::hint);
  };
  if (std::ranges::any_of(cluster.pool.items(), is_request)) return true;
  if (awaits_audit(state)) return state.deal()->disclosed().contains_all(state.voters());
  // A seat that waits for its player holds the step up by itself, unless the player is asking to come back.
  const SeatSet to_play = state.match().to_play();
  if (to_play.empty()) return false;
  if (const SeatSet waiting = seats_without_player(state) & to_play; !waiting.empty()) {
    const Peer& absent = cluster.machines[state.header().seats[waiting.front()].machine];
    return cluster.hears(absent) && absent.status.wants_back;
  }
  return state.match().timing().tick_ms != 0 || pooled_orders(cluster) == to_play;
}

}  // namespace ludo
