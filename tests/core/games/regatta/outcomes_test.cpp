#include "tests/core/log/logged_match.h"

namespace ludo::regatta {
namespace {

LoggedMatch logged(int seats, const std::string& map = "rowing-lesson") {
  return LoggedMatch({.game = "regatta", .seats = seats, .seed = 1, .map = map});
}

TEST(Outcomes, ALoneShipWinsOnlyByFinishing) {
  EXPECT_EQ(logged(1).play({"bot:best"}), "win");
  EXPECT_EQ(logged(1).play({"resign"}), "loss");
  EXPECT_EQ(logged(1).give_up(0).play({}), "loss");
  EXPECT_EQ(logged(1).crash(0).play({}), "loss");
}

TEST(Outcomes, AShipThatNeverMovesDoesNotWin) {
  LoggedMatch alone = logged(1);
  EXPECT_EQ(alone.play({"wait"}), "loss");
  EXPECT_TRUE(alone.standings()[0].failed);
  EXPECT_EQ(logged(2).play({"wait", "bot:best"}), "loss win");
  EXPECT_EQ(logged(2).play({"wait", "wait"}), "draw draw");
}

TEST(Outcomes, ThoseWhoStayWhenAThirdResignsAreNoTeam) {
  LoggedMatch match = logged(3);
  EXPECT_EQ(match.play({"wait", "wait", "resign"}), "draw draw loss");
  EXPECT_THAT(match.each(&Standing::side), ::testing::ElementsAre(0, 1, 2));
  EXPECT_EQ(logged(3).play({"wait", "bot:best", "resign"}), "loss win loss");
  EXPECT_EQ(logged(3).give_up(2).play({"wait", "wait", ""}), "draw draw loss");
}

TEST(Outcomes, AFailedProgramLosesEvenToOneWhoResigns) {
  EXPECT_EQ(logged(2).crash(0).play({"", "bot:best"}), "loss win");
  EXPECT_EQ(logged(2).crash(0).play({"", "resign"}), "loss loss");
  EXPECT_EQ(logged(2).crash(0).crash(1).play({}), "loss loss");
}

TEST(Outcomes, ABattleGoesToTheLastShipOrIsDrawn) {
  EXPECT_EQ(logged(2, "battle-of-the-cove").play({"wait", "bot:best"}), "loss win");
  EXPECT_EQ(logged(2, "battle-of-the-cove").play({"wait", "resign"}), "win loss");
  EXPECT_EQ(logged(3, "battle-of-the-cove").crash(1).play({"wait", "", "wait"}), "draw loss draw");
}

}  // namespace
}  // namespace ludo::regatta
