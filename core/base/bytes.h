#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ludo {

/// A string rather than a vector, because most orders then fit without an allocation.
using Bytes = std::string;
using ByteView = std::string_view;

/// An XXH3 hash, stored as eight little-endian bytes.
struct Hash {
  std::uint64_t value = 0;

  auto operator<=>(const Hash&) const = default;
};

Hash hash_bytes(ByteView bytes, std::uint64_t seed = 0);

/// 16 hex digits.
std::string to_string(Hash hash);

}  // namespace ludo
