#include "core/games/cassebloc/cassebloc.h"
#include "tests/support/support.h"

namespace ludo::cassebloc {
namespace {

struct Duels {
  int played = 0;
  int won = 0;

  /// bot:best against bot:random, from both seats on each seed. A draw is not a win.
  void play(SetupRequest request, int seeds) {
    request.game = "cassebloc";
    request.seats = 2;
    const ResolvedSetup resolved = must(resolve_setup(request));
    for (const std::uint64_t seed : test_seeds(seeds)) {
      for (const int seat : {0, 1}) {
        const std::unique_ptr<AnyMatch> match = resolved.prepared->start(seed);
        play_to_end(*match, {seat == 0 ? "best" : "random", seat == 0 ? "random" : "best"});
        ++played;
        won += match->standings()[1 - seat].rank == 2 ? 1 : 0;
      }
    }
  }

  void expect_nine_in_ten() const {
    ::testing::Test::RecordProperty("won", std::to_string(won) + " of " + std::to_string(played));
    EXPECT_GE(won * 10, played * 9) << won << " of " << played;
  }
};

TEST(BestBot, WinsNineDuelsInTenOnTheDefaultMap) {
  Duels duels;
  duels.play({}, 200);
  duels.expect_nine_in_ten();
}

TEST(BestBot, WinsNineDuelsInTenInRealTime) {
  Duels duels;
  duels.play({.options = {{"realtime", "true"}}}, 100);
  duels.expect_nine_in_ten();
}

TEST(BestBot, WinsNineDuelsInTenWithTheArcadeOptions) {
  Duels duels;
  duels.play({.options = {{"bricks_stop", "true"}, {"own_cell", "true"}}}, 100);
  duels.expect_nine_in_ten();
}

TEST(BestBot, WinsNineDuelsInTenOverTheShippedMaps) {
  Duels duels;
  for (const GameMap& map : shipped_maps(*must(find_game("cassebloc")))) duels.play({.map = map.name}, 20);
  duels.expect_nine_in_ten();
}

// Against itself nobody blunders early, so this shows that it digs out of every starting place and keeps busy.
TEST(BestBot, BreaksBricksFromEverySeatOfEveryShippedMap) {
  for (const GameMap& map : shipped_maps(*must(find_game("cassebloc")))) {
    for (const Option& pace : {Option{"realtime", "false"}, Option{"realtime", "true"}}) {
      const Option rounds{"rounds", pace.value == "true" ? "3" : "9"};
      const std::unique_ptr<AnyMatch> match = start_match(
          {.game = "cassebloc", .seats = map.seats_max, .seed = 1, .map = map.name, .options = {pace, rounds}});
      play_to_end(*match, {"best"});
      EXPECT_THAT(match->progress(), ::testing::Each(::testing::Ge(2))) << map.name << ", realtime " << pace.value;
    }
  }
}

}  // namespace
}  // namespace ludo::cassebloc
