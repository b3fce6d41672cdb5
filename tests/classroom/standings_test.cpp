#include "classroom/tournament/standings.h"

#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(Standings, PointsRunFromTenToOne) {
  EXPECT_THAT((std::vector{event_points(1, 3), event_points(2, 3), event_points(3, 3), event_points(30, 30)}),
              ElementsAre(10, 7, 4, 1));
}

TEST(Standings, RatingsFollowTheEloScale) {
  // Three wins in four is 191 points; the margin is 1.96 * 173.7 / sqrt(4000 * 0.75 * 0.25).
  const std::vector<Rating> ratings = rate({{0, 3000}, {1000, 0}});
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 191, 1);
  EXPECT_EQ(ratings[0].error, 12);
  EXPECT_LT(rate({{0, 10}, {0, 0}})[0].elo, 2000);
  EXPECT_EQ(rate({{0, 10, 0}, {0, 0, 0}, {0, 0, 0}})[0].elo, rate({{0, 10}, {0, 0}})[0].elo);
}

}  // namespace
}  // namespace ludo
