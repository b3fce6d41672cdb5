#pragma once

#include <array>

#include "core/log/header.h"

namespace ludo {

using KeySeed = std::array<std::uint8_t, 32>;

/// An Ed25519 key pair.
class Identity {
 public:
  explicit Identity(const KeySeed& seed);
  static Identity generate();

  const PublicKey& key() const { return public_key_; }
  KeySeed seed() const;
  Signature sign(ByteView message) const;
  /// Another key pair that only this one's owner can work out.
  Identity derive(std::uint64_t number) const;

 private:
  PublicKey public_key_{};
  std::array<std::uint8_t, 64> secret_key_{};
};

bool signature_holds(const Signature& signature, ByteView message, const PublicKey& key);

std::string to_hex(std::span<const std::uint8_t> bytes);
/// 64 hex digits, in either case.
std::optional<std::array<std::uint8_t, 32>> parse_key(std::string_view hex);

/// Call before anything else of libsodium.
void require_sodium();
std::uint64_t random_number();
Digest random_digest();
/// Below 2^53, so that every JSON reader keeps it.
inline std::uint64_t random_seed() {
  return random_number() >> 11;
}

/// libsodium's view of our bytes.
inline const unsigned char* raw_bytes(ByteView bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* writable_bytes(Bytes& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}
inline ByteView view_of(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace ludo
