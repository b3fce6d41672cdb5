#include "tests/core/games/zelfa/skirmish.h"

namespace ludo::zelfa {
namespace {

using enum Class;
using ::testing::HasSubstr;

TEST(Combat, TheSideOfAHitFollowsTheVictimsFacing) {
  const auto side = [](Cell from) { return side_of_hit(from, {7, 4}, Facing::east); };
  EXPECT_EQ(side({9, 4}), Side::front);
  EXPECT_EQ(side({9, 5}), Side::front);
  EXPECT_EQ(side({9, 6}), Side::flank);
  EXPECT_EQ(side({7, 6}), Side::flank);
  EXPECT_EQ(side({5, 5}), Side::back);
  EXPECT_EQ(side({4, 4}), Side::back);
  EXPECT_EQ(side_of_hit({7, 3}, {7, 4}, Facing::north), Side::front);
}

TEST(Combat, EachClassFallsAfterItsNumberOfHits) {
  const auto hits_needed = [](Class role, Facing first_facing) {
    Skirmish fight({{0, warrior, {1, 4}}, {5, role, {2, 4}, first_facing}, {6, archer, {14, 0}}});
    int hits = 0;
    for (; fight.hp(5) > 0 && fight.play("attack") == "accepted"; ++hits) {
      fight.state.acted = false;
      fight.state.characters[5].facing = Facing::north;
    }
    return hits;
  };
  EXPECT_EQ(hits_needed(warrior, Facing::north), 5);
  EXPECT_EQ(hits_needed(archer, Facing::east), 3);
  EXPECT_EQ(hits_needed(medic, Facing::east), 3);
  EXPECT_EQ(hits_needed(sorcerer, Facing::north), 3);
  EXPECT_EQ(hits_needed(sorcerer, Facing::east), 2);
}

TEST(Combat, AFireballHitsACrossOfFriendsAndFoes) {
  for (int draw = 0; draw < kBlockOdds; ++draw) {
    Skirmish fight({{0, sorcerer, {4, 4}},
                    {5, sorcerer, {7, 4}, Facing::east},
                    {6, warrior, {8, 4}, Facing::west},
                    {1, archer, {7, 3}},
                    {7, archer, {8, 3}}});
    fight.load_dice(kBlockOdds, draw);
    Dice after_one_draw = fight.dice;
    after_one_draw.draw(kBlockOdds);
    ASSERT_EQ(fight.play("attack 7 4"), "accepted");
    EXPECT_EQ(fight.hp(5), 2);
    EXPECT_EQ(fight.hp(6), draw == 0 ? 13 : 10);
    EXPECT_EQ(fight.hp(1), 6);
    EXPECT_EQ(fight.hp(7), 9);
    EXPECT_EQ(fight.dice, after_one_draw);
    EXPECT_EQ(fight.state.characters[0].dealt, draw == 0 ? 6 : 9);
    EXPECT_EQ(fight.state.characters[1].taken, 3);
    EXPECT_EQ(Zelfa::move_line(fight.setup, fight.happened[2]).text.str(),
              "Sorcerer 0 hits Sorcerer 5 in the back for 6");
  }
}

TEST(Combat, AFireballNeedsAnOpenCellAtTwoToFour) {
  Skirmish fight({{0, sorcerer, {4, 4}}, {5, archer, {14, 0}}});
  for (const char* order : {"attack 5 4", "attack 9 4", "attack 6 5", "attack 4 4", "attack 200 4"}) {
    EXPECT_THAT(fight.play(order), HasSubstr("an open cell from 2 to 4")) << order;
  }
  EXPECT_THAT(fight.play("attack"), HasSubstr("aims at a cell"));
  const Map open{.width = 11, .height = 11, .obstacles = std::vector<std::uint8_t>(121)};
  EXPECT_EQ(fireball_targets(open, {5, 5}).size(), 36);
}

TEST(Combat, MovesGoRoundObstaclesAndCharacters) {
  for (const auto& [role, cells] : {std::pair(medic, 11), {warrior, 28}, {sorcerer, 28}, {archer, 36}}) {
    const Skirmish start(
        {{2, role, {0, 5}}, {0, medic, {0, 1}}, {1, medic, {0, 3}}, {3, medic, {0, 7}}, {4, medic, {0, 9}}});
    EXPECT_EQ(std::ranges::count(Zelfa::legal_orders(start.view()), Order::Kind::move, &Order::kind), cells);
  }
  Skirmish fight({{0, warrior, {5, 5}, Facing::north}, {5, archer, {4, 5}}});
  EXPECT_THAT(fight.play("move 6 5"), HasSubstr("obstacle"));
  EXPECT_THAT(fight.play("move 4 5"), HasSubstr("a character stands"));
  EXPECT_THAT(fight.play("move 5 5"), HasSubstr("a character stands"));
  EXPECT_THAT(fight.play("move 15 5"), HasSubstr("off the map"));
  EXPECT_THAT(fight.play("move 1 5"), HasSubstr("no free path"));
  ASSERT_EQ(fight.play("move 7 5"), "accepted");
  EXPECT_EQ(fight.happened[0].cells.size(), 1 + 4);
  EXPECT_EQ(fight.state.active().facing, Facing::north);
}

TEST(Combat, AnArrowFliesFiveCellsAndStopsAtTheFirstThing) {
  const auto hp_after_shot = [](Cell from, Cell victim, Cell bystander = {14, 0}) {
    Skirmish fight({{0, archer, from}, {5, archer, victim}, {1, medic, bystander}});
    EXPECT_EQ(fight.play("attack"), "accepted");
    return fight.hp(5);
  };
  EXPECT_EQ(hp_after_shot({2, 4}, {7, 4}), 6);
  EXPECT_EQ(hp_after_shot({2, 4}, {8, 4}), 9);
  EXPECT_EQ(hp_after_shot({2, 5}, {7, 5}), 9);
  EXPECT_EQ(hp_after_shot({2, 4}, {7, 4}, {4, 4}), 9);
}

TEST(Combat, AMedicHealsAnotherWoundedAllyUpToItsStartingHp) {
  for (const auto& [hp, draw, healed] : {std::tuple(7, 3, 9), {2, 3, 6}, {2, 0, 3}}) {
    Skirmish fight({{0, medic, {1, 4}, Facing::east, 3},
                    {1, archer, {4, 4}, Facing::east, hp},
                    {2, archer, {5, 4}, Facing::east, 1},
                    {3, archer, {1, 5}},
                    {5, archer, {2, 4}, Facing::east, 1}});
    for (const char* order : {"heal 0", "heal 2", "heal 3", "heal 4", "heal 5", "heal 99"}) {
      EXPECT_THAT(fight.play(order), HasSubstr("another living, wounded ally")) << order;
    }
    EXPECT_EQ(fight.play("attack"), "a Medic cannot attack");
    fight.load_dice(kHealMax, draw);
    ASSERT_EQ(fight.play("heal 1"), "accepted");
    EXPECT_EQ(fight.hp(1), healed);
    EXPECT_EQ(fight.state.characters[0].healed, healed - hp);
  }
}

TEST(Combat, EachWeaponHasItsOwnDamageOption) {
  const SetupRequest request{.seats = 2,
                             .options = {{"sword_damage", "1"}, {"fireball_damage", "2"}, {"arrow_damage", "5"}}};
  for (const auto& [role, order, hp] :
       {std::tuple(warrior, "attack", 8), {sorcerer, "attack 3 4", 7}, {archer, "attack", 4}}) {
    Skirmish fight({{0, role, {1, 4}}, {5, archer, {2, 4}}}, request);
    ASSERT_EQ(fight.play(order), "accepted");
    EXPECT_EQ(fight.hp(5), hp);
  }
}

TEST(Combat, AnEnemysDangerZoneIsItsMoveAndItsRange) {
  const Skirmish fight({{5, archer, {14, 4}}});
  const Map& map = *fight.setup.map;
  const std::vector<Cell> zone = cells_in_danger(map, fight.state, 5, Reach(map, fight.state, 5).cells(), true);
  EXPECT_THAT(zone, ::testing::Contains(Cell{3, 4}));
  EXPECT_THAT(zone, ::testing::Not(::testing::AnyOf(::testing::Contains(Cell{2, 4}), ::testing::Contains(Cell{5, 5}))));
}

}  // namespace
}  // namespace ludo::zelfa
