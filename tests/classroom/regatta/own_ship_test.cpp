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

TEST(RegattaResults, SayWhyAShipHasNoScore) {
  const ScratchFolder folder;
  const Words race{"ludostep", "play", "regatta", "--seed", "2", "--seat", "bot:best", "--seat", "bot:random"};
  const nlohmann::json seats = run(folder, race + Words{"--json"}).json()["seats"];
  EXPECT_FALSE(seats[0].contains("setback"));
  EXPECT_EQ(seats[1]["setback"], "out of turns");
  EXPECT_THAT(run(folder, race).out, HasSubstr("loss, no score: out of turns"));
  EXPECT_THAT(run(folder, {"ludostep", "play", "regatta", "--seed", "1", "--matches", "3", "--map", "trade-winds",
                           "--seat", "bot:random"})
                  .out,
              HasSubstr("loss, no score: wrecked"));
}

}  // namespace
}  // namespace ludo
