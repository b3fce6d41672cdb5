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

using testing::StartsWith;
using enum Outcome;

/// How one match is told at the table, and in My games to Zoë, who has seat 0.
class Endings : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* const game : {"galax", "zelfa", "regatta", "cassebloc", "sevens"}) {
      if (!find_game(game)) GTEST_SKIP() << "games are left out";
    }
  }

  /// Tries seeds until the seats end with those outcomes.
  void play(const SetupRequest& setup, const std::vector<std::string>& bots, const std::vector<Outcome>& wanted) {
    SetupRequest request = setup;
    request.seats = static_cast<int>(wanted.size());
    std::vector<SeatRequest> seats(request.seats, {"Bot", "bot:best"});
    seats.front() = person("Zoë");
    if (bots.back() == "crashes") seats.back() = {"Prog", "cmd:prog"};
    const std::filesystem::path file = profile.replays_folder() / "match.replay";
    for (request.seed = 1;; ++request.seed) {
      if (request.seed > 200) throw std::runtime_error("no seed gives that ending");
      remove(file);
      const std::vector<Standing> standings = record_match(file, request, seats, profile.identity, bots).standings();
      if (std::ranges::equal(standings, wanted, {}, [](const Standing& one) { return *one.outcome; })) break;
    }
    history = must(read_history(profile));
    const Replay replay = load_replay(file);
    match.emplace(must(DisplayedMatch::open(replay.header())));
    for (const Entry& entry : replay.entries) must(match->add(entry));
  }

  /// As the person in that seat reads it, or a spectator.
  std::string headline(std::optional<Seat> seat = 0) const {
    return StatusText(*match, status, seat ? SeatSet::only(*seat) : SeatSet(), true, 0).headline().toStdString();
  }
  std::vector<std::string> seat_lines() const {
    std::vector<std::string> lines;
    for (const SeatList::Line& line : StatusText(*match, status, {}, true, 0).seat_lines()) {
      lines.push_back((line.name + ": " + line.state).toStdString());
    }
    return lines;
  }
  const PastMatch& listed() const { return history.matches.at(0); }

  ScratchFolder folder;
  Profile profile = must(open_profile(folder / "profile"));
  History history;
  NodeStatus status;
  std::optional<DisplayedMatch> match;
};

TEST_F(Endings, AlliesWinTogetherAndAreNoOpponents) {
  play({.game = "galax", .options = {{"mode", "coop"}, {"years", "40"}}}, {"best"}, {win, win, win});
  EXPECT_EQ(headline(), "Your side wins!");
  EXPECT_EQ(listed().outcome, win);
  EXPECT_THAT(listed().allies, ElementsAre("Bot", "Bot 2"));
  EXPECT_EQ(history.by_game.at(0).won, 1);
  EXPECT_THAT(history.by_opponent, IsEmpty());
}

TEST_F(Endings, AlliesLoseTogether) {
  play({.game = "galax", .options = {{"mode", "coop"}, {"years", "40"}}}, {"random"}, {loss, loss});
  EXPECT_EQ(headline(), "The game is lost");
  EXPECT_THAT(seat_lines(), testing::Each(testing::HasSubstr(": lost")));
  EXPECT_EQ(history.by_game.at(0).lost, 1);
  EXPECT_THAT(history.by_opponent, IsEmpty());
}

TEST_F(Endings, ALonePlayerWinsByReachingTheAim) {
  play({.game = "regatta"}, {"best"}, {win});
  EXPECT_EQ(headline(), "You win!");
  EXPECT_EQ(history.by_game.at(0).won, 1);
}

TEST_F(Endings, ALonePlayerWhoFallsShortLoses) {
  play({.game = "regatta"}, {"random"}, {loss});
  EXPECT_EQ(headline(), "The game is lost");
  EXPECT_EQ(history.by_game.at(0).lost, 1);
}

TEST_F(Endings, ATeamMateIsNoOpponentThoughTheSameBotPlaysOnBothSides) {
  play({.game = "zelfa"}, {"best", "random"}, {win, loss, win, loss});
  EXPECT_EQ(headline(), "Your side wins!");
  EXPECT_THAT(headline(1), testing::MatchesRegex("Zoë.*Bot 2 win"));
  EXPECT_THAT(seat_lines(), ElementsAre("Zoë: won", "Bot 2: won", "Bot: lost", "Bot 3: lost"));
  EXPECT_THAT(listed().allies, ElementsAre("Bot 2"));
  EXPECT_THAT(listed().others, ElementsAre("Bot", "Bot 3"));
  EXPECT_EQ(listed().sides, 2);
  ASSERT_EQ(history.by_opponent.size(), 1);
  EXPECT_EQ(history.by_opponent[0].won, 1);
}

TEST_F(Endings, TeamsThatDrawAreStillTeams) {
  play({.game = "zelfa", .options = {{"rounds", "1"}}}, {"random"}, {draw, draw, draw, draw});
  EXPECT_EQ(headline(), "Draw");
  EXPECT_EQ(headline(std::nullopt), "Draw");
  EXPECT_THAT(listed().allies, ElementsAre("Bot 2"));
  EXPECT_EQ(history.by_game.at(0).drawn, 1);
  EXPECT_EQ(history.by_opponent.at(0).drawn, 1);
}

TEST_F(Endings, TwoOfThreeWhoShareFirstPlaceHaveDrawn) {
  play({.game = "cassebloc"}, {"random"}, {draw, draw, loss});
  EXPECT_EQ(headline(), "Draw");
  EXPECT_THAT(headline(2), testing::MatchesRegex("Draw: Zoë.*Bot"));
  EXPECT_THAT(seat_lines(), ElementsAre(StartsWith("Zoë: drew"), StartsWith("Bot: drew"), StartsWith("Bot 2: lost")));
  EXPECT_EQ(listed().outcome, draw);
  EXPECT_EQ(history.by_game.at(0).won, 0);
  EXPECT_EQ(history.by_opponent.at(0).drawn, 1);
}

TEST_F(Endings, AResignationMakesNoAlliesOfTheOthers) {
  play({.game = "regatta"}, {"best", "random", "resigns"}, {win, loss, loss});
  EXPECT_EQ(headline(), "You win!");
  EXPECT_EQ(headline(1), "Zoë wins");
  EXPECT_EQ(headline(2), "Zoë wins");
  EXPECT_THAT(seat_lines(), ElementsAre(StartsWith("Zoë: won"), StartsWith("Bot: lost"), "Bot 2: resigned"));
  EXPECT_THAT(listed().allies, IsEmpty());
  EXPECT_EQ(listed().sides, 3);
}

TEST_F(Endings, AProgramThatFailsLoses) {
  play({.game = "sevens"}, {"random", "crashes"}, {win, loss});
  EXPECT_EQ(headline(), "You win!");
  EXPECT_THAT(seat_lines(), ElementsAre(StartsWith("Zoë: won"), "Prog: program failed"));
  EXPECT_EQ(history.by_opponent.at(0).won, 1);
}

}  // namespace
}  // namespace ludo
