#pragma once

#include <functional>

#include "net/consensus/effects.h"
#include "net/consensus/timing.h"
#include "net/transport/secure_channel.h"

struct _ENetHost;
struct _ENetPeer;

namespace ludo {

// What one connection may send each second. The rest is dropped unread.
inline constexpr int kPacketsPerSecondMax = 20'000;
inline constexpr std::size_t kBytesPerSecondMax = std::size_t{16} << 20;

/// Carries a session's packets over ENet, encrypted. It dials whoever is written to, and forgets a connection that
/// falls silent, so a lost link is simply made again. A packet may be lost: the session repeats what matters.
class Link {
 public:
  using Receiver = std::function<void(const Endpoint& from, ByteView message)>;

  /// Port 0 takes any free one.
  static Result<std::unique_ptr<Link>> open(const Identity& identity, std::optional<std::uint32_t> bind,
                                            std::uint16_t port);
  Link(const Link&) = delete;
  ~Link();

  /// When connections run short, those of other keys than these are dropped to make room.
  void favour(std::function<bool(const PublicKey&)> is_known) { is_known_ = std::move(is_known); }

  std::uint16_t port() const;
  /// Becomes readable when receive() has work.
  int descriptor() const;

  /// Handles a bounded number of the packets that have come. Never waits.
  void receive(Instant now, const Receiver& receiver);
  void send(Instant now, std::vector<Packet> packets);
  /// Whether it wants receive() called again soon, even if nothing arrives.
  bool is_busy() const { return busy_; }

 private:
  struct Connection {
    bool used = false;
    Address address;  // The one that was dialled, even if another answers.
    Instant since = 0;
    Instant heard_at = kLongAgo;
    Instant hello_at = kLongAgo;
    std::optional<SecureChannel> channel;
    std::optional<Packet> waiting;  // The latest, until the keys are there.
    Instant second_start = 0;
    int packets_this_second = 0;
    std::size_t bytes_this_second = 0;
  };

  /// The bytes that ENet still holds for a peer: datagrams until they are sent, and the stream until it has arrived.
  struct Backlog {
    std::size_t datagrams = 0;
    std::size_t stream = 0;
  };

  Link(_ENetHost* host, const Identity& identity);

  void connected(Instant now, _ENetPeer& peer);
  void take_packet(Instant now, _ENetPeer& peer, ByteView packet, const Receiver& receiver);
  void tend(Instant now);
  void make_room();
  void route(Instant now, Packet packet);
  void put(_ENetPeer& peer, SecureChannel::Lane lane, ByteView bytes);
  void transmit(_ENetPeer& peer, ByteView message);
  void flush();
  Connection& connection_of(const _ENetPeer& peer);

  _ENetHost* host_;
  Identity identity_;
  std::function<bool(const PublicKey&)> is_known_;
  std::vector<Connection> connections_;  // One for each of ENet's peers.
  std::vector<Backlog> backlogs_;        // Likewise.
  Instant tended_at_ = kLongAgo;
  bool busy_ = false;
};

}  // namespace ludo
