#include "net/consensus/proposer.h"

#include <algorithm>

#include "net/consensus/desync_report.h"
#include "net/face_down/proposals.h"
#include "net/face_down/watchdog.h"

namespace ludo {
namespace {

constexpr std::uint32_t kRealTimeWindow = 4;  // Ticks.
constexpr int kRequestGapMs = 100;
constexpr std::uint32_t kCloseEnoughEntries = 64;
constexpr std::uint32_t kFreeAbsences = 4;
constexpr int kReturnDelayMs = 4000;

/// Lockstep: the machine has checked the last step, and has explained itself if it got another hash.
bool is_level(const ClusterState& cluster, MachineId machine, std::uint32_t window) {
  const Peer& peer = cluster.machines[machine];
  const std::uint32_t step = cluster.log.match().step();
  if (unreported_dump(cluster, machine) != nullptr) return true;
  const bool owes_dump =
      peer.status.desynced_step <= step && peer.status.desynced_step > cluster.state().machine(machine).desync_step;
  return !peer.on_other_fork && !owes_dump &&
         cluster.match_index(peer) >= cluster.log.entries_through(step - std::min(step, window));
}

/// In a face-down match the others may refuse to mark away a machine that the leader has `accused`. It is then not
/// waited for, and they pass on what it gives.
bool all_level(const ClusterState& cluster, MachineSet accused, std::uint32_t window = 0) {
  for (const MachineId machine :
       cluster.state().voters() - (cluster.log.header().is_face_down() ? accused : MachineSet())) {
    if (!is_level(cluster, machine, window)) return false;
  }
  return true;
}

std::optional<std::uint32_t> unreported_step(const ClusterState& cluster) {
  std::optional<std::uint32_t> first;
  for (const MachineId machine : cluster.state().all_machines()) {
    const StateDump* const state_dump = unreported_dump(cluster, machine);
    if (state_dump != nullptr && cluster.state().machine(machine).desyncs <= kDesyncsMax) {
      first = std::min(state_dump->step, first.value_or(state_dump->step));
    }
  }
  return first;
}

bool keeps_diverging(const ClusterState& cluster, MachineId machine) {
  const MatchState::MachineRecord& record = cluster.state().machine(machine);
  const Peer& peer = cluster.machines[machine];
  // In a face-down match, the log's count alone is only the leader's word.
  const bool admits_it = !cluster.log.header().is_face_down() || peer.status.desynced_step != 0;
  return (record.desyncs > kDesyncsMax && admits_it) ||
         (peer.state_dump && !peer.state_dump->repaired && record.desync_step != 0 &&
          peer.state_dump->step == record.desync_step && peer.status.desynced_step == record.desync_step);
}

/// The machine that gives a seat's orders.
MachineId giver(const ClusterState& cluster, Seat seat) {
  return cluster.state().bot_stands_in(seat) ? cluster.leader() : cluster.log.header().seats[seat].machine;
}

const GivenOrder* pending_order(const ClusterState& cluster, Seat seat) {
  const MachineId machine = giver(cluster, seat);
  if (!cluster.state().voters().contains(machine)) return nullptr;
  for (const GivenOrder& given : cluster.machines[machine].orders) {
    const bool from_stand_in = given.order.origin == Origin::stand_in;
    if (given.order.seat == seat && from_stand_in == cluster.state().bot_stands_in(seat) && cluster.is_pending(given))
      return &given;
  }
  return nullptr;
}

}  // namespace

Proposer::Proposer(Instant now) : last_step_at_(now), tick_at_(now + kFirstTickMs) {
  health_.fill({.in_good_standing_at = now, .away_since = now});
}

void Proposer::saw(const ClusterState& cluster, const Entry& committed) {
  const Instant now = cluster.now;
  visit_with(
      committed,
      [&](const Step&) {
        // Ticks keep their rhythm, unless they have fallen behind.
        const int tick_ms = cluster.log.match().timing().tick_ms;
        tick_at_ = std::clamp(tick_at_ + tick_ms, now, now + tick_ms);
        last_step_at_ = now;
      },
      [&](const MembershipChange& change) {
        PeerHealth& health = health_[change.machine];
        health.in_good_standing_at = health.away_since = now;
        health.sealed_to_leave = false;
        health.withheld_at_step = cluster.log.match().step();
        if (change.kind != MembershipChange::Kind::back &&
            cluster.state().machine(change.machine).absences > kFreeAbsences) {
          health.may_return_at = now + kReturnDelayMs;
        }
      },
      [&](const Fork& fork) {
        // Or a machine that keeps holding the game up would come straight back, and force fork after fork.
        const Instant excess = std::max(cluster.state().forks(), kFreeAbsences) - kFreeAbsences;
        for (const MachineId machine : cluster.state().all_machines() - fork.kept) {
          health_[machine].away_since = kLongAgo;
          health_[machine].may_return_at = now + excess * kReturnDelayMs;
        }
      },
      [&](const Seal& seal) { health_[seal.machine].sealed_to_leave = cluster.machines[seal.machine].status.leaving; },
      [&](const Chat& chat) { health_[chat.by].requested_at = now; },
      [&](const SeatChange& change) {
        if (change.kind == SeatChange::Kind::hint) health_[change.by].requested_at = now;
      },
      [](const auto&) {});
}

void Proposer::watch(const ClusterState& cluster, MachineSet withholders) {
  withholders_ = withholders;
  const MachineSet contact = cluster.in_contact();
  const MachineSet unsealed = cluster.log.match().is_over() ? cluster.state().seals_missing() : MachineSet();
  for (const MachineId machine : cluster.state().voters()) {
    const Peer& peer = cluster.machines[machine];
    PeerHealth& health = health_[machine];
    if (!cluster.self().status.leading) {
      // Whoever was silent before a change of leader is not owed the whole wait again.
      health.in_good_standing_at = contact.contains(machine) ? cluster.now : cluster.now - kOutOfContactMs;
    } else if (contact.contains(machine)) {
      if (cluster.match_index(peer) > health.match_index ||
          (is_level(cluster, machine, 0) && !unsealed.contains(machine))) {
        health.in_good_standing_at =
            std::max(health.in_good_standing_at, machine == cluster.me ? cluster.now : peer.heard_at);
      }
    }
    health.match_index = std::max(health.match_index, std::min(cluster.match_index(peer), cluster.log.entries()));
  }
}

std::optional<Entry> Proposer::next_entry(const ClusterState& cluster) const {
  const bool tick_due = cluster.log.match().timing().tick_ms != 0 && cluster.now >= tick_at_;
  std::optional<Entry> entry = next_note(cluster);
  if (!entry) entry = next_seal(cluster);
  if (!entry) entry = next_disclosure(cluster);
  if (!entry) entry = next_membership_change(cluster);
  if (!entry && tick_due) entry = next_step(cluster);
  if (!entry) entry = next_request(cluster);
  if (!entry) entry = next_step(cluster);
  if (!entry && cluster.state().check(End()) && all_level(cluster, {}) && !unreported_step(cluster)) entry = End();
  return entry;
}

std::optional<Entry> Proposer::next_note(const ClusterState& cluster) const {
  const std::optional<std::uint32_t> step = unreported_step(cluster);
  if (!step || !all_level(cluster, accused(cluster), cluster.log.match().step() - *step)) return std::nullopt;
  return note_on_committed_step(cluster, *step);
}

std::optional<Entry> Proposer::next_seal(const ClusterState& cluster) const {
  for (const MachineId machine : cluster.state().voters()) {
    const Peer& peer = cluster.machines[machine];
    const bool repeated = health_[machine].sealed_to_leave && !cluster.log.match().is_over();
    if (peer.seal && peer.seal == peer.sound_seal && !repeated) return *peer.seal;
  }
  return std::nullopt;
}

MachineSet Proposer::accused(const ClusterState& cluster) const {
  MachineSet machines = withholders_;
  for (const MachineId machine : cluster.state().voters() - MachineSet::only(*cluster.me)) {
    if (keeps_diverging(cluster, machine) || cluster.now - health_[machine].in_good_standing_at >= kAwayMs) {
      machines.insert(machine);
    }
  }
  return machines & cluster.state().voters();
}

std::optional<Entry> Proposer::next_membership_change(const ClusterState& cluster) const {
  using enum MembershipChange::Kind;
  const MachineSet voters = cluster.state().voters();
  const MachineSet contact = cluster.in_contact();
  const MachineSet holding_up = accused(cluster);
  const bool face_down = cluster.log.header().is_face_down();
  // The leader goes last, once it has let the others go.
  for (const MachineSet group : {voters - MachineSet::only(*cluster.me), MachineSet::only(*cluster.me)}) {
    for (const MachineId machine : voters.size() > 1 ? group : MachineSet()) {
      const bool leaves =
          cluster.machines[machine].status.leaving || cluster.pool.find<Complaint>(machine, machine) != nullptr;
      if (!holding_up.contains(machine) && (!leaves || cluster.log.match().is_over())) continue;
      const MembershipChange change{machine, !holding_up.contains(machine)       ? left
                                             : keeps_diverging(cluster, machine) ? set_aside
                                                                                 : silent};
      if (std::optional<Entry> entry = face_down ? endorsed(cluster, change) : change) return entry;
    }
  }
  for (const MachineId machine : contact - voters) {
    const Status& status = cluster.machines[machine].status;
    // One that went away owing something would only hold the same step up again.
    const bool still_owes = face_down && health_[machine].withheld_at_step == cluster.log.match().step() &&
                            (owes_contribution(cluster, machine) || withholders_.contains(machine));
    if (status.wants_back && !still_owes && status.entries + kCloseEnoughEntries >= cluster.log.entries() &&
        cluster.now >= health_[machine].may_return_at && !keeps_diverging(cluster, machine)) {
      return MembershipChange{machine, back};
    }
  }
  return std::nullopt;
}

MachineSet Proposer::overdue(const ClusterState& cluster) const {
  const MatchState& state = cluster.state();
  // In a face-down match, why a machine is away is only the leader's word.
  MachineSet machines = state.header().is_face_down() ? MachineSet() : state.set_aside();
  for (const MachineId machine : state.all_machines() - state.voters()) {
    if (cluster.now >= health_[machine].away_since + state.header().stand_in_after_s * 1000) machines.insert(machine);
  }
  return machines;
}

void Proposer::waive_wait(const ClusterState& cluster) {
  for (const MachineId machine : cluster.state().all_machines() - cluster.state().voters())
    health_[machine].away_since = kLongAgo;
}

std::optional<Instant> Proposer::stand_in_at(const ClusterState& cluster) const {
  std::optional<Instant> first;
  for (const Seat seat : seats_without_player(cluster.state())) {
    const Instant at =
        health_[cluster.log.header().seats[seat].machine].away_since + cluster.log.header().stand_in_after_s * 1000;
    first = std::min(at, first.value_or(at));
  }
  return first;
}

std::optional<Entry> Proposer::next_request(const ClusterState& cluster) const {
  const MatchState& state = cluster.state();
  for (const Seat seat : seats_without_player(state)) {
    SeatChange stand_in{.by = *cluster.me, .seat = seat};
    if (overdue(cluster).contains(state.header().seats[seat].machine) && state.check(stand_in)) return stand_in;
  }
  for (const MachineId machine : state.voters()) {
    if (cluster.now - health_[machine].requested_at < kRequestGapMs) continue;
    if (const auto* const request = cluster.pool.find<SignedRequest>(machine)) return entry_of(*request);
    const std::optional<Request>& request = cluster.machines[machine].request;
    if (request && request->number == state.machine(machine).requests && !state.header().is_face_down()) {
      return entry_of(request->body);
    }
  }
  return std::nullopt;
}

SeatSet orders_in(const ClusterState& cluster) {
  const bool face_down = cluster.log.header().is_face_down();
  SeatSet seats = face_down ? pooled_orders(cluster) : SeatSet();
  for (const Seat seat : cluster.log.match().to_play()) {
    if (pending_order(cluster, seat) != nullptr && (!face_down || cluster.state().bot_stands_in(seat)))
      seats.insert(seat);
  }
  return seats;
}

std::optional<Entry> Proposer::next_step(const ClusterState& cluster) const {
  const AnyMatch& match = cluster.log.match();
  const bool real_time = match.timing().tick_ms != 0;
  const auto elapsed_ms = static_cast<std::uint32_t>(std::min<Instant>(cluster.now - last_step_at_, UINT32_MAX));
  if (cluster.state().lock() != nullptr) return next_lock_or_step(cluster, elapsed_ms);
  const bool closed = real_time
                          ? cluster.now >= tick_at_ && (seats_without_player(cluster.state()) & match.to_play()).empty()
                          : orders_in(cluster) == match.to_play();
  if (!closed || match.is_over() || cluster.self().status.leaving ||
      !all_level(cluster, accused(cluster), real_time ? kRealTimeWindow : 0) || unreported_step(cluster)) {
    return std::nullopt;
  }
  if (cluster.log.header().is_face_down()) return next_lock_or_step(cluster, elapsed_ms);
  Step step{.elapsed_ms = elapsed_ms};
  for (const Seat seat : match.to_play()) {
    const GivenOrder* const given = pending_order(cluster, seat);
    step.orders.push_back(given != nullptr ? given->order : SeatOrder{seat, Origin::idle, match.timeout_order(seat)});
  }
  return step;
}

}  // namespace ludo
