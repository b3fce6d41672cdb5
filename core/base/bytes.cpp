#include "core/base/bytes.h"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ludo {

Hash hash_bytes(ByteView bytes, std::uint64_t seed) {
  return {XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed)};
}

std::string to_string(Hash hash) {
  return fmt::format("{:016x}", hash.value);
}

}  // namespace ludo
