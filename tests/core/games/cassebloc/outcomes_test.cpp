#include "tests/core/log/logged_match.h"

namespace ludo::cassebloc {
namespace {

LoggedMatch logged(int seats, const std::string& realtime = "false") {
  return LoggedMatch({.game = "cassebloc", .seats = seats, .options = {{"realtime", realtime}, {"rounds", "2"}}});
}

TEST(Outcomes, ThoseWhoShareFirstPlaceDraw) {
  for (const char* realtime : {"false", "true"}) {
    EXPECT_EQ(logged(3, realtime).play({"idle", "idle", "idle"}), "draw draw draw");
    LoggedMatch match = logged(3, realtime);
    EXPECT_EQ(match.play({"idle", "resign", "idle"}), "draw loss draw");
    EXPECT_THAT(match.each(&Standing::side), ::testing::ElementsAre(0, 1, 2));
  }
}

TEST(Outcomes, TheLastTwoDrawWhenTheyFallTogether) {
  for (std::uint64_t seed = 1; seed < 2000; ++seed) {
    LoggedMatch match({.game = "cassebloc", .seats = 3, .seed = seed});
    const std::string outcomes = match.play({"bot:random", "resign", "bot:random"});
    if (!match.standings()[0].failed || !match.standings()[2].failed) continue;
    EXPECT_EQ(outcomes, "draw loss draw");
    return;
  }
  FAIL() << "no game ended that way";
}

TEST(Outcomes, AForfeitTurnsADrawIntoAWin) {
  EXPECT_EQ(logged(2).play({"resign", "idle"}), "loss win");
  EXPECT_EQ(logged(2).give_up(0).play({"", "idle"}), "loss win");
  EXPECT_EQ(logged(2).crash(1).play({"idle", ""}), "win loss");
  EXPECT_EQ(logged(3).crash(1).play({"idle", "", "idle"}), "draw loss draw");
}

TEST(Outcomes, TwoWhoResignInOneTickBothLose) {
  EXPECT_EQ(logged(2, "true").play({"resign", "resign"}), "loss loss");
}

}  // namespace
}  // namespace ludo::cassebloc
