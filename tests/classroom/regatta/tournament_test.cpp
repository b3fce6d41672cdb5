#include "tests/classroom/term.h"

namespace ludo {
namespace {

TEST(RegattaTournament, ComparesLoneShipsOnEachSeed) {
  const Term term;
  const std::string event = event_table("w", "regatta", "seeds = [1, 2]\nseats = 1\nmap = 'rowing-lesson'");
  term.write("best = 'bot:best'\nrandom = 'bot:random'", event);
  Term::Standings standings = term.standings();
  EXPECT_EQ(standings.at("best")["wins"], 2);
  EXPECT_EQ(standings.at("random")["wins"], 0);
  EXPECT_GT(standings.at("best")["rating"], standings.at("random")["rating"]);

  term.write("best = 'bot:best'\nrandom = 'bot:random'\ntwin = 'bot:best'", event);
  standings = term.standings({"--replay", "w"});
  EXPECT_EQ(standings.at("best")["wins"], 0);
  EXPECT_EQ(standings.at("best")["draws"], 2);
  EXPECT_EQ(standings.at("twin")["points"], 10);
  EXPECT_EQ(standings.at("random")["draws"], 0);
}

}  // namespace
}  // namespace ludo
