#include "tests/support/support.h"

namespace ludo::fourinarow {
namespace {

TEST(Levels, AGameWithoutHintsHasThemAll) {
  for (const auto& [stronger, weaker] : {std::pair("easy", "random"), {"best", "easy"}, {"search", "easy"}}) {
    int wins = 0;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
      const std::unique_ptr<AnyMatch> match = start_match({.game = "fourinarow", .seats = 2, .seed = seed});
      play_to_end(*match, {seed % 2 == 0 ? stronger : weaker, seed % 2 == 0 ? weaker : stronger});
      wins += match->standings()[1 - seed % 2].rank == 2 ? 1 : 0;
    }
    EXPECT_GE(wins, 3) << stronger << " against " << weaker;
  }
}

}  // namespace
}  // namespace ludo::fourinarow
