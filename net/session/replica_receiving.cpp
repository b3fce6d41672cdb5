// How a replica takes in what others say. Nothing here is trusted further than it can be checked.

#include <algorithm>

#include "net/session/replica.h"

namespace ludo {
namespace {

constexpr int kForkThoughtMs = 1000;
constexpr int kRefusalGapMs = 1000;
constexpr std::size_t kSpectatorLinesQueued = 16;

}  // namespace

void Replica::receive(Instant now, const Endpoint& from, Gossip gossip, Effects& effects) {
  known_.now = now;
  const std::optional<MachineId> machine = known_.log.header().machine_with(from.key);
  const auto spectator = known_.spectators.find(from.key);
  if (closed_ || gossip.match != known_.log.match_head() ||
      (machine ? machine == known_.me : spectator == known_.spectators.end())) {
    return;
  }
  Peer& peer = machine ? known_.machines[*machine] : spectator->second;
  if (std::exchange(peer.endpoint, from).address != from.address) journal_changed_ = true;
  take_status(peer, gossip, effects);
  if (machine) {
    if (!peer.parted) take_cargo(*machine, std::move(gossip.cargo), effects);
    if (!known_.me && !requests_.empty() && gossip.chat_number == spectator_lines_ + 1) {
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

void Replica::take_status(Peer& peer, const Gossip& gossip, Effects& effects) {
  const bool newly_heard = known_.now - peer.heard_at >= kOutOfContactMs;
  peer.reply_due = peer.reply_due || gossip.wants_reply || newly_heard;
  if (gossip.run == peer.run && gossip.serial < peer.serial) return;
  if (gossip.run != peer.run) {
    peer.chat_number = 0;
    peer.large_sent_at = kLongAgo;
  }
  peer.run = gossip.run;
  peer.serial = gossip.serial;
  peer.heard_at = known_.now;
  peer.status = gossip.status;
  peer.wants_entries = gossip.wants_entries;
  peer.parted =
      peer.status.entries <= known_.log.entries() && !known_.log.starts_with(peer.status.entries, peer.status.head);

  const std::optional<MachineId> machine = known_.log.header().machine_with(peer.endpoint.key);
  if (!machine) return;
  if (peer.status.forks > ledger().forks() && !fork_heard_since_) fork_heard_since_ = known_.now;
  if ((peer.parted || gossip.parted) && !match().is_over() && !told_of_parting_.contains(*machine)) {
    told_of_parting_.insert(*machine);
    effects.messages.push_back(ludo::say("%1 has carried on separately, and can no longer join this match.",
                                         known_.log.header().machines[*machine].name));
  }
}

bool Replica::may_follow(const Fork& fork) const {
  if (!known_.me) return true;
  // The match itself comes first: a machine follows a fork only when it has no majority there.
  return !Election::has_majority(known_) &&
         (fork.kept.contains(*known_.me) || (fork_heard_since_ && known_.now - *fork_heard_since_ >= kForkThoughtMs));
}

void Replica::take_entries(MachineId from, const FinalEntries& batch, Effects& effects) {
  if (!known_.log.starts_with(batch.first, batch.head_before)) return;
  std::uint32_t index = batch.first;
  for (const Bytes& entry : batch.entries) {
    if (index++ < known_.log.entries()) {
      if (known_.log.recording().payload(index - 1) != entry) return;
      continue;
    }
    const AgreedLog::Fit fit = known_.log.try_entry(entry);
    if (fit == AgreedLog::Fit::differs) {
      known_.log.stand_by_trial();
      if (!known_.me)
        stop(ludo::say("this machine computes step %1 differently from the players' machines", match().step() + 1));
    }
    if (fit != AgreedLog::Fit::fits) return;
    if (const Fork* const fork = std::get_if<Fork>(&known_.log.tried()); fork != nullptr && !may_follow(*fork)) return;
    finalize(entry, effects);
    known_.machines[from].reply_due = true;
  }
}

void Replica::take_orders(MachineId from, std::vector<GivenOrder> orders) {
  Peer& peer = known_.machines[from];
  const SeatSet own_seats = known_.log.header().seats_of(from);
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

void Replica::take_cargo(MachineId from, Cargo cargo, Effects& effects) {
  Peer& peer = known_.machines[from];
  if (cargo.entries) take_entries(from, *cargo.entries, effects);
  for (std::size_t i = 0; i < std::min(cargo.addresses.size(), known_.machines.size()); ++i) {
    Address address = cargo.addresses[i];
    // What the sender reaches on its own loopback is on the sender's machine.
    if (address.is_loopback() && !peer.endpoint.address.is_loopback()) address.host = peer.endpoint.address.host;
    Peer& other = known_.machines[i];
    if (address.port != 0 && !known_.hears(other) && std::exchange(other.endpoint.address, address) != address) {
      journal_changed_ = true;
    }
  }
  if (!known_.me) return;

  if (cargo.proposal &&
      (!peer.voted || peer.voted->index > known_.log.entries() + 1 ||
       std::pair(cargo.proposal->index, cargo.proposal->epoch) >= std::pair(peer.voted->index, peer.voted->epoch))) {
    peer.voted = std::move(cargo.proposal);
  }
  take_orders(from, std::move(cargo.orders));
  if (cargo.request) peer.request = std::move(cargo.request);
  if (cargo.seal) peer.seal = cargo.seal;
  if (cargo.testimony) peer.testimony = std::move(cargo.testimony);
  if (!cargo.build.empty()) peer.build = plain_line(cargo.build, kReasonBytesMax);
  if (!cargo.refusal.empty() && from == known_.sequencer() && known_.now - refusal_shown_at_ >= kRefusalGapMs) {
    refusal_shown_at_ = known_.now;
    effects.messages.push_back(ludo::say("The table refused: %1", plain_line(cargo.refusal, kReasonBytesMax)));
  }
  if (peer.status.leading && peer.status.set_aside.contains(*known_.me))
    accept_being_set_aside(std::move(cargo.note), effects);
}

void Replica::accept_being_set_aside(std::optional<DesyncNote> note, Effects& effects) {
  const std::optional<Testimony>& own = known_.log.testimony();
  if (!own || own->repaired) return;
  if (!set_aside_since_) set_aside_since_ = known_.now;
  if (note && note->step == own->step) {
    note->step = 0;  // The ledger would refuse a step that it has not reached.
    const bool sound = static_cast<bool>(ledger().check(*note));
    note->step = own->step;
    if (sound) effects.reports.push_back(std::move(*note));
  } else if (known_.now - *set_aside_since_ < kLeaveMs) {
    return;  // The report may still come.
  }
  stop(
      ludo::say("this machine is set aside: it computes step %1 differently from the others, even after replaying the "
                "log. Check that all run the same version",
                own->step));
}

}  // namespace ludo
