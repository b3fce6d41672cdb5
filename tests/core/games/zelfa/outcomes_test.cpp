#include "tests/core/log/logged_match.h"

namespace ludo::zelfa {
namespace {

LoggedMatch logged(int seats) {
  return LoggedMatch({.game = "zelfa", .seats = seats, .seed = 1, .options = {{"rounds", "8"}}});
}

TEST(Outcomes, TheBetterTeamWinsThoughItHasNoScore) {
  EXPECT_EQ(logged(2).play({"bot:random", "bot:best"}), "loss win");
  LoggedMatch match = logged(5);
  EXPECT_EQ(match.play({"bot:best", "idle", "bot:best", "idle", "bot:best"}), "win loss win loss win");
  EXPECT_THAT(match.each(&Standing::side), ::testing::ElementsAre(0, 1, 0, 1, 0));
}

TEST(Outcomes, EqualTeamsDraw) {
  EXPECT_EQ(logged(2).play({"idle", "idle"}), "draw draw");
  EXPECT_EQ(logged(3).play({"idle", "idle", "idle"}), "draw draw draw");
}

TEST(Outcomes, ACaptainResignsForTheTeam) {
  EXPECT_EQ(logged(4).play({"resign", "idle", "idle", "idle"}), "loss win loss win");
  EXPECT_EQ(logged(2).play({"resign", "resign"}), "loss loss");
  EXPECT_EQ(logged(3).play({"resign", "resign", "idle"}), "loss loss draw");
}

TEST(Outcomes, OneWhoForfeitsLosesAloneUnlessTheWholeTeamDoes) {
  const std::vector<std::string> players{"bot:best", "idle", "bot:best", "idle"};
  EXPECT_EQ(logged(4).give_up(2).play(players), "win loss loss loss");
  EXPECT_EQ(logged(4).crash(0).play(players), "loss loss win loss");
  EXPECT_EQ(logged(4).give_up(0).give_up(2).play(players), "loss win loss win");
}

}  // namespace
}  // namespace ludo::zelfa
