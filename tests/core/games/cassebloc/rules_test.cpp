#include "tests/core/games/cassebloc/position.h"

namespace ludo::cassebloc {
namespace {

using ::testing::ElementsAre;

const Rows kFourCorners{"xxxxxxx", "xp   px", "x     x", "x     x", "x     x", "xp   px", "xxxxxxx"};

TEST(Turn, EndsAfterThreeActionsAndRefusalsAreFree) {
  Position game(kMapA);
  EXPECT_EQ(game.step({"move up"}), "a wall is in the way");
  EXPECT_EQ(game.step({"kick right"}), "kicking takes the Bomb Kick item");
  EXPECT_THAT(game.step({"bomb here"}), ::testing::HasSubstr("own_cell"));
  EXPECT_THAT(game.step({"wait"}), ::testing::HasSubstr("real time"));
  const std::uint32_t turn = CasseBloc::turn(game.state);
  game.play({"move right", "bomb left"});
  EXPECT_EQ(game.step({"move right"}), "a brick is in the way");
  EXPECT_EQ(game.step({"bomb left"}), "all your bombs are already on the map");
  EXPECT_EQ(CasseBloc::turn(game.state), turn);

  Position walker(kMapA);
  walker.play({"move right", "move left", "move down"});
  EXPECT_EQ(walker.state.turn, 1);
  EXPECT_NE(CasseBloc::turn(walker.state), turn);
}

TEST(Turn, OnlyAnEmptyCellTakesABombOrAJump) {
  Position game(kCorridor, {}, 3);
  game.state.grid.set({2, 1}, Tile::item);
  EXPECT_EQ(game.step({"bomb right"}), "a bomb cannot go on an item");
  game.state.grid.set({2, 1}, Tile::floor);
  game.player(1).cell = {2, 1};
  EXPECT_EQ(game.step({"bomb right"}), "another player is in the way");
  EXPECT_EQ(game.step({"move right"}), "another player is in the way");
  game.player(1).cell = {3, 1};
  game.player(0).ability = Ability::pass;
  game.play({"bomb right"});
  EXPECT_EQ(game.step({"move right"}), "there is no room to land behind that bomb");
}

TEST(Kick, GoesRoundTheMapToTheKickersBackOrNowhere) {
  Position game({"xxxxx", "  p  ", "xxxxx", "xpxxx"});
  game.player(0).ability = Ability::kick;
  game.play({"bomb right", "kick right"});
  EXPECT_EQ(game.state.bombs[0].cell, (Cell{1, 1}));
  game.state.grid.set({0, 1}, Tile::brick);
  game.play({"kick left"});
  EXPECT_EQ(game.state.bombs[0].cell, (Cell{1, 1}));
  EXPECT_EQ(game.state.turn, 1);
}

TEST(Blasts, HurtOnceEvenWhenTheyComeRoundTheMap) {
  Position game({"xxxx", " p  ", "xxxx", "xpxx", "xxxx", "xxxx", "xxxx", "xxxx", "xxxx"});
  game.player(0).lives = 3;
  game.play({"bomb right"});
  apply_item(game.setup.settings, game.state, 0, Item::red_flame);  // The range counts at the explosion.
  game.idle(3);
  EXPECT_THAT(game.burnt(1), ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(game.player(0).lives, 2);
}

TEST(Blasts, CoverWhatFourPlainRaysCoverAndNoCellTwice) {
  for (const std::uint64_t seed : test_seeds(2000)) {
    TRACE_SEED(seed);
    Dice dice(seed);
    const Settings settings{.bricks_stop = dice.draw(2) == 0};
    State state;
    Grid& grid = state.grid;
    grid.width = 3 + dice.draw(6);
    grid.height = 3 + dice.draw(6);
    grid.tiles.resize(grid.index({0, grid.height}));
    for (std::uint8_t& tile : grid.tiles) tile = dice.draw(5) == 0 ? 1 + dice.draw(2) : 0;
    const Cell origin = grid.cell(dice.draw(grid.tiles.size()));
    grid.set(origin, Tile::floor);
    state.players[0].range = 1 + dice.draw(grid.range_max());

    std::vector<int> expected(grid.tiles.size());
    expected[grid.index(origin)] = 1;
    for (const Direction direction : kDirections) {
      Cell cell = origin;
      for (int i = 0; i < state.players[0].range && grid.at(cell = grid.next(cell, direction)) != Tile::wall; ++i) {
        expected[grid.index(cell)] = 1;
        if (settings.bricks_stop && grid.at(cell) == Tile::brick) break;
      }
    }
    const Blast blast = blast_at(settings, state, origin, 0);
    std::vector<int> visits(grid.tiles.size());
    for_each_cell(grid, blast, [&](Cell cell) { ++visits[grid.index(cell)]; });
    ASSERT_EQ(visits, expected);
    for (std::size_t i = 0; i < visits.size(); ++i) ASSERT_EQ(covers(grid, blast, grid.cell(i)), expected[i] == 1);
  }
}

TEST(Blasts, BurnOldItemsAndLeaveNewOnesInReadingOrder) {
  for (const std::uint64_t seed : test_seeds(40)) {
    TRACE_SEED(seed);
    Position game({"xxxxxxx", "x mmm x", "xxxxx x", "xpxpxxx"});
    game.state.grid.set({5, 2}, Tile::item);
    game.player(0).range = game.player(1).range = 4;
    game.state.bombs = {{{5, 1}, 1, 1}, {{1, 1}, 0, 1}};
    Dice twin = game.dice = Dice(seed);
    game.idle();
    for (std::uint8_t x = 2; x <= 4; ++x) EXPECT_EQ(game.state.grid.at({x, 1}) == Tile::item, twin.draw(6) == 0);
    EXPECT_EQ(game.state.grid.at({5, 2}), Tile::floor);
    EXPECT_THAT(CasseBloc::progress(game.setup, game.state), ElementsAre(3, 3));
  }
}

TEST(Items, AreDrawnOnPickUp) {
  Position game(kCorridor);
  game.state.grid.set({2, 1}, Tile::item);
  Dice twin = game.dice;
  State expected = game.state;
  apply_item(game.setup.settings, expected, 0, item_for_draw(twin.draw(100)));
  expected.players[0].cell = {2, 1};
  game.play({"move right"});
  EXPECT_EQ(game.player(0), expected.players[0]);
  EXPECT_EQ(game.dice, twin);
  EXPECT_EQ(game.count(Tile::item), 0);
}

TEST(Items, KeepWithinTheirBounds) {
  Position game(kCorridor);
  const auto after = [&](std::initializer_list<Item> items) {
    for (const Item item : items) apply_item(game.setup.settings, game.state, 0, item);
    return game.player(0);
  };
  EXPECT_EQ(after({Item::bomb_down, Item::bomb_up}).capacity, 2);
  EXPECT_EQ(after({Item::blue_flame, Item::blue_flame, Item::yellow_flame}).range, 2);
  EXPECT_EQ(after({Item::red_flame, Item::yellow_flame}).range, 8);
  EXPECT_EQ(after({Item::bomb_pass, Item::bomb_kick}).ability, Ability::kick);
  EXPECT_EQ(after({Item::bomb_pass}).ability, Ability::pass);
  EXPECT_EQ(after({Item::life}).lives, 2);
  EXPECT_EQ(after({Item::heart}).heart, Heart::held);
  game.player(0).heart = Heart::spent;
  EXPECT_EQ(after({Item::heart}).heart, Heart::spent);
}

TEST(Items, InvincibilityLastsTwoBombPhasesOrSixTicks) {
  for (const auto& [realtime, phases] : {std::pair("false", 2), std::pair("true", 6)}) {
    Position game(kCorridor, {{"realtime", realtime}});
    apply_item(game.setup.settings, game.state, 0, Item::invincibility);
    for (int phase = 1; phase <= phases + 1; ++phase) {
      game.state.bombs = {{{2, 1}, 1, 1}};
      game.idle();
      EXPECT_EQ(game.player(0).alive(), phase <= phases) << phase;
    }
  }
}

TEST(Ending, TheFallenKeepTheirBombsAndRankLatestFirst) {
  Position game(kFourCorners);
  game.play({"bomb right", "resign"});
  game.player(1).cell = {4, 1};
  game.idle(3);
  EXPECT_THAT(game.log(), ::testing::Contains("Ann blows up Bob"));
  EXPECT_EQ(game.state.turn, 2);
  game.play({"resign"});
  EXPECT_TRUE(game.state.over);
  EXPECT_THAT(game.ranks(), ElementsAre(4, 3, 2, 1));
}

TEST(Ending, TheLastSeatsResignationStillEndsTheRound) {
  Position game(kFourCorners);
  game.play({"bomb right", "end", "end", "end", "resign"});
  EXPECT_EQ(game.state.round, 2);
  EXPECT_EQ(game.state.bombs[0].fuse, 2);
}

TEST(Ending, AtTheCapLivesDecideThenBricks) {
  Position game(kFourCorners, {{"rounds", "2"}});
  game.player(0).bricks = game.player(3).bricks = 5;
  game.player(2).lives = 2;
  game.idle();
  EXPECT_FALSE(game.state.over);
  game.idle();
  EXPECT_TRUE(game.state.over);
  EXPECT_THAT(game.ranks(), ElementsAre(2, 4, 1, 2));
  EXPECT_EQ(CasseBloc::standings(game.setup, game.state)[3].score, 5);
}

TEST(Options, TheUsualCapIsSixtyRoundsOr720Ticks) {
  for (const auto& [realtime, rounds] : {std::pair("false", 60), std::pair("true", 720)}) {
    Position game(kMapA, {{"realtime", realtime}});
    game.idle(1000);
    EXPECT_EQ(game.state.round, rounds);
  }
}

TEST(Options, OwnCellLetsAPlayerOffABombButNotBackOn) {
  Position game(kCorridor, {{"own_cell", "true"}}, 2);
  game.play({"bomb here"});
  EXPECT_EQ(game.step({"bomb here"}), "a bomb is in the way");
  game.play({"move right"});
  EXPECT_EQ(game.step({"move left"}), "a bomb is in the way");
}

TEST(Options, BricksStopBlastsAsTheyStoodAtTheStartOfThePhase) {
  Position game({"xxxxxxxx", "x  mm  x", "xxxxxxxx", "xpxpxxxx"}, {{"bricks_stop", "true"}});
  game.player(0).range = 6;
  game.state.bombs = {{{1, 1}, 0, 1}, {{2, 1}, 0, 3}};
  game.idle();
  EXPECT_THAT(game.burnt(1), ElementsAre(1, 2, 3));
  EXPECT_EQ(game.count(Tile::brick), 1);
}

TEST(Options, SetTheTablesClock) {
  const Position timed(kMapA, {{"turn_seconds", "20"}});
  EXPECT_EQ(CasseBloc::timing(timed.setup).turn_ms, 20'000);
  EXPECT_EQ(CasseBloc::timing(timed.setup).tick_ms, 0);
  EXPECT_EQ(CasseBloc::timeout_order({0, timed.setup.settings, timed.state}), Order::of(Verb::end));
  const Position live(kMapA, {{"realtime", "true"}, {"turn_seconds", "20"}});
  EXPECT_EQ(CasseBloc::timing(live.setup).turn_ms, 0);
  EXPECT_EQ(CasseBloc::timing(live.setup).tick_ms, 250);
  EXPECT_EQ(CasseBloc::timeout_order({0, live.setup.settings, live.state}), Order::of(Verb::wait));
}

TEST(RealTime, TheFirstSeatRotatesAndTheLosersActionIsDropped) {
  for (const int ticks : {0, 1, 2}) {
    Position game({"xxxxx", "xp px", "xxxxx"}, {{"realtime", "true"}});
    game.idle(ticks);
    EXPECT_EQ(game.step({"move right", "move left"}), "accepted");
    EXPECT_EQ(game.player(ticks % 2).cell, (Cell{2, 1}));
    EXPECT_NE(game.player(1 - ticks % 2).cell, (Cell{2, 1}));
    EXPECT_TRUE(CasseBloc::move_line(game.setup, game.events.back()).refusal);
  }
}

TEST(RealTime, AFuseLastsNineTicksAndTheFallenAreNoLongerAsked) {
  Position game(kFourCorners, {{"realtime", "true"}});
  EXPECT_EQ(game.step({"bomb right", "kick up", "bomb here", "end"}), "accepted");
  game.idle(7);
  EXPECT_EQ(CasseBloc::to_play(game.setup, game.state).size(), 4);
  game.idle();
  EXPECT_EQ(CasseBloc::to_play(game.setup, game.state), SeatSet::first(4) - SeatSet::only(0));
}

TEST(RealTime, OfTwoWhoResignInOneTickTheSecondHasAlreadyWon) {
  Position game(kMapA, {{"realtime", "true"}});
  game.step({"resign", "resign"});
  EXPECT_THAT(game.ranks(), ElementsAre(2, 1));
}

TEST(Orders, EveryByteIsAnOrderWithWordsOrIsRefused) {
  const Position game(kMapA, {{"realtime", "true"}});
  for (int code = 0; code < 256; ++code) {
    const Order order{static_cast<std::uint8_t>(code)};
    EXPECT_EQ(static_cast<bool>(CasseBloc::check(game.setup, game.state, 0, order)), code < 16);
    if (code >= 16) continue;
    EXPECT_EQ(must(CasseBloc::parse_order(CasseBloc::order_words(order))), order);
    EXPECT_EQ(Order::of(order.verb(), order.direction()), order);
  }
  EXPECT_EQ(must(CasseBloc::parse_order("  Bomb\tLEFT ")), Order::of(Verb::bomb, Direction::left));
  for (const char* words : {"", "move", "move here", "end up", "bomb up up"}) {
    EXPECT_THAT(refusal(CasseBloc::parse_order(words)), ::testing::HasSubstr("is not an order"));
  }
}

TEST(BotView, TellsWhenEachCellWillBurnChainsIncluded) {
  Position game(kCorridor);
  game.state.bombs = {{{3, 1}, 0, 2}, {{4, 1}, 1, 3}};
  game.state.grid.set({7, 1}, Tile::item);
  std::map<std::string, std::string> leaves;
  for (const FieldValue& leaf : list_fields(field_of(View{1, game.setup.settings, game.state}))) {
    leaves[leaf.path] = leaf.value;
  }
  using Leaf = std::pair<const std::string, std::string>;
  EXPECT_THAT(leaves,
              ::testing::IsSupersetOf({Leaf("seat", "1"), Leaf("grid[1]", "x......?x"), Leaf("danger[1]", ".222222.."),
                                       Leaf("bombs[1].fuse", "3"), Leaf("bombs[1].due", "2"), Leaf("players.size", "2"),
                                       Leaf("players[1].y", "3"), Leaf("players[0].bombs_free", "0"),
                                       Leaf("players[0].ability", "none")}));
}

}  // namespace
}  // namespace ludo::cassebloc
