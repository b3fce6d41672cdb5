#include "net/consensus/proposer.h"

#include <algorithm>

#include "net/consensus/desync_report.h"

#include "net/consensus/first_tick.h"

namespace ludo {
namespace {

constexpr std::uint32_t kRealTimeWindow = 4;  // Ticks.
constexpr int kRequestGapMs = 100;
constexpr std::uint32_t kDesyncsMax = 8;
constexpr std::uint32_t kCloseEnoughEntries = 64;
constexpr int kFreeAbsences = 4;
constexpr int kReturnDelayMs = 4000;

/// Lockstep: the machine has checked the last step, and has explained itself if it got another hash.
bool is_level(const ClusterState& known, MachineId machine, std::uint32_t window) {
  const Peer& peer = known.machines[machine];
  const std::uint32_t step = known.log.match().step();
  if (unnoted_testimony(known, machine) != nullptr) return true;
  const bool owes_testimony =
      peer.status.desynced_step <= step && peer.status.desynced_step > known.state().machine(machine).desync_step;
  return !peer.parted && !owes_testimony &&
         known.reach(peer) >= known.log.entries_through(step - std::min(step, window));
}

bool all_level(const ClusterState& known, std::uint32_t window = 0) {
  for (const MachineId machine : known.state().voters()) {
    if (!is_level(known, machine, window)) return false;
  }
  return true;
}

std::optional<std::uint32_t> unnoted_step(const ClusterState& known) {
  std::optional<std::uint32_t> first;
  for (const MachineId machine : known.state().all_machines()) {
    const StateDump* const testimony = unnoted_testimony(known, machine);
    if (testimony != nullptr && known.state().machine(machine).desyncs <= kDesyncsMax) {
      first = std::min(testimony->step, first.value_or(testimony->step));
    }
  }
  return first;
}

bool keeps_diverging(const ClusterState& known, MachineId machine) {
  const MatchState::MachineRecord& record = known.state().machine(machine);
  const Peer& peer = known.machines[machine];
  return record.desyncs > kDesyncsMax ||
         (peer.testimony && !peer.testimony->repaired && record.desync_step != 0 &&
          peer.testimony->step == record.desync_step && peer.status.desynced_step == record.desync_step);
}

/// The machine that gives a seat's orders.
MachineId giver(const ClusterState& known, Seat seat) {
  return known.state().bot_stands_in(seat) ? known.leader() : known.log.header().seats[seat].machine;
}

const GivenOrder* pending_order(const ClusterState& known, Seat seat) {
  const MachineId machine = giver(known, seat);
  if (!known.state().voters().contains(machine)) return nullptr;
  for (const GivenOrder& given : known.machines[machine].orders) {
    const bool from_stand_in = given.order.origin == Origin::stand_in;
    if (given.order.seat == seat && from_stand_in == known.state().bot_stands_in(seat) && known.is_pending(given))
      return &given;
  }
  return nullptr;
}

}  // namespace

SeatSet seats_without_player(const MatchState& state) {
  SeatSet seats;
  for (const MachineId machine : state.all_machines() - state.voters()) {
    for (const Seat seat : state.header().seats_of(machine)) {
      if (!state.bot_stands_in(seat) && !state.match().is_over()) seats.insert(seat);
    }
  }
  return seats;
}

Entry entry_of(const std::variant<Chat, SeatChange>& request) {
  return std::visit([](const auto& body) { return Entry(body); }, request);
}

Proposer::Proposer(Instant now) : last_step_at_(now), tick_at_(now + kFirstTickMs) {
  conduct_.fill({.in_good_standing_at = now, .away_since = now});
}

void Proposer::saw(const ClusterState& known, const Entry& final_entry) {
  const Instant now = known.now;
  visit_with(
      final_entry,
      [&](const Step&) {
        // Ticks keep their rhythm, unless they have fallen behind.
        const int tick_ms = known.log.match().timing().tick_ms;
        tick_at_ = std::clamp(tick_at_ + tick_ms, now, now + tick_ms);
        last_step_at_ = now;
      },
      [&](const MembershipChange& presence) {
        PeerHealth& conduct = conduct_[presence.machine];
        conduct.in_good_standing_at = conduct.away_since = now;
        conduct.sealed_to_leave = false;
        if (presence.kind != MembershipChange::Kind::back && ++conduct.absences > kFreeAbsences) {
          conduct.may_return_at = now + kReturnDelayMs;
        }
      },
      [&](const Fork& fork) {
        for (const MachineId machine : known.state().all_machines() - fork.kept)
          conduct_[machine].away_since = kLongAgo;
      },
      [&](const Seal& seal) { conduct_[seal.machine].sealed_to_leave = known.machines[seal.machine].status.leaving; },
      [&](const Chat& chat) { conduct_[chat.by].requested_at = now; },
      [&](const SeatChange& change) {
        if (change.kind == SeatChange::Kind::hint) conduct_[change.by].requested_at = now;
      },
      [](const auto&) {});
}

void Proposer::watch(const ClusterState& known, bool leading) {
  const MachineSet contact = known.in_contact();
  const MachineSet unsealed = known.log.match().is_over() ? known.state().seals_missing() : MachineSet();
  for (const MachineId machine : known.state().voters()) {
    const Peer& peer = known.machines[machine];
    PeerHealth& conduct = conduct_[machine];
    if (!leading) {
      // Whoever was silent before a change of leader is not owed the whole wait again.
      conduct.in_good_standing_at = contact.contains(machine) ? known.now : known.now - kOutOfContactMs;
    } else if (contact.contains(machine)) {
      if (known.reach(peer) > conduct.reach || (is_level(known, machine, 0) && !unsealed.contains(machine))) {
        conduct.in_good_standing_at =
            std::max(conduct.in_good_standing_at, machine == known.me ? known.now : peer.heard_at);
      }
    }
    conduct.reach = std::max(conduct.reach, std::min(known.reach(peer), known.log.entries()));
  }
}

std::optional<Entry> Proposer::next_entry(ClusterState& known) const {
  const bool tick_due = known.log.match().timing().tick_ms != 0 && known.now >= tick_at_;
  std::optional<Entry> entry = next_note(known);
  if (!entry) entry = next_seal(known);
  if (!entry) entry = next_presence(known);
  if (!entry && tick_due) entry = next_step(known);
  if (!entry) entry = next_request(known);
  if (!entry) entry = next_step(known);
  if (!entry && known.state().check(End()) && all_level(known) && !unnoted_step(known)) entry = End();
  return entry;
}

std::optional<Entry> Proposer::next_note(const ClusterState& known) const {
  const std::optional<std::uint32_t> step = unnoted_step(known);
  if (!step || !all_level(known, known.log.match().step() - *step)) return std::nullopt;
  return note_on_final_step(known, *step);
}

std::optional<Entry> Proposer::next_seal(ClusterState& known) const {
  for (const MachineId machine : known.state().voters()) {
    std::optional<Seal>& seal = known.machines[machine].seal;
    if (!seal || seal->entries > known.log.entries()) continue;
    const bool closing = machine == known.me && known.log.match().is_over() && !known.state().all_sealed();
    const bool repeated = conduct_[machine].sealed_to_leave && !known.log.match().is_over();
    if (seal->machine == machine && (closing || known.seal_is_due(machine, seal->entries)) && !repeated &&
        known.log.try_entry(encode_entry(*seal)) == ReplicatedLog::Fit::fits) {
      return *seal;
    }
    if (machine != known.me) seal.reset();
  }
  return std::nullopt;
}

std::optional<Entry> Proposer::next_presence(const ClusterState& known) const {
  const MachineSet voters = known.state().voters();
  const MachineSet contact = known.in_contact();
  const bool over = known.log.match().is_over();
  for (const MachineId machine : voters - MachineSet::only(*known.me)) {
    if (keeps_diverging(known, machine)) return MembershipChange{machine, MembershipChange::Kind::set_aside};
    if (known.now - conduct_[machine].in_good_standing_at >= kAwayMs)
      return MembershipChange{machine, MembershipChange::Kind::silent};
    if (known.machines[machine].status.leaving && !over) return MembershipChange{machine, MembershipChange::Kind::left};
  }
  if (known.self().status.leaving && !over && voters.size() > 1)
    return MembershipChange{*known.me, MembershipChange::Kind::left};
  for (const MachineId machine : contact - voters) {
    const Status& status = known.machines[machine].status;
    if (status.wants_back && status.entries + kCloseEnoughEntries >= known.log.entries() &&
        known.now >= conduct_[machine].may_return_at && !keeps_diverging(known, machine)) {
      return MembershipChange{machine, MembershipChange::Kind::back};
    }
  }
  return std::nullopt;
}

std::optional<Instant> Proposer::stand_in_at(const ClusterState& known) const {
  std::optional<Instant> first;
  for (const Seat seat : seats_without_player(known.state())) {
    const Instant at =
        conduct_[known.log.header().seats[seat].machine].away_since + known.log.header().stand_in_after_s * 1000;
    first = std::min(at, first.value_or(at));
  }
  return first;
}

std::optional<Entry> Proposer::next_request(ClusterState& known) const {
  const Header& header = known.log.header();
  for (const Seat seat : seats_without_player(known.state())) {
    const MachineId machine = header.seats[seat].machine;
    if (known.now >= conduct_[machine].away_since + header.stand_in_after_s * 1000 ||
        known.state().machine(machine).set_aside) {
      return SeatChange{.by = *known.me, .seat = seat};
    }
  }
  for (const MachineId machine : known.state().voters()) {
    Peer& peer = known.machines[machine];
    if (!peer.request || peer.request->number != known.state().machine(machine).requests ||
        known.now - conduct_[machine].requested_at < kRequestGapMs) {
      continue;
    }
    Entry entry = entry_of(peer.request->body);
    Result<void> allowed = known.state().check(entry);
    if (std::visit([](const auto& body) { return body.by; }, peer.request->body) != machine) {
      allowed = Error("a request must be in the name of the machine that sends it");
    }
    if (allowed && peer.request->number < kRequestsMax + kSeatsMax * 8) return entry;
    if (!allowed && !known.log.match().is_over()) peer.refusal = allowed.error().text().str(header.seat_names());
    peer.request.reset();
  }
  return std::nullopt;
}

SeatSet Proposer::orders_in(const ClusterState& known) const {
  SeatSet seats;
  for (const Seat seat : known.log.match().to_play()) {
    if (pending_order(known, seat) != nullptr) seats.insert(seat);
  }
  return seats;
}

std::optional<Entry> Proposer::next_step(ClusterState& known) const {
  const AnyMatch& match = known.log.match();
  const bool real_time = match.timing().tick_ms != 0;
  const bool closed = real_time
                          ? known.now >= tick_at_ && (seats_without_player(known.state()) & match.to_play()).empty()
                          : orders_in(known) == match.to_play();
  if (!closed || match.is_over() || known.self().status.leaving || !all_level(known, real_time ? kRealTimeWindow : 0) ||
      unnoted_step(known)) {
    return std::nullopt;
  }
  Step step{.elapsed_ms = static_cast<std::uint32_t>(std::min<Instant>(known.now - last_step_at_, UINT32_MAX))};
  for (const Seat seat : match.to_play()) {
    const GivenOrder* const given = pending_order(known, seat);
    if (given == nullptr) {
      step.orders.push_back({seat, Origin::idle, match.timeout_order(seat)});
    } else if (const Result<void> legal = match.check(seat, given->order.order)) {
      step.orders.push_back(given->order);
    } else {
      Peer& peer = known.machines[giver(known, seat)];
      peer.refusal = legal.error().str();
      peer.orders.erase(peer.orders.begin() + (given - peer.orders.data()));
      return real_time ? next_step(known) : std::nullopt;
    }
  }
  return step;
}

}  // namespace ludo
