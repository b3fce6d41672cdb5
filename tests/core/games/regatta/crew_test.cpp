#include "core/games/regatta/helm.h"
#include "core/serialize/byte_archive.h"
#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Sailors 0 and 1 stand at the oars, 2 at the sail, 3 at the rudder, 4 at a cannon and 5 at the crow's nest.
Map fitted_out() {
  using enum Equipment::Kind;
  return open_race(galley(1, {sail, rudder, cannon, watch}));
}

Trial shipped_trial(const std::string& map, int seats) {
  return Trial(must(resolve_setup({.game = "regatta", .seats = seats, .map = map})).setup);
}

TEST(Crew, EachSkippedActionComesWithItsReason) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"oar 6", "\"oar 6\" is skipped: there is no sailor 6 on this ship"},
      {"oar -2147483648", "there is no sailor"},
      {"move 0 5 1", "can walk at most 5 cells"},
      {"move 0 -2147483648 -2147483648", "can walk at most 5 cells"},
      {"move 0 0 -1", "would walk off the deck"},
      {"move 0 1 0; move 0 1 0", "has already moved"},
      {"oar 0; oar 0", "has already worked"},
      {"oar 2", "sailor 2 stands at (1, 0), where there is no oar"},
      {"move 1 0 -1; oar 1; oar 0", "\"oar 0\" is skipped: the equipment at (0, 0) has already been used"},
      {"turn 3 0.7854", "the angle must be"},
      {"aim 4 -0.8", "the angle must be"},
      {"lower 2", "already lowered"},
      {"fire 4", "the cannon is empty"},
      {"move 5 0 -1; fire 5; reload 4", "\"fire 5\" is skipped: the equipment at (2, 0) has already been used"}};
  for (const auto& [order, reason] : cases) {
    Trial trial(fitted_out());
    trial.play({order});
    EXPECT_THAT(trial.refusals(), ElementsAre(HasSubstr(reason))) << order;
  }
  Trial trial(fitted_out());
  for (int turn = 0; turn < 2; ++turn) trial.play({"lift 2; reload 4"});
  EXPECT_THAT(trial.refusals(), ElementsAre(HasSubstr("already open"), HasSubstr("already loaded")));
}

TEST(Crew, MovesComeFirstAndTheRudderTakesExactlyAQuarterPi) {
  Trial trial(fitted_out());
  trial.play({"turn 0 -0.7853981633974483; move 0 1 1"});
  EXPECT_THAT(trial.refusals(), IsEmpty());
  trial.play({"wait"});
  expect_pose(trial.ship().position, 0, 0, -0.785398163);
}

TEST(Crew, RepeatMovesLetsASailorMoveTwice) {
  Trial trial(fitted_out(), {{"repeat_moves", "true"}});
  trial.play({"move 0 5 0; move 0 3 1"});
  EXPECT_EQ(trial.ship().deck->sailors[0], (Cell{8, 1}));
}

TEST(Crew, SailorIdsCarryOnFromShipToShip) {
  Trial trial(open_race(galley(1), {pose(0, 0), pose(0, 50)}));
  trial.play({"wait", "oar 0; oar 2; oar 3"});
  EXPECT_THAT(trial.refusals(), ElementsAre(HasSubstr("no sailor 0")));
  expect_pose(trial.ship(1).position, 165, 50, 0);
}

TEST(Orders, WordsAreReadInAnyCaseAndNonsenseIsNamed) {
  EXPECT_EQ(Regatta::order_words(must(Regatta::parse_order(" MOVE 1 -2 +3 ;Turn 0 .5,oar 2;"))),
            "move 1 -2 3; turn 0 0.5; oar 2");
  for (const char* words : {"oar", "oar x", "oar 1 2", "move 1 2", "turn 1 left", "oar 99999999999", "fault PLAYING"}) {
    EXPECT_THAT(refusal(Regatta::parse_order(words)), HasSubstr("is not an action")) << words;
  }
  EXPECT_THAT(refusal(Regatta::parse_order(" ; ")), HasSubstr("empty"));
}

TEST(Orders, HostileOnesAreRefusedAndTheLargestLegalOneFits) {
  const Trial trial(fitted_out());
  const auto verdict = [&](const Order& order) { return refusal(trial.match->check(0, encode(order))); };
  EXPECT_THAT(verdict({.quit = ShipStatus::finished}), HasSubstr("gives up"));
  EXPECT_THAT(verdict({{Action()}, ShipStatus::resigned}), HasSubstr("gives up"));
  EXPECT_THAT(verdict({{{.type = Action::Kind::turn, .angle = Fixed::from_raw(INT64_MIN)}}}), HasSubstr("radians"));
  Order largest{std::vector<Action>(kActionsMax, {.sailor = INT32_MIN, .dx = INT32_MIN, .dy = INT32_MIN})};
  EXPECT_EQ(verdict(largest), "accepted");
  largest.actions.emplace_back();
  EXPECT_THAT(verdict(largest), HasSubstr("at most 1000 actions"));
}

TEST(Helm, SteeringMeetsTheRotationFirstAndThenTheSpeed) {
  const ShipDesign ship = galley(4, {Equipment::Kind::rudder});
  const auto setting = [&](int speed, Fixed rotation, int busy = 0) {
    const Helm helm = steer(ship, Fixed(speed), rotation, busy);
    EXPECT_LE(abs(oar_drive(8, helm.port_oars, helm.starboard_oars, helm.rudder).rotation - rotation),
              Fixed::ratio(1, 1000));
    return std::pair(helm.port_oars, helm.starboard_oars);
  };
  EXPECT_EQ(setting(165, Fixed()), std::pair(4, 4));
  EXPECT_EQ(setting(165, kQuarterPi), std::pair(4, 4));
  EXPECT_EQ(setting(165, -kHalfPi), std::pair(4, 2));
  EXPECT_EQ(setting(83, Fixed()), std::pair(2, 2));
  EXPECT_EQ(setting(165, rotation_max(ship)), std::pair(0, 4));
  EXPECT_EQ(setting(165, Fixed(), 3), std::pair(3, 3));
}

TEST(Helm, TheCrewReachesEveryPostOfTheLargestShipAndNothingIsSkipped) {
  Trial trial = shipped_trial("battle-of-the-galleons", 2);
  const Helm helm{.port_oars = 8, .starboard_oars = 8, .rudder = kSwingMax, .open_sails = 3, .watch = true};
  Forecast last;
  for (int turn = 0; turn < 3; ++turn) {
    const Order order = crew_order(trial.view(), helm);
    last = forecast(trial.view(), order);
    trial.play({Regatta::order_words(order), "wait"});
    EXPECT_THAT(trial.refusals(), IsEmpty());
    EXPECT_EQ(last.work.port_oars, last.work.starboard_oars);
  }
  EXPECT_EQ(last.work.port_oars, 8);
  EXPECT_EQ(last.work.rudder, kSwingMax);
  EXPECT_EQ(trial.ship().open_sails, 3);
  EXPECT_EQ(trial.ship().sight, kWatchSight);
}

TEST(Helm, OrdersByHandAreKeptAndCounted) {
  const Trial trial(open_race(galley(2)));
  const Action own{.type = Action::Kind::oar, .sailor = 2};
  const Order order = crew_order(trial.view(), {.port_oars = 1, .starboard_oars = 1, .by_hand = {own}});
  EXPECT_THAT(order.actions, Contains(own));
  const Work work = forecast(trial.view(), order).work;
  EXPECT_EQ(std::pair(work.port_oars, work.starboard_oars), std::pair(1, 1));
}

TEST(Helm, TheForecastIsWhatHappens) {
  for (const std::uint64_t seed : test_seeds(4)) {
    TRACE_SEED(seed);
    Trial trial(must(resolve_setup({.game = "regatta", .seats = 1, .seed = seed, .map = "serpent-strait"})).setup);
    while (!trial.match->is_over() && trial.match->step() < 30) {
      const std::vector<SeatOrder> orders = bot_orders(*trial.match, {trial.match->step() < 12 ? "best" : "random"});
      const ShipView before = trial.ship();
      const Forecast expected = forecast(trial.view(), must(decode<Order>(orders[0].order)));
      must(trial.match->apply(orders));
      ASSERT_EQ(trial.events<Sailed>().at(0).track, expected.track);
      EXPECT_EQ(before.life - trial.ship().life, expected.grounded ? expected.grounded->damage : 0);
      EXPECT_EQ(trial.ship().checkpoints > before.checkpoints, expected.takes_checkpoint);
    }
  }
}

}  // namespace
}  // namespace ludo::regatta
