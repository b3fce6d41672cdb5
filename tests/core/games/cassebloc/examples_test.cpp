#include "tests/core/games/cassebloc/position.h"

namespace ludo::cassebloc {
namespace {

using ::testing::ElementsAre;

TEST(Example, ABombExplodesAtTheEndOfItsThirdRound) {
  Position game(kMapA);
  EXPECT_EQ(game.player(0).cell, (Cell{1, 1}));
  EXPECT_EQ(game.player(1).cell, (Cell{7, 3}));
  game.play({"bomb right", "move down", "end", "end", "end", "end", "end"});
  EXPECT_EQ(game.count(Tile::brick), 12);
  Dice two_draws_on = game.dice;
  two_draws_on.draw(6);
  two_draws_on.draw(6);

  game.play({"end"});
  EXPECT_THAT(game.burnt(1), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(game.burnt(2), ElementsAre());
  EXPECT_EQ(game.count(Tile::brick), 10);
  EXPECT_EQ(game.dice, two_draws_on);
  EXPECT_EQ(game.player(0).lives, 1);
  EXPECT_EQ(game.player(0).bricks, 2);
  EXPECT_EQ(game.state.bombs_free(0), 1);
}

TEST(Example, APlayerWhoStaysIsEliminated) {
  Position game(kMapA);
  game.play({"bomb right"});
  game.idle(3);
  EXPECT_TRUE(game.state.over);
  EXPECT_EQ(game.state.round, 3);
  EXPECT_THAT(game.ranks(), ElementsAre(2, 1));
  EXPECT_THAT(game.log(), ::testing::IsSupersetOf({"Ann is blown up by their own bomb", "Bob wins"}));
}

Position chain_in_a_corridor(Heart heart) {
  Position game({"xxxxxxxxx", "x   p  px", "xxxxxxxxx"});
  game.state.bombs = {{{3, 1}, 0, 1}, {{5, 1}, 1, 3}};
  game.player(0).lives = 2;
  game.player(0).heart = heart;
  game.idle();
  return game;
}

TEST(Example, AChainFellsBothPlayers) {
  const Position game = chain_in_a_corridor(Heart::none);
  EXPECT_THAT(game.burnt(1), ElementsAre(1, 2, 3, 4, 5, 6, 7));
  EXPECT_THAT(game.ranks(), ElementsAre(1, 1));
  EXPECT_THAT(game.log(), ElementsAre("Ann ends the turn", "Bob ends the turn", "A bomb of Ann explodes",
                                      "The blast of Ann sets off a bomb of Bob", "Bob blows up Ann",
                                      "Bob is blown up by their own bomb", "A draw between Ann and Bob"));
}

TEST(Example, AHeartKeepsOneLife) {
  Position game = chain_in_a_corridor(Heart::held);
  EXPECT_THAT(game.ranks(), ElementsAre(1, 2));
  EXPECT_EQ(game.player(0).lives, 1);
  EXPECT_EQ(game.player(0).heart, Heart::spent);
}

TEST(Example, StepsAndBlastsWrap) {
  const Rows rows{"xxxxxxxxxxxxxxx", "xpxxxxxxxxxxxpx", "xxxxxxxxxxxxxxx", ".mxmxmxxxmxmxm.", "xxxxxxxxxxxxxxx"};
  Position walk(rows);
  walk.player(0).cell = {0, 3};
  walk.play({"move left"});
  EXPECT_EQ(walk.player(0).cell, (Cell{14, 3}));
  walk.play({"bomb right"});
  walk.idle(3);
  EXPECT_THAT(walk.burnt(3), ElementsAre(0, 1, 13, 14));
}

Position bomb_in_the_way(Ability ability) {
  Position game(kCorridor);
  game.state.bombs = {{{2, 1}, 1, 2}};
  game.state.grid.set({6, 1}, Tile::item);
  game.player(0).ability = ability;
  return game;
}

TEST(Example, AKickedBombStopsBeforeAnItem) {
  Position game = bomb_in_the_way(Ability::kick);
  EXPECT_EQ(game.step({"move right"}), "a bomb is in the way");
  game.play({"kick right"});
  EXPECT_THAT(game.state.bombs, ElementsAre(Bomb{{5, 1}, 1, 2}));
  EXPECT_EQ(game.player(0).cell, (Cell{1, 1}));
}

TEST(Example, BombPassJumpsAsOneAction) {
  Position game = bomb_in_the_way(Ability::pass);
  EXPECT_EQ(game.step({"kick right"}), "kicking takes the Bomb Kick item");
  game.play({"move right"});
  EXPECT_EQ(game.player(0).cell, (Cell{3, 1}));
  EXPECT_EQ(game.state.actions_left, 2);
}

TEST(Example, DrawsGiveTheirItems) {
  std::vector<Item> items;
  for (const int draw : {20, 21, 81, 93, 95, 99}) items.push_back(item_for_draw(draw));
  EXPECT_THAT(items, ElementsAre(Item::bomb_up, Item::bomb_down, Item::red_flame, Item::invincibility, Item::heart,
                                 Item::life));
  std::array<int, 10> odds{};
  for (int draw = 0; draw < 100; ++draw) ++odds[static_cast<int>(item_for_draw(draw))];
  EXPECT_THAT(odds, ElementsAre(21, 20, 20, 20, 2, 5, 5, 2, 3, 2));
}

}  // namespace
}  // namespace ludo::cassebloc
