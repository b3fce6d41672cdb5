#include "net/lobby/cpace.h"

#include <sodium.h>

#include "core/serialize/byte_archive.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr ByteView kDomain = "CPaceRistretto255";
constexpr int kHashBlockBytes = 128;

/// Each after its length in LEB128, which is how the archive writes a string.
Bytes with_lengths(std::initializer_list<ByteView> fields) {
  Bytes bytes;
  for (const ByteView field : fields) bytes += encode(Bytes(field));
  return bytes;
}

Bytes sha512(ByteView bytes) {
  Bytes hash(crypto_hash_sha512_BYTES, '\0');
  crypto_hash_sha512(writable_bytes(hash), raw_bytes(bytes), bytes.size());
  return hash;
}

}  // namespace

CPace::CPace(ByteView password, ByteView channel, ByteView session, const Digest& scalar)
    : session_(session), scalar_(scalar) {
  require_sodium();
  const int padding = kHashBlockBytes - 1 - static_cast<int>(with_lengths({kDomain, password}).size());
  const Bytes hash = sha512(with_lengths({kDomain, password, Bytes(std::max(0, padding), '\0'), channel, session}));
  Digest generator;
  crypto_core_ristretto255_from_hash(generator.data(), raw_bytes(hash));
  std::ignore = crypto_scalarmult_ristretto255(share_.data(), scalar_.data(), generator.data());
}

std::optional<Bytes> CPace::key(const Digest& other_share, bool initiator, ByteView initiator_data,
                                ByteView responder_data) const {
  Digest shared;
  if (crypto_scalarmult_ristretto255(shared.data(), scalar_.data(), other_share.data()) != 0) return std::nullopt;
  return sha512(
      with_lengths({Bytes(kDomain) + "_ISK", session_, view_of(shared), view_of(initiator ? share_ : other_share),
                    initiator_data, view_of(initiator ? other_share : share_), responder_data}));
}

}  // namespace ludo
