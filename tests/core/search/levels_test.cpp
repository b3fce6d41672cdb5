#include "core/rules/registry.h"
#include "core/search/hints.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

/// The first bot's share of the points, in percent, from both seats on each seed.
int points(SetupRequest request, const std::string& bot, const std::string& rival, int seeds) {
  request.seats = 2;
  const ResolvedSetup resolved = must(resolve_setup(request));
  int halves = 0;
  for (int number = 0; number < 2 * seeds; ++number) {
    const int seat = number % 2;
    const std::unique_ptr<AnyMatch> match = resolved.prepared->start(1 + number / 2);
    play_to_end(*match, {seat == 0 ? bot : rival, seat == 0 ? rival : bot});
    const int lead = match->standings()[1 - seat].rank - match->standings()[seat].rank;
    halves += lead > 0 ? 2 : lead == 0 ? 1 : 0;
  }
  return 25 * halves / seeds;
}

// The benchmark `levels` measures these rates over many more matches.
TEST(Levels, EasyBeatsRandomAndLosesToBest) {
  const std::vector<std::pair<SetupRequest, int>> contests{{{.game = "sevens"}, 200},
                                                           {{.game = "galax", .options = {{"mode", "versus"}}}, 25},
                                                           {{.game = "cassebloc"}, 8},
                                                           {{.game = "zelfa"}, 10},
                                                           {{.game = "regatta"}, 1}};
  for (const auto& [request, seeds] : contests) {
    EXPECT_GE(points(request, "easy", "random", seeds), 60) << request.game;
    EXPECT_GE(points(request, "best", "easy", seeds), 75) << request.game;
  }
}

TEST(Levels, SearchBeatsBest) {
  EXPECT_GE(points({.game = "sevens"}, "search", "best", 40), 55);
}

TEST(Levels, TheGamesOwnBotsComeFirst) {
  for (const Game* game : all_games()) {
    EXPECT_EQ(game->bots.front().name, "random");
    EXPECT_EQ(static_cast<std::size_t>(must(game->find_bot("easy"))), game->bots.size() - 2);
    EXPECT_EQ(static_cast<std::size_t>(must(game->find_bot("search"))), game->bots.size() - 1);
  }
}

TEST(ShareByMerit, EachLeadOfTheGivenSizeDoublesTheOdds) {
  const std::vector<std::optional<std::int64_t>> merits{-30, -10, std::nullopt, -30, -1'000'000'000};
  const Chances chances = share_by_merit(merits, 10);
  EXPECT_THAT(std::span(chances).first(5), ::testing::ElementsAre(1666, 6666, 0, 1666, 0));
}

}  // namespace
}  // namespace ludo
