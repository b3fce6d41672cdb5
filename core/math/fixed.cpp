#include "core/math/fixed.h"

#include <fmt/format.h>

#include <bit>

namespace ludo {

std::uint64_t isqrt(Uint128 value) {
  if (value == 0) return 0;
  const auto high = static_cast<std::uint64_t>(value >> 64);
  const auto bits = high != 0 ? 64 + std::bit_width(high) : std::bit_width(static_cast<std::uint64_t>(value));
  // Newton's method, from above: it falls until it reaches the floor of the root.
  Uint128 root = Uint128{1} << ((bits + 1) / 2);
  for (Uint128 next = (root + (value >> ((bits + 1) / 2))) / 2; next < root; next = (root + value / root) / 2) {
    root = next;
  }
  return static_cast<std::uint64_t>(root);
}

Fixed sqrt(Wide value) {
  return value.raw() <= 0 ? Fixed() : Fixed::from_raw(static_cast<std::int64_t>(isqrt(value.raw())));
}

std::string to_string(Fixed value) {
  const Int128 size = value.raw() < 0 ? -Int128{value.raw()} : value.raw();
  const char* const sign = value.raw() < 0 ? "-" : "";
  const auto whole = static_cast<std::int64_t>(size >> 32);
  const auto fraction = static_cast<std::int64_t>(size & (Fixed::kOne - 1));
  if (fraction == 0) return fmt::format("{}{}", sign, whole);
  std::int64_t scale = 10;
  for (int digits = 1;; ++digits, scale *= 10) {  // Ten digits always do.
    const std::int64_t decimals = shift_to_nearest(Int128{fraction} * scale, 32);
    if (Fixed::ratio(decimals, scale).raw() == fraction)
      return fmt::format("{}{}.{:0{}}", sign, whole, decimals, digits);
  }
}

std::optional<Fixed> parse_fixed(std::string_view word) {
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || word == ".") return std::nullopt;

  constexpr Int128 kScaleMax = 1'000'000'000'000'000'000;
  Int128 digits = 0;
  Int128 scale = 1;
  bool after_point = false;
  for (const char character : word) {
    if (character == '.' && !after_point) {
      after_point = true;
    } else if (character < '0' || character > '9' || digits > (scale << 31)) {
      return std::nullopt;
    } else if (scale < kScaleMax) {
      digits = digits * 10 + (character - '0');
      if (after_point) scale *= 10;
    }
  }
  const Int128 raw = divide_to_nearest((negative ? -digits : digits) * Fixed::kOne, scale);
  if (raw < INT64_MIN || raw > INT64_MAX) return std::nullopt;
  return Fixed::from_raw(static_cast<std::int64_t>(raw));
}

}  // namespace ludo
