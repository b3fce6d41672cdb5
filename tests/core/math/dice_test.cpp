#include "core/math/dice.h"

#include <set>

#include "tests/support/support.h"

namespace ludo {
namespace {

TEST(Dice, GivesTheReferenceOutputsOfSplitMix64) {
  Dice dice(1234567);
  for (const std::uint64_t expected : {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL,
                                       4593380528125082431ULL, 16408922859458223821ULL}) {
    EXPECT_EQ(dice.next(), expected);
  }
}

TEST(Dice, ShufflesEveryOrderEquallyOften) {
  Dice dice(1);
  std::map<std::array<int, 3>, int> counts;
  for (int i = 0; i < 60'000; ++i) {
    std::array items{0, 1, 2};
    dice.shuffle(items);
    ++counts[items];
  }
  ASSERT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Dice, BotsHaveOtherDiceForEachSeedSeatAndStep) {
  std::set<std::uint64_t> first_rolls;
  for (std::uint32_t i = 0; i < 1000; ++i) first_rolls.insert(Dice::for_bot(i / 100, i / 10 % 10, i % 10).next());
  EXPECT_EQ(first_rolls.size(), 1000);
}

}  // namespace
}  // namespace ludo
