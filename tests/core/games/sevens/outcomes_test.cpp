#include "tests/core/log/logged_match.h"

namespace ludo::sevens {
namespace {

LoggedMatch logged(int seats) {
  return LoggedMatch({.game = "sevens", .seats = seats, .seed = 1});
}

TEST(Outcomes, TheLastOneInWins) {
  LoggedMatch match = logged(3);
  EXPECT_EQ(match.play({"pass", "pass", "pass"}), "loss loss win");
  EXPECT_THAT(match.each(&Standing::side), ::testing::ElementsAre(0, 1, 2));
}

TEST(Outcomes, AHandEmptiedByResigningOrPassingIsNoAchievement) {
  LoggedMatch match = logged(3);
  EXPECT_EQ(match.play({"resign", "pass", "bot:best"}), "loss loss win");
  for (const Seat seat : SeatSet::first(2)) {
    EXPECT_EQ(match.standings()[seat].score, 0);
    EXPECT_TRUE(match.standings()[seat].failed);
  }
  EXPECT_FALSE(match.standings()[2].failed);
  EXPECT_TRUE(must(find_game("sevens"))->lower_score_wins);
}

TEST(Outcomes, ASeatThatABotWinsForStillLoses) {
  ASSERT_EQ(logged(2).play({"pass", "bot:best"}), "loss win");
  EXPECT_EQ(logged(2).give_up(1).play({"pass", ""}), "win loss");
  LoggedMatch match = logged(2).crash(1);
  EXPECT_EQ(match.play({"pass", ""}), "win loss");
  EXPECT_THAT(match.each(&Standing::rank), ::testing::ElementsAre(1, 2));
  EXPECT_TRUE(match.standings()[1].failed);
}

TEST(Outcomes, NobodyWinsWhenEverySeatForfeits) {
  EXPECT_EQ(logged(2).crash(0).give_up(1).play({}), "loss loss");
  EXPECT_EQ(logged(2).crash(1).play({"resign", ""}), "loss loss");
}

}  // namespace
}  // namespace ludo::sevens
