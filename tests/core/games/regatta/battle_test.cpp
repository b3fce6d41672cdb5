#include <numbers>

#include "core/games/regatta/helm.h"
#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

/// Each has four sailors: two at the oars, then one at the port cannon and one at the starboard cannon.
ShipDesign gunboat(int life) {
  ShipDesign ship = galley(1, {Equipment::Kind::cannon, Equipment::Kind::cannon});
  ship.life = life;
  return ship;
}

TEST(Cannons, AShotHitsEveryShipOnItsLineWhateverReefsLieBetween) {
  Map map =
      open_battle(gunboat(1000), {pose(0, 0), pose(0, 120), pose(0, 450), pose(0, 520), pose(6, 200), pose(0, -50)});
  map.sea = {disc(Area::Kind::reef, 0, 60, 20)};
  Trial trial(map);
  trial.play({"reload 2", "wait", "wait", "wait", "wait", "wait"});
  EXPECT_THAT(cannon_hits(trial.view(), 2), SizeIs(2));
  trial.play({"fire 2", rowing(2, 4), "wait", "wait", "wait", "wait"});
  EXPECT_THAT(trial.match->progress(), ElementsAre(1000, 620, 950, 1000, 1000, 1000));
  EXPECT_EQ(trial.ship().damage_dealt, 430);
  EXPECT_FALSE(trial.ship().deck->gear[2].ready);
}

TEST(Cannons, ShotsFallTogetherAndAShipSunkByThemDoesNotMove) {
  Trial trial(open_battle(gunboat(300), {pose(0, 0), pose(0, 100)}));
  trial.play({"reload 2", "reload 7"});
  trial.play({"fire 2;" + rowing(2), "fire 7"});
  EXPECT_TRUE(trial.match->is_over());
  expect_pose(trial.ship().position, 0, 0, 0);
  EXPECT_EQ(trial.ship(1).damage_dealt, 300);
  EXPECT_THAT(trial.ranks(), ElementsAre(1, 1));
  EXPECT_THAT(trial.events<Won>(), IsEmpty());
}

TEST(Cannons, AimErrsEitherWayByAtMostAFortiethOfPiAndIsNotClamped) {
  Trial trial(open_battle(gunboat(300), {pose(0, 0), pose(0, 900)}));
  std::vector<Fixed> errors;
  while (!trial.match->is_over()) {
    trial.play({"aim 2 0.7853981633974483", "wait"});
    errors.push_back(trial.ship().deck->gear[2].angle - kQuarterPi);
  }
  const auto [least, most] = std::ranges::minmax(errors);
  EXPECT_TRUE(least >= -kAimErrorMax && least < -kAimErrorMax / 2);
  EXPECT_TRUE(most <= kAimErrorMax && most > kAimErrorMax / 2);
}

TEST(Collisions, BothLoseTheSameUpToTheWeakersLife) {
  for (const auto& [life, loss] : {std::pair(9000, 330 * 330 / 20), std::pair(700, 700)}) {
    Trial trial(open_battle(gunboat(life), {pose(0, 0), pose(200, 0, std::numbers::pi)}));
    trial.play({rowing(2), rowing(2, 4)});
    EXPECT_THAT(trial.match->progress(), ElementsAre(life - loss, life - loss));
    EXPECT_EQ(trial.ship(1).damage_dealt, loss);
    expect_pose(trial.ship().position, 94.05, 0, 0);
  }
}

TEST(Collisions, AShipCloseBehindRunsIntoOneThatIsStoppedInTheSameSubStep) {
  Map map = open_battle(gunboat(9000), {pose(0, 0), pose(10, 0)});
  map.sea = {disc(Area::Kind::reef, 200, 0, 100)};
  Trial trial(map);
  trial.play({rowing(2), rowing(2, 4)});
  EXPECT_EQ(trial.events<Collided>().at(0).sub_step, trial.events<Grounded>().at(0).sub_step);
  EXPECT_THAT(trial.match->progress(), ElementsAre(9000 - 1361, 9000 - 2 * 1361));
}

TEST(BattleRanking, SurvivorsGoByDamageAndTheSunkByHowLongTheyLasted) {
  Map map = open_battle(gunboat(300), {pose(0, 0), pose(0, 100), pose(0, -100), pose(900, 0)});
  map.turns = 4;
  Trial trial(map);
  trial.play({"reload 2; reload 3", "wait", "wait", "wait"});
  trial.play({"fire 2", "wait", "wait", "wait"});
  trial.play({"fire 3", "wait", "wait"});
  trial.play({"wait", "wait"});
  EXPECT_TRUE(trial.match->is_over());
  EXPECT_THAT(trial.ranks(), ElementsAre(1, 4, 3, 2));
  EXPECT_EQ(trial.ship().score, 600);
}

TEST(BattleRanking, ADuelEndsWhenOneSideGivesUpAndCannotBePlayedAlone) {
  for (const char* words : {"resign", "fault GENERIC_CLIENT_ERROR"}) {
    Trial trial(open_battle(gunboat(300), {pose(0, 0), pose(0, 100)}));
    trial.play({words, "wait"});
    EXPECT_TRUE(trial.match->is_over());
    EXPECT_THAT(trial.ranks(), ElementsAre(2, 1));
    EXPECT_EQ(trial.ship().score, std::nullopt);
  }
  EXPECT_EQ(refusal(resolve_setup({.game = "regatta", .seats = 1, .map = "battle-of-the-cove"})),
            "a battle needs at least two ships");
}

}  // namespace
}  // namespace ludo::regatta
