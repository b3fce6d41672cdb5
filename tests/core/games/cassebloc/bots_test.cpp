#include "tests/core/games/cassebloc/position.h"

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

TEST(BestBot, WinsNineDuelsInTenOverTheOutsideMaps) {
  const std::optional<std::filesystem::path> folder = outside_data("cassebloc");
  if (!folder) GTEST_SKIP() << "the outside map files are absent: set LUDOSTEP_OUTSIDE_DATA";
  Duels duels;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(*folder)) {
    if (file.extension() == ".tsv") continue;
    const std::size_t maps = must(read_map_file(*must(find_game("cassebloc")), file)).size();
    for (std::size_t i = 1; i <= maps; ++i) duels.play({.map = file.string() + "#" + std::to_string(i)}, 10);
  }
  duels.expect_nine_in_ten();
}

/// Seat 0 plays as bot:best to the end of its turn.
void play_best_turn(Position& game) {
  Dice dice;
  while (game.state.turn == 0) {
    game.play({CasseBloc::order_words(CasseBloc::bots()[1].choose({0, game.setup.settings, game.state}, dice))});
  }
}

TEST(BestBot, ShutsARivalInADeadEnd) {
  Position game({"xxxxxx", "x p  x", "xx xxx", "xx pxx", "xxxxxx"});
  play_best_turn(game);
  for (int round = 0; round < 3; ++round) {
    game.play({"end"});
    if (!game.state.over) play_best_turn(game);
  }
  EXPECT_THAT(game.ranks(), ::testing::ElementsAre(1, 2));
}

TEST(BestBot, SeesAChainComing) {
  Position game({"xxxxxxxx", "x     px", "xxxxx xx", "xpxxxxxx"});
  game.state.bombs = {{{2, 1}, 1, 1}, {{4, 1}, 1, 3}};
  play_best_turn(game);
  game.play({"end"});
  EXPECT_TRUE(game.player(0).alive());
  EXPECT_EQ(game.burnt(1).size(), 6);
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
