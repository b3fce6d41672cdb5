#include "tests/classroom/term.h"

namespace ludo {
namespace {

TEST(GalaxTournament, RefusesToRankAlliesAndNamesTheOption) {
  const Term term;
  const std::string players = "best = 'bot:best'\nrandom = 'bot:random'";
  term.write(players, event_table("w", "galax", "seeds = [1]\nseats = 2"));
  const Ran refused = term.run();
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("mode = \"versus\""));
  term.write(players, event_table("w", "galax", "seeds = [1]\nseats = 2\noptions = { mode = 'versus' }"));
  EXPECT_THAT(term.to_do(), testing::SizeIs(2));
}

}  // namespace
}  // namespace ludo
