#pragma once

#include "replays/format/keys.h"

namespace ludo {

/// A secret key as a profile keeps it: in the clear, or encrypted with a passphrase by Argon2id and secretbox.
class StoredKey {
 public:
  /// An empty passphrase leaves it in the clear.
  static Result<StoredKey> store(const Identity& identity, const std::string& passphrase);
  static std::optional<StoredKey> parse(std::string_view text);

  /// One line, without its end.
  std::string text() const;
  const PublicKey& key() const { return key_; }
  bool locked() const { return !seed_; }
  Result<Identity> unlock(const std::string& passphrase) const;

 private:
  using BoxKey = std::array<std::uint8_t, 32>;

  StoredKey() = default;
  Result<void> stretch(const std::string& passphrase, BoxKey& box_key) const;

  PublicKey key_{};
  std::optional<KeySeed> seed_;
  std::int64_t passes_ = 3;
  std::int64_t mebibytes_ = 64;
  std::array<std::uint8_t, 16> salt_{};
  std::array<std::uint8_t, 24> nonce_{};
  std::array<std::uint8_t, 48> box_{};
};

}  // namespace ludo
