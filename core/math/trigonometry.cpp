#include "core/math/trigonometry.h"

#include <algorithm>

namespace ludo {
namespace {

// The series run in Q2.62, so that only the last rounding shows in the result.
constexpr std::int64_t kUnit = std::int64_t{1} << 62;
constexpr std::int64_t kHalfPiFine = 7244019458077122842;
constexpr std::int64_t kTurnsPerRadian = 2935890503282001226;  // 2^64 / (2 pi)

constexpr std::int64_t times(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(Int128{a} * b >> 62);
}

/// Taylor's series, for an angle from 0 to pi/4.
SineCosine first_octant(std::int64_t angle) {
  const std::int64_t square = times(angle, angle);
  std::int64_t sine = kUnit / 39916800;
  std::int64_t cosine = kUnit / 479001600;
  for (const std::int64_t term : {kUnit / 362880, kUnit / 5040, kUnit / 120, kUnit / 6, kUnit}) {
    sine = term - times(square, sine);
  }
  for (const std::int64_t term : {kUnit / 3628800, kUnit / 40320, kUnit / 720, kUnit / 24, kUnit / 2, kUnit}) {
    cosine = term - times(square, cosine);
  }
  return {Fixed::from_raw(shift_to_nearest(times(angle, sine), 30)), Fixed::from_raw(shift_to_nearest(cosine, 30))};
}

/// The arc tangent of `rise / run`, for 0 <= rise <= run. Above tan(pi/8) it is measured from the diagonal, where
/// Gregory's series converges as quickly.
std::int64_t arc_tangent(Int128 rise, Int128 run) {
  const bool steep = rise * 1000 > run * 414;
  const auto slope = static_cast<std::int64_t>(steep ? (rise - run) * kUnit / (rise + run) : rise * kUnit / run);
  const std::int64_t square = times(slope, slope);
  std::int64_t sum = 0;
  for (int odd = 27; odd > 0; odd -= 2) sum = kUnit / odd - times(square, sum);
  return times(slope, sum) + (steep ? kHalfPiFine / 2 : 0);
}

Int128 magnitude(Fixed value) {
  return value.raw() < 0 ? -Int128{value.raw()} : value.raw();
}

}  // namespace

SineCosine sin_cos(Fixed radians) {
  // The fraction of a turn, in 64 bits: whole turns overflow away.
  const auto turn = static_cast<std::uint64_t>(magnitude(radians) * kTurnsPerRadian >> 32);
  const auto in_quadrant = static_cast<std::int64_t>(turn % kUnit);
  const bool mirrored = in_quadrant > kUnit / 2;
  SineCosine result = first_octant(times(mirrored ? kUnit - in_quadrant : in_quadrant, kHalfPiFine));
  if (mirrored) std::swap(result.sine, result.cosine);
  if ((turn >> 62 & 1) != 0) result = {result.cosine, -result.sine};
  if ((turn >> 63) != 0) result = {-result.sine, -result.cosine};
  if (radians < Fixed()) result.sine = -result.sine;
  return result;
}

Fixed atan2(Fixed y, Fixed x) {
  const Int128 rise = magnitude(y);
  const Int128 run = magnitude(x);
  if (rise == 0 && run == 0) return {};
  Int128 angle = rise <= run ? arc_tangent(rise, run) : kHalfPiFine - arc_tangent(run, rise);
  if (x < Fixed()) angle = Int128{kHalfPiFine} * 2 - angle;
  return Fixed::from_raw(shift_to_nearest(y < Fixed() ? -angle : angle, 30));
}

}  // namespace ludo
