#include "core/rules/registry.h"
#include "qtclient/history/history.h"
#include "qtclient/match/status_text.h"
#include "qtclient/model/match_request.h"
#include "replays/format/verify.h"
#include "tests/qtclient/recorded_match.h"

namespace ludo {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// How one match is told at the table and in My games, to Zoë in seat 0.
class Endings : public testing::Test {
 protected:
  void SetUp() override {
    if (!find_game("galax") || !find_game("zelfa") || !find_game("regatta")) GTEST_SKIP() << "games are left out";
  }

  /// Tries seeds until the match ends as `wanted` says of the ranks of its first and last seats.
  void play(const SetupRequest& setup, const std::vector<std::string>& bots,
            const std::function<bool(int, int)>& wanted) {
    SetupRequest request = setup;
    std::vector<SeatRequest> entrants(request.seats, {"Bot", "bot:best"});
    entrants.front() = person("Zoë");
    const std::filesystem::path file = profile.replays_folder() / "match.replay";
    for (request.seed = 1;; ++request.seed) {
      ASSERT_LE(request.seed, 30) << "no seed gives that ending";
      remove(file);
      const std::vector<Standing> ranks = record_match(file, request, entrants, profile.identity, bots).standings();
      if (wanted(ranks.front().rank, ranks.back().rank)) break;
    }
    history = must(read_history(profile));
    const Replay replay = load_replay(file);
    DisplayedMatch match = must(DisplayedMatch::open(replay.header()));
    for (const Entry& entry : replay.entries) must(match.add(entry));
    const NodeStatus status;
    headline = StatusText(match, status, SeatSet::only(0), true, 0).headline().toStdString();
  }
  const PastMatch& listed() const { return history.matches.at(0); }

  ScratchFolder folder;
  Profile profile = must(open_profile(folder / "profile"));
  History history;
  std::string headline;
};

TEST_F(Endings, AlliesWinTogetherAndAreNoOpponents) {
  play({.game = "galax", .seats = 3, .options = {{"mode", "coop"}, {"years", "40"}}}, {"best"},
       [](int mine, int /*last*/) { return mine == 1; });
  EXPECT_EQ(headline, "Your side wins!");
  EXPECT_EQ(listed().fortune, Fortune::won);
  EXPECT_THAT(listed().allies, ElementsAre("Bot", "Bot 2"));
  EXPECT_EQ(history.by_game.at(0).won, 1);
  EXPECT_THAT(history.by_opponent, IsEmpty());
}

TEST_F(Endings, AlliesLoseTogether) {
  play({.game = "galax", .seats = 2, .options = {{"mode", "coop"}, {"years", "40"}}}, {"random"},
       [](int mine, int /*last*/) { return mine > 1; });
  EXPECT_EQ(headline, "The game is lost");
  EXPECT_EQ(history.by_game.at(0).lost, 1);
  EXPECT_THAT(history.by_opponent, IsEmpty());
}

TEST_F(Endings, ALonePlayerWinsOnlyIfTheGameFightsBack) {
  play({.game = "galax", .seats = 1, .options = {{"years", "40"}}}, {"best"},
       [](int mine, int /*last*/) { return mine == 1; });
  EXPECT_EQ(headline, "You win!");
  EXPECT_EQ(history.by_game.at(0).won, 1);

  play({.game = "regatta", .seats = 1}, {"random"}, [](int /*mine*/, int /*last*/) { return true; });
  EXPECT_EQ(headline, "Game over");
  EXPECT_EQ(listed().fortune, Fortune::unopposed);
  EXPECT_THAT(history.by_game, IsEmpty());
}

TEST_F(Endings, ATeamMateIsNoOpponentThoughTheSameBotPlaysOnBothSides) {
  play({.game = "zelfa", .seats = 4}, {"best", "random"}, std::less());
  EXPECT_EQ(headline, "Your side wins!");
  EXPECT_THAT(listed().allies, ElementsAre("Bot 2"));
  EXPECT_THAT(listed().others, ElementsAre("Bot", "Bot 3"));
  EXPECT_EQ(listed().sides, 2);
  ASSERT_EQ(history.by_opponent.size(), 1);
  EXPECT_EQ(history.by_opponent[0].won, 1);
}

TEST_F(Endings, RivalsWhoAllComeFirstHaveDrawn) {
  play({.game = "zelfa", .seats = 2, .options = {{"rounds", "1"}}}, {"random"}, std::equal_to());
  EXPECT_EQ(headline, "Draw");
  EXPECT_EQ(history.by_game.at(0).drawn, 1);
  EXPECT_EQ(history.by_opponent.at(0).drawn, 1);
}

}  // namespace
}  // namespace ludo
