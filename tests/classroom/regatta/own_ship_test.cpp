#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(RegattaCriteria, StepsAreThoseOfTheStudentsOwnShip) {
  const ScratchFolder folder;
  // On this seed, the other ship drifts until the race runs out of turns.
  const Ran race = run(folder, {"ludostep", "play", "regatta", "--seed", "2", "--seat", "bot:best", "--seat",
                                "bot:random", "--record", "race.replay", "--json"});
  ASSERT_EQ(race.exit_code, 0) << race.err;
  const auto grade = [&](const std::string& rival) {
    folder.write("a.toml",
                 "game = 'regatta'\nopponents = ['" + rival + "']\n[[criteria]]\nname = 'Quick'\n" +
                     "measure = 'steps'\npoints = 1\nat_most = " + std::to_string(race.json()["steps"].get<int>() - 1) +
                     "\n[[criteria]]\nname = 'Ends'\nmeasure = 'steps'\npoints = 2\nat_most = 99999");
    return run(folder, {"ludostep", "grade", "a.toml", "race.replay", "--json"}).json()["grade"];
  };
  EXPECT_EQ(grade("bot:random"), 3);
  EXPECT_EQ(grade("bot:best"), 0);
}

}  // namespace
}  // namespace ludo
