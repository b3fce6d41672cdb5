#include "net/face_down/watchdog.h"

#include <algorithm>

#include "net/face_down/proposals.h"
#include "replays/face_down/audit.h"
#include "replays/face_down/proofs.h"

namespace ludo {
namespace {

constexpr int kAgreeMs = kAwayMs - 500;  // A little before the leader asks.
constexpr int kStallMs = 8000;

/// This machine has given up its part of a secret, and that one has not.
bool owes_part(const ClusterState& cluster, MachineId machine) {
  const MatchState& state = cluster.state();
  if (!state.deal() || must_disclose(state) || state.deal()->disclosed().contains(machine)) return false;
  const auto has_given = [&](MachineId by, MachineId owner) {
    return cluster.pool.find<Disclosure>(by, owner) != nullptr ||
           std::ranges::any_of(state.deal()->disclosures(),
                               [&](const auto& said) { return said.by == by && said.owner == owner; });
  };
  for (const MachineId owner : machines_with_hidden_cards(state) - state.voters()) {
    if (has_given(*cluster.me, owner) && !has_given(machine, owner)) return true;
  }
  return false;
}

}  // namespace

bool owes_contribution(const ClusterState& cluster, MachineId machine) {
  const MatchState& state = cluster.state();
  const Pool& pool = cluster.pool;
  if (state.lock() != nullptr) return state.pledge_of(machine) != nullptr && pool.find<Opening>(machine) == nullptr;
  if (state.deal() && must_disclose(state)) {
    return !state.deal()->disclosed().contains(machine) && pool.find<Disclosure>(machine, machine) == nullptr;
  }
  if (state.match().is_over()) return false;
  if (cluster.machines[machine].status.leaving) return pool.find<Complaint>(machine, machine) == nullptr;
  return !state.deal() && seats_to_pledge(state, machine).empty() && pool.find<Pledge>(machine) == nullptr;
}

Watchdog::Watchdog(Instant now) : idle_since_(now), term_since_(now) {
  records_.fill({.good_at = now});
}

void Watchdog::update(const ClusterState& cluster) {
  const MatchState& state = cluster.state();
  const Instant now = cluster.now;
  const std::tuple phase(state.match().step(), state.lock() != nullptr,
                         state.deal() ? state.deal()->disclosures().size() : 0);
  if (std::get<0>(phase_) != state.match().step()) kept_a_part_ = {};
  const bool moved_on = std::exchange(phase_, phase) != phase;
  if (std::exchange(term_, cluster.term()) != cluster.term()) term_since_ = now;
  if (moved_on || !leader_has_work(cluster)) idle_since_ = now;

  const MachineSet contact = cluster.in_contact();
  // After a partition, those who are heard last are owed some time.
  const Instant earliest = cluster.has_majority() ? kLongAgo : now - kOutOfContactMs;
  for (const MachineId machine : state.all_machines()) {
    const Peer& peer = cluster.machines[machine];
    Record& record = records_[machine];
    const std::uint32_t index = std::min(cluster.match_index(peer), cluster.log.entries());
    const bool keeps_up = index > record.match_index || index >= cluster.log.entries_through(state.match().step());
    const bool watched = machine != cluster.me && state.voters().contains(machine);
    record.match_index = std::max(record.match_index, index);
    record.good_at = std::max({record.good_at, earliest,
                               !watched                                ? now
                               : contact.contains(machine) && keeps_up ? peer.heard_at
                                                                       : kLongAgo});

    const bool heard = watched && contact.contains(machine);
    const bool part = heard && owes_part(cluster, machine);
    const bool owes = part || (heard && owes_contribution(cluster, machine));
    if (moved_on || !owes) record.owing_since.reset();
    // For a part, it waits by its own clock, which may have started later than this machine's.
    if (owes && !record.owing_since)
      record.owing_since = now + (part ? 2000 * state.header().stand_in_after_s + kStallMs : 0);
    if (part && now - *record.owing_since >= kAgreeMs) kept_a_part_.insert(machine);
  }
}

MachineSet Watchdog::late_by(const ClusterState& cluster, int ms) const {
  MachineSet late;
  for (const MachineId machine : cluster.state().voters()) {
    if (records_[machine].owing_since && cluster.now - *records_[machine].owing_since >= ms) late.insert(machine);
  }
  return late;
}

MachineSet Watchdog::withholders(const ClusterState& cluster) const {
  return late_by(cluster, kAwayMs) | kept_a_part_;
}

MachineSet Watchdog::stallers(const ClusterState& cluster) const {
  return late_by(cluster, kStallMs);
}

bool Watchdog::agrees_with(const ClusterState& cluster, MachineId accused) const {
  const bool keeps_desyncing =
      cluster.state().machine(accused).desyncs >= kDesyncsMax && cluster.machines[accused].status.desynced_step != 0;
  return cluster.now - records_[accused].good_at >= kAgreeMs ||
         (late_by(cluster, kAgreeMs) | kept_a_part_).contains(accused) || keeps_desyncing;
}

bool Watchdog::distrusts_leader(const ClusterState& cluster) const {
  if (cluster.now - term_since_ < kAwayMs) return false;
  // In real time the ticks go on whether or not a seat's orders are taken.
  const bool drops_orders =
      cluster.log.match().timing().tick_ms != 0 && leader_has_work(cluster) &&
      std::ranges::any_of(cluster.pool.items(), [&](const Pool::Item& item) {
        return std::holds_alternative<SignedOrder>(item.body) && cluster.now - item.since >= kStallMs;
      });
  return drops_orders || withholders(cluster).contains(cluster.leader()) || !stallers(cluster).empty() ||
         cluster.now - idle_since_ >= kStallMs;
}

}  // namespace ludo
