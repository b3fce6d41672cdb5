// How a replica takes in what others say. Nothing here is trusted further than it can be checked.

#include <algorithm>

#include "net/consensus/replica.h"

namespace ludo {
namespace {

constexpr int kForkThoughtMs = 1000;
constexpr int kRefusalGapMs = 1000;
constexpr std::size_t kSpectatorLinesQueued = 16;

}  // namespace

void Replica::receive(Instant now, const Endpoint& from, PeerMessage gossip, Effects& effects) {
  cluster_.now = now;
  const std::optional<MachineId> machine = cluster_.log.header().machine_with(from.key);
  const auto spectator = cluster_.spectators.find(from.key);
  if (closed_ || gossip.match != cluster_.log.match_head() ||
      (machine ? machine == cluster_.me : spectator == cluster_.spectators.end())) {
    return;
  }
  Peer& peer = machine ? cluster_.machines[*machine] : spectator->second;
  if (std::exchange(peer.endpoint, from).address != from.address) journal_changed_ = true;
  take_status(peer, gossip, effects);
  if (machine) {
    if (!peer.parted) take_cargo(*machine, std::move(gossip.cargo), effects);
    if (!cluster_.me && !requests_.empty() && gossip.chat_number == spectator_lines_ + 1) {
      requests_.pop_front();
      ++spectator_lines_;
    }
  } else if (const std::optional<Request>& request = gossip.cargo.request;
             request && request->number > peer.chat_number) {
    const Chat* const chat = std::get_if<Chat>(&request->body);
    if (chat != nullptr && requests_.size() < kSpectatorLinesQueued) {
      peer.chat_number = request->number;
      if (say(chat->text)) std::get<Chat>(requests_.back()).spectator = peer.spectator_name;
    }
  }
}

void Replica::take_status(Peer& peer, const PeerMessage& gossip, Effects& effects) {
  const bool newly_heard = cluster_.now - peer.heard_at >= kOutOfContactMs;
  peer.reply_due = peer.reply_due || gossip.wants_reply || newly_heard;
  if (gossip.run == peer.run && gossip.serial < peer.serial) return;
  if (gossip.run != peer.run) {
    peer.chat_number = 0;
    peer.large_sent_at = kLongAgo;
  }
  peer.run = gossip.run;
  peer.serial = gossip.serial;
  peer.heard_at = cluster_.now;
  peer.status = gossip.status;
  peer.wants_entries = gossip.wants_entries;
  peer.parted =
      peer.status.entries <= cluster_.log.entries() && !cluster_.log.starts_with(peer.status.entries, peer.status.head);

  const std::optional<MachineId> machine = cluster_.log.header().machine_with(peer.endpoint.key);
  if (!machine) return;
  if (peer.status.forks > state().forks() && !fork_heard_since_) fork_heard_since_ = cluster_.now;
  if ((peer.parted || gossip.parted) && !match().is_over() && !told_of_parting_.contains(*machine)) {
    told_of_parting_.insert(*machine);
    effects.messages.push_back(i18n("%1 has carried on separately, and can no longer join this match.",
                                          cluster_.log.header().machines[*machine].name));
  }
}

bool Replica::may_follow(const Fork& fork) const {
  if (!cluster_.me) return true;
  // The match itself comes first: a machine follows a fork only when it has no majority there.
  return !Election::has_majority(cluster_) &&
         (fork.kept.contains(*cluster_.me) ||
          (fork_heard_since_ && cluster_.now - *fork_heard_since_ >= kForkThoughtMs));
}

void Replica::take_entries(MachineId from, const FinalEntries& batch, Effects& effects) {
  if (!cluster_.log.starts_with(batch.first, batch.head_before)) return;
  std::uint32_t index = batch.first;
  for (const Bytes& entry : batch.entries) {
    if (index++ < cluster_.log.entries()) {
      if (cluster_.log.recording().payload(index - 1) != entry) return;
      continue;
    }
    const ReplicatedLog::Fit fit = cluster_.log.try_entry(entry);
    if (fit == ReplicatedLog::Fit::differs) {
      cluster_.log.stand_by_trial();
      if (!cluster_.me)
        stop(i18n("this machine computes step %1 differently from the players' machines", match().step() + 1));
    }
    if (fit != ReplicatedLog::Fit::fits) return;
    if (const Fork* const fork = std::get_if<Fork>(&cluster_.log.tried()); fork != nullptr && !may_follow(*fork))
      return;
    commit(entry, effects);
    cluster_.machines[from].reply_due = true;
  }
}

void Replica::take_orders(MachineId from, std::vector<GivenOrder> orders) {
  Peer& peer = cluster_.machines[from];
  const SeatSet own_seats = cluster_.log.header().seats_of(from);
  for (GivenOrder& given : orders) {
    const SeatOrder& order = given.order;
    if (!own_seats.contains(order.seat) || (order.origin != Origin::player && order.origin != Origin::timed_out)) {
      peer.refusal = "that is not your seat";
    } else if (order.order.size() > kOrderBytesMax) {
      peer.refusal = "the order is too long";
    } else if (given.step == match().step() && !match().to_play().contains(order.seat)) {
      peer.refusal = "it is not your turn";
    } else {
      const auto held =
          std::ranges::find(peer.orders, order.seat, [](const GivenOrder& old) { return old.order.seat; });
      if (held == peer.orders.end()) {
        peer.orders.push_back(std::move(given));
      } else if (given.step >= held->step || held->step > match().step() + 1) {
        *held = std::move(given);
      }
    }
  }
}

void Replica::take_cargo(MachineId from, Payload cargo, Effects& effects) {
  Peer& peer = cluster_.machines[from];
  if (cargo.entries) take_entries(from, *cargo.entries, effects);
  for (std::size_t i = 0; i < std::min(cargo.addresses.size(), cluster_.machines.size()); ++i) {
    Address address = cargo.addresses[i];
    // What the sender reaches on its own loopback is on the sender's machine.
    if (address.is_loopback() && !peer.endpoint.address.is_loopback()) address.host = peer.endpoint.address.host;
    Peer& other = cluster_.machines[i];
    if (address.port != 0 && !cluster_.hears(other) && std::exchange(other.endpoint.address, address) != address) {
      journal_changed_ = true;
    }
  }
  if (!cluster_.me) return;

  if (cargo.proposal &&
      (!peer.voted || peer.voted->index > cluster_.log.entries() + 1 ||
       std::pair(cargo.proposal->index, cargo.proposal->term) >= std::pair(peer.voted->index, peer.voted->term))) {
    peer.voted = std::move(cargo.proposal);
  }
  take_orders(from, std::move(cargo.orders));
  if (cargo.request) peer.request = std::move(cargo.request);
  if (cargo.seal) peer.seal = cargo.seal;
  if (cargo.testimony) peer.testimony = std::move(cargo.testimony);
  if (!cargo.build.empty()) peer.build = plain_line(cargo.build, kReasonBytesMax);
  if (!cargo.refusal.empty() && from == cluster_.leader() && cluster_.now - refusal_shown_at_ >= kRefusalGapMs) {
    refusal_shown_at_ = cluster_.now;
    effects.messages.push_back(i18n("The table refused: %1", plain_line(cargo.refusal, kReasonBytesMax)));
  }
  if (peer.status.leading && peer.status.set_aside.contains(*cluster_.me))
    accept_being_set_aside(std::move(cargo.note), effects);
}

void Replica::accept_being_set_aside(std::optional<DesyncNote> note, Effects& effects) {
  const std::optional<StateDump>& own = cluster_.log.testimony();
  if (!own || own->repaired) return;
  if (!set_aside_since_) set_aside_since_ = cluster_.now;
  if (note && note->step == own->step) {
    note->step = 0;  // The match state would refuse a step that it has not reached.
    const bool sound = static_cast<bool>(state().check(*note));
    note->step = own->step;
    if (sound) effects.reports.push_back(std::move(*note));
  } else if (cluster_.now - *set_aside_since_ < kLeaveMs) {
    return;  // The report may still come.
  }
  stop(
      i18n("this machine is set aside: it computes step %1 differently from the others, even after replaying the "
                 "log. Check that all run the same version",
                 own->step));
}

}  // namespace ludo
