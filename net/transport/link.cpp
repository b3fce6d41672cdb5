#include "net/transport/link.h"

#include <enet/enet.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <system_error>

namespace ludo {
namespace {

constexpr std::size_t kConnectionsMax = 128;  // Room for everyone, twice for machines, and for saying "full".
constexpr std::size_t kConnectionsKeptFree = 16;
constexpr std::size_t kLanes = 2;
constexpr int kEventsPerCall = 256;
constexpr int kDialMs = 700;
constexpr int kHelloGapMs = 30;
constexpr int kConnectionSilenceMs = 3000;
constexpr std::size_t kQueuedFragmentsMax = 64;

Address address_of(const ENetPeer& peer) {
  return {ENET_NET_TO_HOST_32(peer.address.host), peer.address.port};
}

void put(ENetPeer& peer, SecureChannel::Lane lane, ByteView bytes) {
  ENetPacket* const packet = enet_packet_create(
      bytes.data(), bytes.size(),
      lane == SecureChannel::Lane::stream ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
  if (enet_peer_send(&peer, static_cast<enet_uint8>(lane), packet) != 0) enet_packet_destroy(packet);
}

}  // namespace

Result<std::unique_ptr<Link>> Link::open(const Identity& identity, std::optional<std::uint32_t> bind,
                                         std::uint16_t port) {
  const ENetAddress address{ENET_HOST_TO_NET_32(bind.value_or(0)), port};
  ENetHost* const host = enet_host_create(&address, kConnectionsMax, kLanes, 0, 0);
  if (host != nullptr) return std::unique_ptr<Link>(new Link(host, identity));
  if (errno == EADDRINUSE) return Error("port %1 is in use by another program: choose another port", port);
  if (errno == EADDRNOTAVAIL)
    return Error("%1 is not an address of this machine", to_string(Address{bind.value_or(0)}));
  return Error("cannot open port %1: %2", port, std::generic_category().message(errno));
}

Link::Link(ENetHost* host, const Identity& identity) : host_(host), identity_(identity), connections_(kConnectionsMax) {
  host_->maximumPacketSize = kMessageBytesMax + 64;
  host_->maximumWaitingData = kMessageBytesMax;
}

// No goodbye: on hearing one, ENet would throw away our last packets unread.
Link::~Link() {
  enet_host_destroy(host_);
}

std::uint16_t Link::port() const {
  return host_->address.port;
}
int Link::descriptor() const {
  return host_->socket;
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
  receiver({connection.channel->peer(), address_of(peer)}, *received.message);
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
    if (!connection.used) connection = {.used = true, .since = now};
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

void Link::transmit(ENetPeer& peer, ByteView message) {
  const auto lane = message.size() > kDatagramBytes ? SecureChannel::Lane::stream : SecureChannel::Lane::datagram;
  if (lane == SecureChannel::Lane::stream) {
    if (enet_list_size(&peer.outgoingCommands) > kQueuedFragmentsMax) return;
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
    const bool is_there = address_of(peer) == packet.to.address;
    if (is_there) at_address = &peer;
    const bool fits = connection.channel && connection.channel->has_keys() &&
                      (anyone ? is_there : connection.channel->peer() == packet.to.key);
    // One key may have several connections: an old one that is dying, or one from a copy of the profile.
    const auto merit = [&](const ENetPeer& one) {
      const Instant heard_at = connection_of(one).heard_at;
      return std::pair(address_of(one) == packet.to.address && now - heard_at < kOutOfContactMs, heard_at);
    };
    if (fits && (best == nullptr || merit(peer) > merit(*best))) best = &peer;
  }
  if (best != nullptr) return transmit(*best, packet.bytes);

  if (at_address == nullptr) {
    const ENetAddress address{ENET_HOST_TO_NET_32(packet.to.address.host), packet.to.address.port};
    at_address = enet_host_connect(host_, &address, kLanes, 0);
    if (at_address == nullptr) return;
    at_address->roundTripTime = kSlowResendMs;  // ENet would wait half a second before trying again.
    connection_of(*at_address) = {.used = true, .since = now};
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
  const auto has_unsent = [](ENetPeer& peer) {
    return peer.state != ENET_PEER_STATE_DISCONNECTED && !enet_list_empty(&peer.outgoingCommands);
  };
  int attempts = 0;
  do {
    enet_host_flush(host_);
  } while (++attempts < kMachinesMax && std::ranges::any_of(std::span(host_->peers, host_->peerCount), has_unsent));
}

}  // namespace ludo
