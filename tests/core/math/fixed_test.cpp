#include "core/math/fixed.h"

#include <cmath>
#include <numbers>

#include "core/math/dice.h"
#include "core/math/trigonometry.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

constexpr long double kStep = 1.0L / Fixed::kOne;

long double real(Fixed value) {
  return static_cast<long double>(value.raw()) * kStep;
}

/// Below 2^`bits` steps either way, with small sizes as likely as large ones.
Fixed any_fixed(Dice& dice, int bits) {
  const int size = 1 + dice.draw(bits);
  const auto raw = static_cast<std::int64_t>(dice.next() >> (64 - size));
  return Fixed::from_raw(dice.draw(2) == 0 ? raw : -raw);
}

TEST(Fixed, RoundsHalvesAwayFromZero) {
  for (const int sign : {1, -1}) {
    EXPECT_EQ(Fixed::ratio(5 * sign, 2).round(), 3 * sign);
    EXPECT_EQ(Fixed::from_raw(sign * (Fixed::kOne / 2 - 1)).round(), 0);
    EXPECT_EQ((Fixed::from_raw(sign) * Fixed::ratio(1, 2)).raw(), sign);
    EXPECT_EQ((Fixed::from_raw(3) / (2 * sign)).raw(), 2 * sign);
    EXPECT_EQ((Fixed::from_raw(3) / Fixed(2 * sign)).raw(), 2 * sign);
    EXPECT_EQ(Fixed(7 * sign) % Fixed(3), Fixed(sign));
  }
  EXPECT_EQ(Fixed::ratio(-1, 2).floor(), -1);
}

TEST(Fixed, ProductsAndQuotientsAreWithinHalfAStepAndMirror) {
  constexpr long double kBound = kStep * 0.501L;  // The reference is rounded too.
  Dice dice(1);
  for (int i = 0; i < test_effort(50'000); ++i) {
    const Fixed a = any_fixed(dice, 42);
    const Fixed b = any_fixed(dice, 42);
    ASSERT_LE(std::abs(real(a * b) - real(a) * real(b)), kBound);
    ASSERT_EQ(-a * b, -(a * b));
    ASSERT_EQ(Wide::product(a, b).narrow(), a * b);
    if (abs(b) < Fixed::ratio(1, 1000)) continue;
    ASSERT_LE(std::abs(real(a / b) - real(a) / real(b)), kBound);
    ASSERT_EQ(-a / b, -(a / b));
    ASSERT_EQ(a / -b, -(a / b));
    ASSERT_EQ(Wide::product(a, b) / b, a);
  }
}

TEST(Fixed, SquareRootsRoundDown) {
  Dice dice(2);
  for (int i = 0; i < test_effort(20'000); ++i) {
    const Fixed side = abs(any_fixed(dice, 63));
    if (side == Fixed()) continue;
    const Fixed step = Fixed::from_raw(1);
    ASSERT_EQ(sqrt(Wide::square(side)), side);
    ASSERT_EQ(sqrt(Wide::square(side) - Wide::square(step)), side - step);
    ASSERT_LE(std::abs(real(sqrt(side)) - std::sqrt(real(side))), kStep);
  }
  EXPECT_EQ(sqrt(Fixed(-4)), Fixed());
  EXPECT_EQ(isqrt(~Uint128{0}), UINT64_MAX);
}

TEST(Fixed, EveryValueSurvivesBeingPrinted) {
  Dice dice(3);
  std::vector<Fixed> values{Fixed::from_raw(INT64_MAX), Fixed::from_raw(INT64_MIN), Fixed::from_raw(Fixed::kOne - 1)};
  for (int i = 0; i < test_effort(20'000); ++i) values.push_back(any_fixed(dice, 63));
  for (const Fixed value : values) ASSERT_EQ(parse_fixed(to_string(value)), value) << to_string(value);
}

TEST(Fixed, PrintsTheShortestDecimal) {
  for (const char* word : {"0", "-3", "0.1", "-0.05", "12.5", "3.14159", "2147483647.5", "0.0000000002"}) {
    EXPECT_EQ(to_string(parse_fixed(word).value()), word);
  }
}

TEST(Fixed, ReadsOnlyPlainDecimalsThatFit) {
  EXPECT_EQ(parse_fixed("+.5"), Fixed::ratio(1, 2));
  EXPECT_EQ(parse_fixed("007."), Fixed(7));
  EXPECT_EQ(parse_fixed("0." + std::string(500, '3')), Fixed::ratio(1, 3));
  for (const char* word : {"", "-", ".", "-.", "--1", "1.2.3", "1,5", "1e3", " 1", "nan", "2147483648", "-2147483648.1",
                           "2147483647.99999999999", "99999999999999999999999999999999999999999"}) {
    EXPECT_EQ(parse_fixed(word), std::nullopt) << word;
  }
}

TEST(Trigonometry, ConstantsAreTheNearestSteps) {
  const long double pi = std::numbers::pi_v<long double>;
  EXPECT_LE(std::abs(real(kPi) - pi), kStep / 2);
  EXPECT_LE(std::abs(real(kTwoPi) - 2 * pi), kStep / 2);
  EXPECT_LE(std::abs(real(kHalfPi) - pi / 2), kStep / 2);
  EXPECT_LE(std::abs(real(kQuarterPi) - pi / 4), kStep / 2);
}

TEST(Trigonometry, SineAndCosineAreWithinOneStepAndMirror) {
  Dice dice(4);
  std::vector<Fixed> angles{Fixed(100'000'000)};
  for (int i = 0; i < 17 * 9; ++i) angles.push_back(kQuarterPi * (i / 9) + Fixed::from_raw(i % 9 - 4));
  for (int i = 0; i < test_effort(30'000); ++i) {
    angles.push_back(any_fixed(dice, 58));
    angles.push_back(Fixed::from_raw(static_cast<std::int64_t>(dice.next() >> 29)));
  }
  for (const Fixed angle : angles) {
    const SineCosine found = sin_cos(angle);
    ASSERT_LE(std::abs(real(found.sine) - std::sin(real(angle))), kStep) << to_string(angle);
    ASSERT_LE(std::abs(real(found.cosine) - std::cos(real(angle))), kStep) << to_string(angle);
    ASSERT_LE(std::max(abs(found.sine), abs(found.cosine)), Fixed(1));
    ASSERT_EQ(sin(-angle), -found.sine);
    ASSERT_EQ(cos(-angle), found.cosine);
  }
}

TEST(Trigonometry, ArcTangentIsWithinOneStep) {
  Dice dice(5);
  for (int i = 0; i < test_effort(60'000); ++i) {
    // Every other point has both coordinates of one size, which spreads the angles evenly.
    const Fixed y = i % 2 == 0 ? any_fixed(dice, 63) : Fixed::from_raw(static_cast<std::int64_t>(dice.next()));
    const Fixed x = i % 2 == 0 ? any_fixed(dice, 63) : Fixed::from_raw(static_cast<std::int64_t>(dice.next()));
    const Fixed angle = atan2(y, x);
    ASSERT_LE(std::abs(real(angle) - std::atan2(real(y), real(x))), kStep) << to_string(y) << ", " << to_string(x);
    ASSERT_LE(abs(angle), kPi);
  }
  EXPECT_EQ(atan2(Fixed(), Fixed()), Fixed());
  EXPECT_EQ(atan2(Fixed(), Fixed(-1)), kPi);
  EXPECT_EQ(atan2(Fixed::from_raw(INT64_MIN), Fixed()), -kHalfPi);
}

}  // namespace
}  // namespace ludo
