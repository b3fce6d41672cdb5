#include "tests/classroom/term.h"

namespace ludo {
namespace {

TEST(ZelfaTournament, TheWinnerGetsPointsThoughNobodyHasAScore) {
  const Term term;
  term.write("best = 'bot:best'\nrandom = 'bot:random'",
             event_table("by rank", "zelfa", "seeds = [1]") +
                 event_table("by score", "zelfa", "seeds = [1]\nrank_by = 'score'"));
  const Term::Standings standings = term.standings();
  EXPECT_EQ(standings.at("best")["points"], 20);
  EXPECT_EQ(standings.at("best")["wins"], 4);
  EXPECT_EQ(standings.at("random")["points"], 10);
  EXPECT_EQ(standings.at("random")["wins"], 0);
}

TEST(ZelfaTournament, AlliesWinTogetherAndAreNotRivals) {
  const Term term;
  term.write("a = 'bot:best'\nb = 'bot:random'\nc = 'bot:best'\nd = 'bot:random'",
             event_table("w", "zelfa", "seeds = [1]\nseats = 4"));
  EXPECT_EQ(term.standings().at("c")["wins"], 4);
  const Tournament tournament = must(read_tournament(term.folder / "t.toml", {}));
  EXPECT_THAT(must(work_out_standings(tournament, {term.folder / "out/replays"})).wins[0], ElementsAre(0, 4, 0, 4));
}

}  // namespace
}  // namespace ludo
