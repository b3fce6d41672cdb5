#pragma once

#include <bitset>

#include "replays/format/keys.h"

namespace ludo {

/// Authenticates and encrypts one connection. Each end signs a fresh X25519 key with its Ed25519 identity; messages
/// are then ChaCha20-Poly1305 with a counter, and none is accepted twice.
class SecureChannel {
 public:
  /// Datagrams may be lost or overtaken, and the reliable stream may lag far behind them, so each counts by itself.
  enum class Lane : std::uint8_t { datagram, stream };

  struct Received {
    std::optional<Bytes> message;
    bool wants_hello = false;
  };

  explicit SecureChannel(const Identity& identity);

  /// To be sent again and again until has_keys().
  Bytes hello() const;
  /// Anything that is not a sound hello or message gives nothing.
  Received receive(ByteView packet);
  /// Only once has_keys().
  Bytes encrypt(Lane lane, ByteView message);

  bool has_keys() const { return peer_.has_value(); }
  /// The other end's identity. A hello can be copied, so this is proved only by a message.
  const PublicKey& peer() const { return *peer_; }

 private:
  using Key = std::array<std::uint8_t, 32>;
  static constexpr std::size_t kWindow = 1024;

  struct Counters {
    std::uint64_t sent = 0;
    std::uint64_t highest_received = 0;
    std::bitset<kWindow> received;  // Bit i stands for highest_received - i.
  };

  void take_hello(ByteView body);
  std::optional<Bytes> decrypt(Lane lane, ByteView packet);

  PublicKey own_key_;
  Key fresh_public_{};
  Key fresh_secret_{};
  Signature signature_;
  std::optional<PublicKey> peer_;
  Key send_key_{};
  Key receive_key_{};
  std::array<Counters, 2> lanes_;
};

}  // namespace ludo
