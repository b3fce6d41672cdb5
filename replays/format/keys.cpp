#include "replays/format/keys.h"

#include <sodium.h>

#include <stdexcept>

namespace ludo {

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium cannot start");
}

Identity::Identity(const KeySeed& seed) {
  require_sodium();
  crypto_sign_seed_keypair(public_key_.data(), secret_key_.data(), seed.data());
}

Identity Identity::generate() {
  require_sodium();
  KeySeed seed;
  randombytes_buf(seed.data(), seed.size());
  return Identity(seed);
}

KeySeed Identity::seed() const {
  KeySeed seed;
  crypto_sign_ed25519_sk_to_seed(seed.data(), secret_key_.data());
  return seed;
}

Signature Identity::sign(ByteView message) const {
  Signature signature;
  crypto_sign_detached(signature.data(), nullptr, raw_bytes(message), message.size(), secret_key_.data());
  return signature;
}

Identity Identity::derive(std::uint64_t number) const {
  KeySeed derived;
  crypto_kdf_derive_from_key(derived.data(), derived.size(), number, "ludostep", seed().data());
  return Identity(derived);
}

bool signature_holds(const Signature& signature, ByteView message, const PublicKey& key) {
  require_sodium();
  return crypto_sign_verify_detached(signature.data(), raw_bytes(message), message.size(), key.data()) == 0;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

std::optional<std::array<std::uint8_t, 32>> parse_key(std::string_view hex) {
  std::array<std::uint8_t, 32> key{};
  if (hex.size() != 2 * key.size() ||
      sodium_hex2bin(key.data(), key.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return key;
}

Digest random_digest() {
  require_sodium();
  Digest bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

std::uint64_t random_number() {
  require_sodium();
  std::uint64_t number = 0;
  randombytes_buf(&number, sizeof number);
  return number;
}

}  // namespace ludo
