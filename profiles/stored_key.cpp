#include "profiles/stored_key.h"

#include <algorithm>

#include <fmt/format.h>
#include <sodium.h>

namespace ludo {
namespace {

constexpr std::string_view kStretchName = "argon2id";
// An imported file chooses the cost of its own unlocking.
constexpr std::int64_t kPassesMax = 16;
constexpr std::int64_t kMebibytesMax = 1024;

bool fill_from_hex(std::span<std::uint8_t> bytes, std::string_view hex) {
  return hex.size() == 2 * bytes.size() &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) == 0;
}

}  // namespace

Result<StoredKey> StoredKey::store(const Identity& identity, const std::string& passphrase) {
  static_assert(sizeof salt_ == crypto_pwhash_SALTBYTES && sizeof nonce_ == crypto_secretbox_NONCEBYTES &&
                sizeof box_ == sizeof(KeySeed) + crypto_secretbox_MACBYTES);
  StoredKey stored;
  stored.key_ = identity.key();
  if (passphrase.empty()) {
    stored.seed_ = identity.seed();
    return stored;
  }
  randombytes_buf(stored.salt_.data(), stored.salt_.size());
  randombytes_buf(stored.nonce_.data(), stored.nonce_.size());
  BoxKey box_key{};
  LUDO_TRY(stored.stretch(passphrase, box_key));
  crypto_secretbox_easy(stored.box_.data(), identity.seed().data(), sizeof(KeySeed), stored.nonce_.data(),
                        box_key.data());
  sodium_memzero(box_key.data(), box_key.size());
  return stored;
}

std::optional<StoredKey> StoredKey::parse(std::string_view text) {
  std::vector<std::string_view> words;
  for (const std::string_view line : split_lines(text)) std::ranges::copy(split(line), std::back_inserter(words));
  StoredKey stored;
  if (words.size() == 1) {
    stored.seed_ = parse_key(words[0]);
    if (!stored.seed_) return std::nullopt;
    stored.key_ = Identity(*stored.seed_).key();
    return stored;
  }
  if (words.size() != 7 || !same_word(words[0], kStretchName)) return std::nullopt;
  stored.passes_ = parse_integer(words[1]).value_or(0);
  stored.mebibytes_ = parse_integer(words[2]).value_or(0);
  const bool sound = stored.passes_ >= 1 && stored.passes_ <= kPassesMax && stored.mebibytes_ >= 1 &&
                     stored.mebibytes_ <= kMebibytesMax && fill_from_hex(stored.key_, words[3]) &&
                     fill_from_hex(stored.salt_, words[4]) && fill_from_hex(stored.nonce_, words[5]) &&
                     fill_from_hex(stored.box_, words[6]);
  return sound ? std::optional(stored) : std::nullopt;
}

std::string StoredKey::text() const {
  if (seed_) return to_hex(*seed_);
  return fmt::format("{} {} {} {} {} {} {}", kStretchName, passes_, mebibytes_, to_hex(key_), to_hex(salt_),
                     to_hex(nonce_), to_hex(box_));
}

Result<Identity> StoredKey::unlock(const std::string& passphrase) const {
  if (seed_) return Identity(*seed_);
  BoxKey box_key{};
  LUDO_TRY(stretch(passphrase, box_key));
  KeySeed seed{};
  const int failed = crypto_secretbox_open_easy(seed.data(), box_.data(), box_.size(), nonce_.data(), box_key.data());
  sodium_memzero(box_key.data(), box_key.size());
  if (failed != 0) return Error("that is not this profile's passphrase");
  const Identity identity(seed);
  if (identity.key() != key_) return Error("this profile's key file has been altered: restore it from a backup");
  return identity;
}

Result<void> StoredKey::stretch(const std::string& passphrase, BoxKey& box_key) const {
  require_sodium();
  if (crypto_pwhash(box_key.data(), box_key.size(), passphrase.data(), passphrase.size(), salt_.data(), passes_,
                    static_cast<std::size_t>(mebibytes_) << 20, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return Error("a passphrase needs %1 MiB of free memory", mebibytes_);
  }
  return {};
}

}  // namespace ludo
