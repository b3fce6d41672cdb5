#include "net/consensus/inbox.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::ptrdiff_t kContributionsMax = 256;  // More than a pool can hold.
constexpr int kRefusalGapMs = 1000;
constexpr int kSpectatorSilenceMs = 10'000;

void take_orders(ClusterState& cluster, Outbox& outbox, MachineId from, std::vector<GivenOrder> orders) {
  Peer& peer = cluster.machines[from];
  const AnyMatch& match = cluster.log.match();
  for (GivenOrder& given : orders) {
    const SeatOrder& order = given.order;
    const auto held = std::ranges::find(peer.orders, order.seat, [](const GivenOrder& old) { return old.order.seat; });
    if (!cluster.log.header().seats_of(from).contains(order.seat) || !is_from_own_machine(order.origin)) {
      outbox.refuse(peer.endpoint.key, "that is not your seat");
    } else if (order.order.size() > kOrderBytesMax) {
      outbox.refuse(peer.endpoint.key, "the order is too long");
    } else if (given.step == match.step() && !match.to_play().contains(order.seat)) {
      outbox.refuse(peer.endpoint.key, "it is not your turn");
    } else if (held == peer.orders.end()) {
      peer.orders.push_back(std::move(given));
    } else if (given.step >= held->step || held->step > match.step() + 1) {
      *held = std::move(given);
    }
  }
}

void screen_request(ClusterState& cluster, Outbox& outbox, MachineId machine) {
  Peer& peer = cluster.machines[machine];
  const MatchState& state = cluster.state();
  if (!peer.request || peer.request->number != state.machine(machine).requests) return;
  Result<void> allowed = state.check(entry_of(peer.request->body));
  if (std::visit([](const auto& body) { return body.by; }, peer.request->body) != machine) {
    allowed = Error("a request must be in the name of the machine that sends it");
  }
  if (!allowed && !state.match().is_over()) {
    outbox.refuse(peer.endpoint.key, allowed.error().text().str(state.header().seat_names()));
  }
  if (!allowed || peer.request->number >= kRequestsMax + kSeatsMax * 8) peer.request.reset();
}

}  // namespace

Result<void> Inbox::admit_spectator(ClusterState& cluster, Instant now, const Endpoint& spectator,
                                    const std::string& name) {
  std::erase_if(cluster.spectators, [&](const auto& item) {
    return now - std::max(item.second.admitted_at, item.second.heard_at) > kSpectatorSilenceMs;
  });
  if (!cluster.spectators.contains(spectator.key) && cluster.spectators.size() >= kSpectatorsMax) {
    return Error("the table has %1 spectators already", kSpectatorsMax);
  }
  Peer& peer = cluster.spectators[spectator.key];
  peer.endpoint = spectator;
  peer.spectator_name = name;
  peer.admitted_at = now;
  return {};
}

Peer* Inbox::take_status(ClusterState& cluster, Outbox& outbox, const Endpoint& from, const PeerMessage& message,
                         Effects& effects) {
  const ReplicatedLog& log = cluster.log;
  const std::optional<MachineId> machine = log.header().machine_with(from.key);
  if (message.match != log.match_head() || (machine ? machine == cluster.me : !cluster.spectators.contains(from.key)))
    return nullptr;
  Peer& peer = machine ? cluster.machines[*machine] : cluster.spectators.at(from.key);
  const bool was_silent = cluster.now - peer.heard_at >= kOutOfContactMs;
  if (message.run != peer.run && message.run == peer.replaced_run && !was_silent) {
    // A late packet from before a restart, or else the profile is in use on two machines. The later one plays.
    effects.send.push_back({from, encode_message(RunReplaced{message.run})});
    return nullptr;
  }
  if (std::exchange(peer.endpoint, from).address != from.address) address_changed_ = true;
  if (message.run != peer.run) {
    peer.replaced_run = std::exchange(peer.run, message.run);
    peer.serial = peer.chat_number = 0;
    outbox.forget(from.key);
  }
  if (message.wants_reply || was_silent) outbox.owe_reply(from.key);
  if (message.serial < peer.serial) return &peer;
  peer.serial = message.serial;
  peer.heard_at = cluster.now;
  peer.status = message.status;
  peer.wants_entries = message.wants_entries;
  peer.held.assign(message.held.begin(),
                   message.held.begin() + std::min<std::ptrdiff_t>(std::ssize(message.held), kContributionsMax));
  peer.on_other_fork = peer.status.entries <= log.entries() && !log.starts_with(peer.status.entries, peer.status.head);

  if (machine && (peer.on_other_fork || message.on_other_fork) && !log.match().is_over() &&
      !told_of_fork_.contains(*machine)) {
    told_of_fork_.insert(*machine);
    effects.messages.push_back(
        i18n("%1 has carried on separately, and can no longer join this match.", log.header().machines[*machine].name));
  }
  return &peer;
}

void Inbox::take_addresses(ClusterState& cluster, const Peer& from, std::span<const Address> addresses) {
  for (std::size_t i = 0; i < std::min(addresses.size(), cluster.machines.size()); ++i) {
    Address address = addresses[i];
    // What the sender reaches on its own loopback is on the sender's machine.
    if (address.is_loopback() && !from.endpoint.address.is_loopback()) address.host = from.endpoint.address.host;
    Peer& other = cluster.machines[i];
    if (address.port != 0 && !cluster.hears(other) && std::exchange(other.endpoint.address, address) != address) {
      address_changed_ = true;
    }
  }
}

void Inbox::take_payload(ClusterState& cluster, Outbox& outbox, MachineId from, Payload payload, Effects& effects) {
  Peer& peer = cluster.machines[from];
  take_addresses(cluster, peer, payload.addresses);
  if (!cluster.me) return;

  if (payload.proposal &&
      (!peer.voted || peer.voted->index > cluster.log.entries() + 1 ||
       std::pair(payload.proposal->index, payload.proposal->term) >= std::pair(peer.voted->index, peer.voted->term))) {
    peer.voted = std::move(payload.proposal);
  }
  if (!cluster.log.header().is_face_down()) {
    take_orders(cluster, outbox, from, std::move(payload.orders));
    if (payload.request) peer.request = std::move(payload.request);
  } else if (!payload.contributions.empty() && std::ssize(payload.contributions) <= kContributionsMax) {
    peer.contributions = std::move(payload.contributions);
  }
  if (payload.seal) peer.seal = payload.seal;
  if (payload.state_dump) peer.state_dump = std::move(payload.state_dump);
  if (!payload.build.empty()) peer.build = plain_line(payload.build, kReasonBytesMax);
  if (!payload.refusal.empty() && from == cluster.leader() && cluster.now - refusal_shown_at_ >= kRefusalGapMs) {
    refusal_shown_at_ = cluster.now;
    effects.messages.push_back(i18n("The table refused: %1", plain_line(payload.refusal, kReasonBytesMax)));
  }
}

void Inbox::fill_pool(ClusterState& cluster) {
  // A contribution may come just before the entry that it follows is known to be committed.
  for (Peer& peer : cluster.machines) {
    std::erase_if(peer.contributions,
                  [&](const Contribution& one) { return cluster.pool.add(cluster.state(), one, cluster.now); });
  }
}

void Inbox::screen(ClusterState& cluster, Outbox& outbox) {
  const ReplicatedLog& log = cluster.log;
  for (const MachineId machine : cluster.state().voters() - MachineSet::only(*cluster.me)) {
    Peer& peer = cluster.machines[machine];
    screen_request(cluster, outbox, machine);
    std::erase_if(peer.orders, [&](const GivenOrder& given) {
      if (!cluster.is_pending(given) || !log.match().to_play().contains(given.order.seat)) return false;
      const Result<void> legal = log.match().check(given.order.seat, given.order.order);
      if (!legal) outbox.refuse(peer.endpoint.key, legal.error().str());
      return !legal;
    });
    if (!peer.seal || peer.seal->entries > log.entries()) continue;
    const bool due = peer.seal->machine == machine && cluster.seal_is_due(machine, peer.seal->entries);
    if (due && peer.seal != peer.sound_seal && log.recording().holds(*peer.seal, peer.endpoint.key)) {
      peer.sound_seal = peer.seal;
    }
    if (!due || peer.seal != peer.sound_seal) peer.seal.reset();
  }
}

}  // namespace ludo
