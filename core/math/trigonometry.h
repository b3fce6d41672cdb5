#pragma once

#include "core/math/fixed.h"

namespace ludo {

inline constexpr Fixed kPi = Fixed::from_raw(13493037705);
inline constexpr Fixed kTwoPi = Fixed::from_raw(26986075409);
inline constexpr Fixed kHalfPi = Fixed::from_raw(6746518852);
inline constexpr Fixed kQuarterPi = Fixed::from_raw(3373259426);

struct SineCosine {
  Fixed sine;
  Fixed cosine;
};

/// Each within one step (2.4e-10) of the true value up to 1e8 radians either way, and never beyond 1.
SineCosine sin_cos(Fixed radians);
inline Fixed sin(Fixed radians) {
  return sin_cos(radians).sine;
}
inline Fixed cos(Fixed radians) {
  return sin_cos(radians).cosine;
}

/// The angle of (x, y) in [-pi, pi], within one step; 0 at the origin.
Fixed atan2(Fixed y, Fixed x);

}  // namespace ludo
