#include "classroom/tournament/standings.h"

#include <fmt/format.h>

#include "tests/classroom/simulated_term.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(Standings, PointsRunFromTenToOne) {
  EXPECT_THAT((std::vector{event_points(1, 3), event_points(2, 3), event_points(3, 3), event_points(30, 30)}),
              ElementsAre(10, 7, 4, 1));
}

/// Player 0 against player 1, each match on a seed of its own.
std::vector<Contest> duels(std::uint64_t wins, std::uint64_t losses) {
  std::vector<Contest> contests;
  contests.reserve(wins + losses);
  for (std::uint64_t i = 0; i < wins + losses; ++i) contests.push_back({i, {{0, 0, i < wins ? 0 : 2}, {1, 1, 1}}});
  return contests;
}

TEST(Standings, RatingsFollowTheEloScale) {
  // Three wins in four is 191 points. The gap's margin is 1.96 * 173.7 / sqrt(4000 * 0.75 * 0.25), and each has half.
  const std::vector<Rating> ratings = rate(2, duels(3000, 1000));
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 191, 1);
  EXPECT_EQ(ratings[0].error, 6);
  EXPECT_LT(rate(2, duels(10, 0))[0].elo, 2000);
  EXPECT_EQ(rate(3, duels(10, 0))[0].elo, rate(2, duels(10, 0))[0].elo);
  EXPECT_GT(rate(3, duels(10, 0))[2].error, 600);
}

TEST(Standings, AMarginHoldsTheTrueRating95TimesIn100) {
  using enum SimulatedTerm::Format;
  // With 1,200 ratings, chance moves a share of 95 % by up to 2 points.
  for (const SimulatedTerm::Format format : {round_robin, gauntlet, race, solo}) {
    for (const std::size_t players : {5, 12, 40}) {
      for (const int seeds : {1, 5, 20}) {
        for (const double luck : {0.0, 0.7}) {
          const SimulatedTerm::Coverage found = SimulatedTerm{format, players, seeds, luck}.coverage(1200);
          const std::string line =
              fmt::format("format {}, {} players, {} seeds, luck {}: {:.1f} % within {:.0f}", static_cast<int>(format),
                          players, seeds, luck, 100 * found.held, found.margin);
          fmt::print("{}\n", line);
          EXPECT_GT(found.held, 0.93) << line;
          if (seeds == 20) {
            EXPECT_LT(found.held, 0.985) << line;
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace ludo
