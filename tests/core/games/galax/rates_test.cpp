#include "tests/support/support.h"

namespace ludo::galax {
namespace {

/// The share of matches, in percent, for which `counts` holds once they are played out.
double percent_of(SetupRequest request, int matches, const std::vector<std::string>& bots,
                  bool (*counts)(const AnyMatch&)) {
  request.game = "galax";
  const auto prepared = must(resolve_setup(request)).prepared;
  int counted = 0;
  for (int seed = 1; seed <= matches; ++seed) {
    const auto match = prepared->start(seed);
    if (!bots.empty()) play_to_end(*match, bots);
    while (!match->is_over()) must(play_words(*match, {"end"}));
    counted += counts(*match) ? 1 : 0;
  }
  return 100.0 * counted / matches;
}

TEST(Rates, AnIdleHumanIsWipedOutAsOftenAsInAnIndependentModel) {
  if (test_effort(100) < 100) GTEST_SKIP() << "too few matches for a rate";
  const auto wiped_out = [](const AnyMatch& match) { return match.progress()[0] == 0; };
  EXPECT_NEAR(percent_of({.seats = 1}, 300, {}, wiped_out), 47, 9);
  EXPECT_NEAR(percent_of({.seats = 1, .options = {{"level", "normal"}}}, 300, {}, wiped_out), 90, 6);
  EXPECT_NEAR(percent_of({.seats = 1, .options = {{"level", "hard"}}}, 300, {}, wiped_out), 96, 4);
}

TEST(Rates, BestWinsOnNormal) {
  const auto won = [](const AnyMatch& match) { return match.standings()[0].rank == 1; };
  EXPECT_GE(percent_of({.seats = 1, .options = {{"level", "normal"}}}, test_effort(100), {"best"}, won), 80);
}

TEST(Rates, BestOutranksRandomFromEitherSeat) {
  const SetupRequest duel{.seats = 2, .options = {{"mode", "versus"}}};
  EXPECT_GE(percent_of(duel, test_effort(50), {"best", "random"},
                       [](const AnyMatch& match) { return match.standings()[0].rank < match.standings()[1].rank; }),
            90);
  EXPECT_GE(percent_of(duel, test_effort(50), {"random", "best"},
                       [](const AnyMatch& match) { return match.standings()[1].rank < match.standings()[0].rank; }),
            90);
}

}  // namespace
}  // namespace ludo::galax
