#include "tests/core/log/logged_match.h"

namespace ludo::galax {
namespace {

LoggedMatch logged(int seats, const std::string& mode) {
  return LoggedMatch({.game = "galax", .seats = seats, .seed = 1, .options = {{"mode", mode}}});
}

TEST(Outcomes, ALoneEmpireWinsOnlyByBeatingTheGubruAndTheCzin) {
  for (const char* mode : {"coop", "versus"}) {
    EXPECT_EQ(logged(1, mode).play({"bot:best"}), "win");
    EXPECT_EQ(logged(1, mode).play({"idle"}), "loss");
    EXPECT_EQ(logged(1, mode).play({"resign"}), "loss");
    EXPECT_EQ(logged(1, mode).give_up(0).play({}), "loss");
    EXPECT_EQ(logged(1, mode).crash(0).play({}), "loss");
  }
}

TEST(Outcomes, AlliesWinOrLoseTogether) {
  LoggedMatch match = logged(3, "coop");
  EXPECT_EQ(match.play({"bot:best", "bot:best", "idle"}), "win win win");
  EXPECT_THAT(match.each(&Standing::side), ::testing::Each(0));
  EXPECT_EQ(logged(2, "coop").play({"idle", "idle"}), "loss loss");
  EXPECT_EQ(logged(2, "coop").play({"resign", "resign"}), "loss loss");
}

TEST(Outcomes, AnAllyWhoForfeitsDoesNotShareTheWin) {
  const std::vector<std::string> players{"bot:best", "bot:best", "bot:best", "resign"};
  EXPECT_EQ(logged(4, "coop").play(players), "win win win loss");
  EXPECT_EQ(logged(3, "coop").give_up(0).play(players), "loss win win");
  EXPECT_EQ(logged(3, "coop").crash(2).play(players), "win win loss");
}

TEST(Outcomes, RivalsMustAlsoBeatTheGubruAndTheCzin) {
  LoggedMatch match = logged(2, "versus");
  EXPECT_EQ(match.play({"idle", "bot:best"}), "loss win");
  EXPECT_THAT(match.each(&Standing::side), ::testing::ElementsAre(0, 1));
  EXPECT_EQ(logged(2, "versus").play({"idle", "idle"}), "loss loss");
  EXPECT_EQ(logged(2, "versus").play({"idle", "resign"}), "loss loss");
  EXPECT_EQ(logged(2, "versus").give_up(1).play({"idle", ""}), "loss loss");
}

}  // namespace
}  // namespace ludo::galax
