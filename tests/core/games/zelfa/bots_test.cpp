#include "core/games/zelfa/planner.h"
#include "tests/core/games/zelfa/skirmish.h"

namespace ludo::zelfa {
namespace {

using enum Class;

void play_best_turn(Skirmish& fight) {
  for (Order order; fight.state.phase == Phase::turn && (order = plan_turn(fight.view(), fight.dice)) != Order();) {
    ASSERT_EQ(fight.play(Zelfa::order_words(order)), "accepted");
  }
}

TEST(BestBot, BeatsRandomNineteenTimesInTwenty) {
  for (const char* map : {"meadow", "passes", "ruins"}) {
    const std::vector<std::uint64_t> seeds = test_seeds(40);
    std::size_t wins = 0;
    for (const std::uint64_t seed : seeds) {
      const auto match = start_match({.game = "zelfa", .seats = 2, .seed = seed, .map = map});
      std::vector<std::string> bots(2, "random");
      bots[seed % 2] = "best";
      play_to_end(*match, bots);
      wins += match->standings()[1 - seed % 2].rank == 2 ? 1 : 0;
    }
    EXPECT_GE(wins * 20, seeds.size() * 19) << map;
  }
}

TEST(BestBot, FightsItselfToAFinishAtAnyNumberOfSeats) {
  for (const std::uint64_t seed : test_seeds(18)) {
    TRACE_SEED(seed);
    const auto match = start_match({.game = "zelfa", .seats = 2 + static_cast<int>(seed % 9), .seed = seed});
    play_to_end(*match, {"best"});
    EXPECT_LT(view_of(*match).state.round, 30);
  }
}

TEST(BestBot, GoesRoundToASorcerersBack) {
  Skirmish fight({{0, warrior, {4, 0}}, {5, sorcerer, {5, 1}, Facing::north}});
  play_best_turn(fight);
  EXPECT_EQ(fight.hp(5), 2);
}

TEST(BestBot, ShootsThenTakesCover) {
  Skirmish fight({{0, archer, {5, 4}}, {5, archer, {10, 4}, Facing::west}});
  play_best_turn(fight);
  EXPECT_EQ(fight.hp(5), 6);
  const Map& map = *fight.setup.map;
  EXPECT_THAT(cells_in_danger(map, fight.state, 5, Reach(map, fight.state, 5).cells(), true),
              ::testing::Not(::testing::Contains(fight.state.active().cell)));
}

TEST(BestBot, TurnsASorcerersBackAwayFromDanger) {
  Skirmish fight({{0, sorcerer, {5, 0}, Facing::west}, {5, warrior, {11, 0}, Facing::west}});
  fight.state.moved = true;
  play_best_turn(fight);
  EXPECT_EQ(fight.state.active().facing, Facing::east);
}

}  // namespace
}  // namespace ludo::zelfa
