#pragma once

#include <cereal/cereal.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/math/int128.h"
#include "core/serialize/field.h"

namespace ludo {

/// The one rounding rule: to nearest, halves away from zero, so that mirrored sums give mirrored results.
template <class Integer>
constexpr Integer divide_to_nearest(Integer numerator, Integer denominator) {
  const Integer half = denominator / 2;
  return ((numerator < 0) == (denominator < 0) ? numerator + half : numerator - half) / denominator;
}

constexpr std::int64_t shift_to_nearest(Int128 value, int bits) {
  return static_cast<std::int64_t>((value + (Int128{1} << (bits - 1)) - (value < 0 ? 1 : 0)) >> bits);
}

/// Q32.32: steps of 2^-32, up to about 2.1e9 either way. Products and quotients are within half a step. Callers
/// bound their inputs so that results fit; a square above 46,340 does not, which is what Wide is for.
class Fixed {
 public:
  static constexpr std::int64_t kOne = std::int64_t{1} << 32;

  constexpr Fixed() = default;
  constexpr explicit Fixed(int whole) : raw_(whole * kOne) {}
  static constexpr Fixed from_raw(std::int64_t raw) {
    Fixed value;
    value.raw_ = raw;
    return value;
  }
  static constexpr Fixed ratio(std::int64_t numerator, std::int64_t denominator) {
    return from_raw(static_cast<std::int64_t>(divide_to_nearest<Int128>(Int128{numerator} * kOne, denominator)));
  }

  constexpr std::int64_t raw() const { return raw_; }
  constexpr std::int64_t floor() const { return raw_ >> 32; }
  constexpr std::int64_t round() const { return shift_to_nearest(raw_, 32); }

  constexpr Fixed operator-() const { return from_raw(-raw_); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(shift_to_nearest(Int128{a.raw_} * b.raw_, 32)); }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw_, b.raw_); }
  friend constexpr Fixed operator*(Fixed a, int b) { return from_raw(a.raw_ * b); }
  friend constexpr Fixed operator/(Fixed a, int b) { return from_raw(divide_to_nearest<std::int64_t>(a.raw_, b)); }
  /// Keeps the sign of `a`, like C's fmod.
  friend constexpr Fixed operator%(Fixed a, Fixed b) { return from_raw(a.raw_ % b.raw_); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  auto operator<=>(const Fixed&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("raw", raw_));
  }

 private:
  std::int64_t raw_ = 0;
};

/// Q64.64: the exact product of two Fixed, for squared lengths, dot and cross products.
class Wide {
 public:
  constexpr Wide() = default;
  static constexpr Wide product(Fixed a, Fixed b) { return Wide(Int128{a.raw()} * b.raw()); }
  static constexpr Wide square(Fixed a) { return product(a, a); }

  constexpr Int128 raw() const { return raw_; }
  constexpr std::int64_t floor() const { return static_cast<std::int64_t>(raw_ >> 64); }
  constexpr Fixed narrow() const { return Fixed::from_raw(shift_to_nearest(raw_, 32)); }

  constexpr Wide operator-() const { return Wide(-raw_); }
  friend constexpr Wide operator+(Wide a, Wide b) { return Wide(a.raw_ + b.raw_); }
  friend constexpr Wide operator-(Wide a, Wide b) { return Wide(a.raw_ - b.raw_); }
  friend constexpr Fixed operator/(Wide a, Fixed b) {
    return Fixed::from_raw(static_cast<std::int64_t>(divide_to_nearest<Int128>(a.raw_, b.raw())));
  }
  auto operator<=>(const Wide&) const = default;

 private:
  constexpr explicit Wide(Int128 raw) : raw_(raw) {}
  Int128 raw_ = 0;
};

constexpr Fixed abs(Fixed value) {
  return value < Fixed() ? -value : value;
}

/// Rounded down, so within one step; 0 for a negative value.
Fixed sqrt(Wide value);
inline Fixed sqrt(Fixed value) {
  return sqrt(Wide::product(value, Fixed(1)));
}
std::uint64_t isqrt(Uint128 value);

/// The shortest decimal that parse_fixed() reads back as the same value.
std::string to_string(Fixed value);
/// A plain decimal such as -12.5, to the nearest step; nothing if it is not one or does not fit.
std::optional<Fixed> parse_fixed(std::string_view word);

inline Field field_of(Fixed value) {
  return {.kind = Field::Kind::number, .value = to_string(value)};
}

}  // namespace ludo
