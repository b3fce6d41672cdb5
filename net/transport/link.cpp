#include "net/transport/link.h"

#include <enet/enet.h>

#include <algorithm>
#include <bit>
#include <map>

#include "platform/network_interfaces.h"

namespace ludo {
namespace {

constexpr std::size_t kConnectionsMax = 128;  // Room for everyone, twice for machines, and for saying "full".
constexpr std::size_t kConnectionsKeptFree = 16;
constexpr std::size_t kLanes = 2;
constexpr int kEventsPerCall = 256;
constexpr int kDialMs = 700;
constexpr int kHelloGapMs = 30;
constexpr int kConnectionSilenceMs = 3000;
constexpr std::size_t kStreamBacklogMax = std::size_t{160} << 10;

Address address_of(const ENetPeer& peer) {
  return {ENET_NET_TO_HOST_32(peer.address.host), peer.address.port};
}

/// A machine with two addresses on one network may answer from the one that was not dialled, and ENet would ignore it.
/// Its answer repeats the random number of our call, so the call follows it there.
int follow_answer(ENetHost* host, ENetEvent* /*event*/) {
  const ByteView datagram = view_of({host->receivedData, host->receivedDataLength});
  for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
    if (peer.state != ENET_PEER_STATE_CONNECTING || peer.address.port != host->receivedAddress.port) continue;
    const auto call = std::bit_cast<std::array<std::uint8_t, 4>>(peer.connectID);
    if (datagram.find(view_of(call)) != ByteView::npos) peer.address = host->receivedAddress;
  }
  return 0;
}

}  // namespace

Result<std::unique_ptr<Link>> Link::open(const Identity& identity, std::optional<std::uint32_t> bind,
                                         std::uint16_t port) {
  const ENetAddress address{ENET_HOST_TO_NET_32(bind.value_or(0)), port};
  ENetHost* const host = enet_host_create(nullptr, kConnectionsMax, kLanes, 0, 0);
  std::unique_ptr<Link> link(host != nullptr ? new Link(host, identity) : nullptr);
  if (link && enet_socket_bind(host->socket, &address) == 0 &&
      enet_socket_get_address(host->socket, &host->address) == 0)
    return link;
  const std::error_code error = socket_error();
  if (error == std::errc::address_in_use)
    return Error("port %1 is in use by another program: choose another port", port);
  if (error == std::errc::address_not_available)
    return Error("%1 is not an address of this machine", to_string(Address{bind.value_or(0)}));
  return Error("cannot open port %1: %2", port, error.message());
}

Link::Link(ENetHost* host, const Identity& identity)
    : host_(host), identity_(identity), connections_(kConnectionsMax), backlogs_(kConnectionsMax) {
  host_->maximumPacketSize = kMessageBytesMax + 64;
  host_->maximumWaitingData = kMessageBytesMax;
  host_->intercept = follow_answer;
}

// No goodbye: on hearing one, ENet would throw away our last packets unread.
Link::~Link() {
  enet_host_destroy(host_);
}

std::uint16_t Link::port() const {
  return host_->address.port;
}
int Link::descriptor() const {
  return static_cast<int>(host_->socket);
}
Link::Connection& Link::connection_of(const ENetPeer& peer) {
  return connections_[peer.incomingPeerID];
}

void Link::connected(Instant now, ENetPeer& peer) {
  // ENet would drop datagrams when the delay varies, and give up on a live peer under heavy loss.
  peer.packetThrottleDeceleration = 0;
  enet_peer_timeout(&peer, 0, 60'000, 120'000);
  Connection& connection = connection_of(peer);
  connection = {.used = true,
                .address = connection.address.port != 0 ? connection.address : address_of(peer),
                .since = now,
                .hello_at = now,
                .channel = SecureChannel(identity_),
                .waiting = std::move(connection.waiting)};
  put(peer, SecureChannel::Lane::datagram, connection.channel->hello());
  busy_ = true;
}

void Link::take_packet(Instant now, ENetPeer& peer, ByteView packet, const Receiver& receiver) {
  Connection& connection = connection_of(peer);
  if (now - connection.second_start >= 1000) {
    connection.second_start = now;
    connection.packets_this_second = 0;
    connection.bytes_this_second = 0;
  }
  if (!connection.channel) return;
  // Checking a hello's signature costs as much as a hundred messages.
  connection.packets_this_second += connection.channel->has_keys() ? 1 : 100;
  connection.bytes_this_second += packet.size();
  if (connection.packets_this_second > kPacketsPerSecondMax || connection.bytes_this_second > kBytesPerSecondMax)
    return;

  const SecureChannel::Received received = connection.channel->receive(packet);
  if (received.wants_hello) put(peer, SecureChannel::Lane::datagram, connection.channel->hello());
  if (connection.channel->has_keys() && connection.waiting)
    route(now, *std::exchange(connection.waiting, std::nullopt));
  if (!received.message) return;
  connection.heard_at = now;
  receiver({connection.channel->peer(), connection.address}, *received.message);
}

void Link::receive(Instant now, const Receiver& receiver) {
  tend(now);
  make_room();
  for (int handled = 0; handled < kEventsPerCall; ++handled) {
    ENetEvent event;
    const int result = enet_host_service(host_, &event, 0);
    if (result == 0) return;
    if (result < 0) continue;  // A stray datagram, or a network that cannot be reached: neither ends the game.
    if (event.type == ENET_EVENT_TYPE_CONNECT) connected(now, *event.peer);
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) connection_of(*event.peer) = {};
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      take_packet(now, *event.peer, view_of({event.packet->data, event.packet->dataLength}), receiver);
      enet_packet_destroy(event.packet);
    }
  }
  busy_ = true;
}

void Link::make_room() {
  const std::span peers(host_->peers, host_->peerCount);
  auto free = static_cast<std::size_t>(std::ranges::count(peers, ENET_PEER_STATE_DISCONNECTED, &ENetPeer::state));
  if (free >= kConnectionsKeptFree) return;
  // A known key keeps the connection on which it was last heard.
  std::map<PublicKey, const ENetPeer*> kept;
  for (const ENetPeer& peer : peers) {
    const Connection& connection = connection_of(peer);
    if (connection.heard_at == kLongAgo || !is_known_ || !is_known_(connection.channel->peer())) continue;
    const ENetPeer*& best = kept[connection.channel->peer()];
    if (best == nullptr || connection.heard_at > connection_of(*best).heard_at) best = &peer;
  }
  std::vector<ENetPeer*> strangers;
  std::map<std::uint32_t, int> from_address;
  for (ENetPeer& peer : peers) {
    const bool is_kept = std::ranges::any_of(kept, [&](const auto& item) { return item.second == &peer; });
    if (peer.state == ENET_PEER_STATE_DISCONNECTED || peer.state == ENET_PEER_STATE_CONNECTING || is_kept) continue;
    strangers.push_back(&peer);
    ++from_address[peer.address.host];
  }
  // The oldest from the busiest address go first, so a newcomer has time to make itself known.
  std::ranges::sort(strangers, {}, [&](const ENetPeer* peer) {
    const Connection& connection = connection_of(*peer);
    return std::pair(-from_address[peer->address.host], connection.used ? connection.since : INT64_MAX);
  });
  for (ENetPeer* const peer : strangers) {
    if (free++ >= kConnectionsKeptFree) return;
    enet_peer_disconnect_now(peer, 0);
    connection_of(*peer) = {};
  }
}

void Link::tend(Instant now) {
  if (now - tended_at_ < kResendMs / 2) return;
  tended_at_ = now;
  busy_ = false;
  for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) {
    Connection& connection = connection_of(peer);
    if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
      if (connection.used) connection = {};
      continue;
    }
    if (!connection.used) connection = {.used = true, .address = address_of(peer), .since = now};
    const int patience = peer.state == ENET_PEER_STATE_CONNECTING ? kDialMs : kConnectionSilenceMs;
    if (now - std::max(connection.since, connection.heard_at) >= patience) {
      enet_peer_disconnect_now(&peer, 0);
      connection = {};
    } else if (connection.channel && !connection.channel->has_keys()) {
      busy_ = true;
      if (now - connection.hello_at < kHelloGapMs) continue;
      connection.hello_at = now;
      put(peer, SecureChannel::Lane::datagram, connection.channel->hello());
    } else if (peer.reliableDataInTransit > 0 || peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
      busy_ = true;
    }
  }
}

void Link::put(ENetPeer& peer, SecureChannel::Lane lane, ByteView bytes) {
  const bool reliable = lane == SecureChannel::Lane::stream;
  ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(),
                                                reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
  Backlog& backlog = backlogs_[peer.incomingPeerID];
  std::size_t& held = reliable ? backlog.stream : backlog.datagrams;
  held += bytes.size();
  packet->userData = &held;
  packet->freeCallback = [](ENetPacket* freed) { *static_cast<std::size_t*>(freed->userData) -= freed->dataLength; };
  if (enet_peer_send(&peer, static_cast<enet_uint8>(lane), packet) != 0) enet_packet_destroy(packet);
}

void Link::transmit(ENetPeer& peer, ByteView message) {
  const auto lane = message.size() > kDatagramBytes ? SecureChannel::Lane::stream : SecureChannel::Lane::datagram;
  if (lane == SecureChannel::Lane::stream) {
    if (backlogs_[peer.incomingPeerID].stream > kStreamBacklogMax) return;
    busy_ = true;
  }
  put(peer, lane, connection_of(peer).channel->encrypt(lane, message));
}

void Link::route(Instant now, Packet packet) {
  const bool anyone = packet.to.key == PublicKey();
  ENetPeer* best = nullptr;
  ENetPeer* at_address = nullptr;
  for (std::size_t i = 0; i < connections_.size(); ++i) {
    const Connection& connection = connections_[i];
    if (!connection.used) continue;
    ENetPeer& peer = host_->peers[i];
    const bool is_there = connection.address == packet.to.address;
    if (is_there) at_address = &peer;
    const bool fits = connection.channel && connection.channel->has_keys() &&
                      (anyone ? is_there : connection.channel->peer() == packet.to.key);
    // One key may have several connections: an old one that is dying, or one from a copy of the profile.
    const auto merit = [&](const ENetPeer& one) {
      const Instant heard_at = connection_of(one).heard_at;
      return std::pair(connection_of(one).address == packet.to.address && now - heard_at < kOutOfContactMs, heard_at);
    };
    if (fits && (best == nullptr || merit(peer) > merit(*best))) best = &peer;
  }
  if (best != nullptr) return transmit(*best, packet.bytes);

  if (at_address == nullptr) {
    const ENetAddress address{ENET_HOST_TO_NET_32(packet.to.address.host), packet.to.address.port};
    at_address = enet_host_connect(host_, &address, kLanes, 0);
    if (at_address == nullptr) return;
    at_address->roundTripTime = kSlowResendMs;  // ENet would wait half a second before trying again.
    connection_of(*at_address) = {.used = true, .address = packet.to.address, .since = now};
  }
  Connection& connection = connection_of(*at_address);
  if (!connection.channel || !connection.channel->has_keys()) connection.waiting = std::move(packet);
}

void Link::send(Instant now, std::vector<Packet> packets) {
  for (Packet& packet : packets) route(now, std::move(packet));
  if (!packets.empty()) flush();
}

void Link::flush() {
  // ENet stops at the first peer that it cannot send to.
  const auto has_unsent = [](const Backlog& backlog) { return backlog.datagrams > 0; };
  int attempts = 0;
  do {
    enet_host_flush(host_);
  } while (++attempts < kMachinesMax && std::ranges::any_of(backlogs_, has_unsent));
}

}  // namespace ludo
