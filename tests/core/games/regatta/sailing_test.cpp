#include <numbers>

#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using std::numbers::pi;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

TEST(Sailing, TwoOarsReachTheCheckpointInTurnFive) {
  Map map = open_race(galley(1));
  map.checkpoints = {disc(Area::Kind::checkpoint, 1000, 0, 50)};
  Trial trial(map);
  for (int turn = 0; turn <= 5; ++turn) trial.play({rowing(2)});
  expect_pose(trial.ship().position, 990, 0, 0);
  EXPECT_TRUE(trial.match->is_over());
  EXPECT_EQ(trial.ship().score, 45);
  EXPECT_FALSE(trial.ship().at_sea);
}

TEST(Sailing, PortOarsTurnTheShipToStarboard) {
  Trial trial(open_race(galley(3)));
  trial.play({"oar 0; oar 2"});
  expect_pose(trial.events<Sailed>()[0].track[1], 0.55, 0, -0.010472);
  expect_pose(trial.ship().position, 45.621718, -26.022169, -1.047198);
}

TEST(Sailing, ASailDrawsInTheTurnThatItIsLifted) {
  Map map = open_race(galley(4, {Equipment::Kind::sail}), {pose(2852.173913, 1978.827362)});
  map.wind.strength = Fixed(50);
  Trial trial(map);
  trial.play({rowing(7) + "lift 8"});
  expect_pose(trial.ship().position, 3040.465853, 1941.883471, -0.392699);
}

TEST(Sailing, OneSailOfTwoFacingTheWindDrivesTheShipBackAtHalfItsStrength) {
  Map map = open_race(galley(0, {Equipment::Kind::sail, Equipment::Kind::sail}));
  map.wind = {kPi, Fixed(80)};
  Trial trial(map);
  trial.play({"lift 0"});
  trial.play({"wait"});
  expect_pose(trial.ship().position, -80, 0, 0);
}

TEST(Sailing, AStreamActsWhileTheHullTouchesIt) {
  Map map = open_race(galley(1, {Equipment::Kind::sail}), {pose(6954.987272, 305.456502, 0.563424443)});
  map.ship.length = 7;
  map.ship.width = 3;
  map.ship.equipment = {
      {Equipment::Kind::oar, {0, 0}}, {Equipment::Kind::sail, {0, 1}}, {Equipment::Kind::oar, {0, 2}}};
  map.wind.strength = Fixed(50);
  map.sea = {slab(Area::Kind::stream, pose(7409.664699, 701.646959, 0.733038286), 400, 1000, 10)};
  Trial trial(map);
  trial.play({"oar 0; lift 1; oar 2"});
  expect_pose(trial.ship().position, 7134.011136, 419.569584, 0.563424443);
}

TEST(Sailing, OverlappingStreamsAddUp) {
  Map map = open_race(galley(1));
  map.sea = {slab(Area::Kind::stream, pose(0, 0), 900, 900, 30),
             slab(Area::Kind::stream, pose(0, 0, pi / 2), 900, 900, 40)};
  Trial trial(map);
  trial.play({"wait"});
  expect_pose(trial.ship().position, 30, 40, 0);
}

TEST(Sailing, TheHeadingKeepsItsSignAndIsReducedByWholeTurns) {
  Trial trial(open_race(galley(1), {pose(0, 0, -4)}));
  trial.play({"oar 0"});
  EXPECT_NEAR(to_double(trial.ship().position.orientation), -4 - pi / 2, 1e-8);
  trial.play({"oar 0"});
  EXPECT_NEAR(to_double(trial.ship().position.orientation), -4 + pi, 1e-8);
}

TEST(Sailing, AShiftingWindDriftsByTheDiceWithinItsBounds) {
  Map map = open_race(galley(1));
  map.wind.strength = Fixed(100);
  Trial steady(map);
  Trial shifting(map, {{"wind", "shifting"}});
  Trial reseeded(map, {{"wind", "shifting"}}, 2);
  while (!steady.match->is_over()) {
    const Wind before = shifting.view().wind;
    for (Trial* trial : {&steady, &shifting, &reseeded}) trial->play({"wait"});
    const Wind after = shifting.view().wind;
    EXPECT_NE(after, before);
    EXPECT_LE(abs(shortest_turn(after.orientation - before.orientation)), kPi / 36);
    EXPECT_LE(abs(after.strength - before.strength), Fixed(5));
    EXPECT_LE(abs(after.strength - Fixed(100)), Fixed(50));
  }
  EXPECT_EQ(steady.view().wind, map.wind);
  EXPECT_NE(shifting.view().wind, reseeded.view().wind);
}

TEST(Reefs, AShipStopsInsideTheMarginAndIsHitAgainIfItRowsOn) {
  Map map =
      open_race({.life = 1800, .length = 9, .width = 4, .crew = 28}, {pose(3733.783589, 2507.818139, -0.004343210)});
  std::string twelve_oars;
  for (std::uint8_t row = 0; row < 7; ++row) {
    map.ship.equipment.insert(map.ship.equipment.end(),
                              {{Equipment::Kind::oar, {row, 0}}, {Equipment::Kind::oar, {row, 3}}});
    if (row < 6) twelve_oars += rowing(1, 4 * row) + rowing(1, 4 * row + 3);
  }
  map.sea = {slab(Area::Kind::reef, pose(4049.479167, 2486.979167), 500, 500)};
  Trial trial(map);
  trial.play({twelve_oars});
  expect_pose(trial.ship().position, 3793.183029, 2507.560153, -0.004343210);
  EXPECT_EQ(trial.ship().life, 800);
  EXPECT_EQ(trial.events<Grounded>().at(0).sub_step, 42);
  trial.play({twelve_oars});
  EXPECT_EQ(trial.events<Grounded>().at(0).damage, 800);
  EXPECT_EQ(trial.ship().outcome, ShipStatus::destroyed);
  EXPECT_EQ(trial.ship().score, std::nullopt);
}

TEST(Reefs, AShipRowsIntoTheBayOfAConcaveReefOfEitherWinding) {
  std::vector<std::pair<double, double>> bay{{0, 20},  {0, 50},  {300, 50},  {300, -50},
                                             {0, -50}, {0, -20}, {200, -20}, {200, 20}};
  for (int winding = 0; winding < 2; ++winding, std::ranges::reverse(bay)) {
    Map map = open_race(galley(1));
    map.sea = {polygon_reef(pose(50, 0), bay)};
    Trial trial(map);
    trial.play({rowing(2)});
    EXPECT_THAT(trial.events<Grounded>(), IsEmpty());
    trial.play({rowing(2)});
    expect_pose(trial.ship().position, 244.2, 0, 0);
    EXPECT_EQ(trial.ship().life, 5000 - 1361);
  }
}

TEST(Reefs, TwoReefsAtOnceHurtOnceAndAWholeFigureIsNotRoundedDown) {
  for (const double heading : {0.0, 0.3, 1.1, 2.0, 2.9}) {
    Map map = open_race(galley(3), {pose(0, 0, heading)});
    map.sea.assign(2, disc(Area::Kind::reef, 100 * std::cos(heading), 100 * std::sin(heading), 50));
    Trial trial(map);
    trial.play({rowing(4)});
    EXPECT_EQ(trial.ship().life, 5000 - 110 * 110 / 20);
  }
}

TEST(Reefs, WithReefAngleOnlyTheSpeedIntoTheReefCounts) {
  Map map = open_race(galley(1), {pose(0, 0, pi / 3)});
  map.sea = {slab(Area::Kind::reef, pose(100, 0), 2000, 100)};
  Trial plain(map);
  Trial glancing(map, {{"reef_angle", "true"}});
  plain.play({rowing(2)});
  glancing.play({rowing(2)});
  EXPECT_EQ(plain.ship().life, 5000 - 1361);
  EXPECT_EQ(glancing.ship().life, 5000 - 340);
}

// The broad phase skips looks, so it is compared with a look at every pose.
TEST(Reefs, NoShipEverTouchesAReefAndEveryStopIsAtOne) {
  int stops = 0;
  for (const std::uint64_t seed : test_seeds(10)) {
    TRACE_SEED(seed);
    Map map = must(decode_map(must(choose_map(*must(find_game("regatta")), "thousand-rocks", 1)).bytes));
    map.starts = {pose(2200, 500)};
    map.ship.life = kLifeMax;
    map.turns = 40;
    Trial trial(map, {}, seed);
    const View everything = trial.scene().view;
    const auto aground = [&](const Pose& at, Fixed slack) {
      return std::ranges::any_of(everything.sea, [&](const Charted& charted) {
        const Outline& outline = charted.feature->outline;
        if (charted.feature->type != Area::Kind::reef || outline.box_gap(at.point()) > Fixed(20)) return false;
        return slack > Fixed() ? outline.within(at.point(), slack)
                               : probe(outline, everything.course->hull.at(at)).touching;
      });
    };
    while (!trial.match->is_over()) {
      must(trial.match->apply(bot_orders(*trial.match, {"random"})));
      const std::vector<Pose> track = trial.events<Sailed>().at(0).track;
      for (const Pose& at : track) ASSERT_FALSE(aground(at, Fixed()));
      if (track.size() == kSubSteps + 1) continue;
      ++stops;
      EXPECT_TRUE(aground(track.back(), everything.course->hull.reach + Fixed(4)));
    }
  }
  EXPECT_TRUE(stops > 0 || test_seeds(10).size() < 10);
}

TEST(Checkpoints, TheHullMustOverlapAtTheEndOfTheTurnAndOneIsTakenATurn) {
  Map map = open_race(galley(1));
  map.checkpoints = {disc(Area::Kind::checkpoint, 80, 0, 20)};
  Trial through(map);
  through.play({rowing(2)});
  EXPECT_EQ(through.ship().checkpoints, 0);

  map.checkpoints.assign(2, disc(Area::Kind::checkpoint, 189, 0, 20));
  Trial by_the_bow(map);
  by_the_bow.play({rowing(2)});
  EXPECT_EQ(by_the_bow.ship().checkpoints, 1);
  by_the_bow.play({"wait"});
  EXPECT_EQ(by_the_bow.ship().score, 49);
}

TEST(Ranking, FinishersComeFirstThenThoseWithoutAScoreThenThoseWhoGaveUp) {
  Map map = open_race(galley(1), {pose(0, 0), pose(0, 20), pose(0, 40), pose(0, 60), pose(0, 80), pose(0, 100)});
  map.checkpoints = {disc(Area::Kind::checkpoint, 250, 0, 150)};
  map.turns = 3;
  Trial trial(map);
  trial.play({rowing(2), rowing(2, 2), "wait", "wait", "resign", "fault OUT_OF_TIME"});
  EXPECT_EQ(trial.match->to_play(), SeatSet::only(2) | SeatSet::only(3));
  trial.play({rowing(2, 4), "wait"});
  trial.play({"wait"});
  EXPECT_TRUE(trial.match->is_over());
  EXPECT_THAT(trial.ranks(), ElementsAre(1, 1, 3, 4, 5, 6));
  EXPECT_EQ(trial.ship(2).score, 2);
  EXPECT_EQ(trial.ship(3).outcome, ShipStatus::not_finished);
  EXPECT_THAT(trial.events<Won>(), SizeIs(2));
}

TEST(Faults, AFailedProgramsShipStaysSolidAndStillInAStream) {
  Map map = open_race(galley(1), {pose(0, 0), pose(300, 0)});
  map.sea = {slab(Area::Kind::stream, pose(300, 0, pi / 2), 20, 20, 50)};
  Trial trial(map);
  const std::string fault = must(trial.match->order_words(trial.match->fault_order(1, Fault::bad_reply)));
  trial.play({rowing(2), fault});
  expect_pose(trial.ship(1).position, 300, 0, 0);
  EXPECT_STREQ(outcome_code(trial.ship(1).outcome), "INVALID_JSON");
  trial.play({rowing(2)});
  EXPECT_THAT(trial.events<Collided>(), SizeIs(1));
  EXPECT_LT(trial.ship(1).life, 5000);
}

TEST(Timing, TurnSecondsSetsTheTimer) {
  EXPECT_EQ(Trial(open_race(galley(1))).match->timing().turn_ms, 0);
  EXPECT_EQ(Trial(open_race(galley(1)), {{"turn_seconds", "20"}}).match->timing().turn_ms, 20'000);
}

}  // namespace
}  // namespace ludo::regatta
