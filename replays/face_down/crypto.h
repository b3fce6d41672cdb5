#pragma once

#include "core/serialize/byte_archive.h"
#include "replays/format/keys.h"

namespace ludo {

Digest digest_of(ByteView bytes);

/// BLAKE2b of some values. Each use has a `purpose` of its own, so that no digest can pass for another.
template <class... Values>
Digest digest(const char* purpose, const Values&... values) {
  return digest_of((encode(std::string(purpose)) + ... + encode(values)));
}

/// A machine's signature that holds in this face-down match alone, since it covers the machine's own nonce.
Signature sign_in(const Header& header, const Identity& identity, const Digest& statement);
bool is_signed(const Header& header, MachineId machine, const Digest& statement, const Signature& signature);

/// A machine's secrets for one match. They follow from its key and its nonce, so none has to outlive a crash.
class Secrets {
 public:
  Secrets(const Identity& identity, const Salt& nonce) : root_(digest("ludostep secrets", identity.seed(), nonce)) {}

  Salt seed_share() const { return shorten(digest("seed", root_)); }
  /// Hides its orders for that step, and is its share of the dice.
  Salt salt(std::uint32_t step) const { return shorten(digest("salt", root_, step)); }
  /// Gives its mask, its shuffle and its escrow key.
  Digest deck_secret() const { return digest("deck", root_); }

  static Salt shorten(const Digest& digest);

 private:
  Digest root_;
};

}  // namespace ludo
