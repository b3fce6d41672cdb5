#include "tests/ui/boards/regatta/regatta_rig.h"
#include "tests/ui/boards/support/text_check.h"

namespace ludo::regatta {
namespace {

using testing::HasSubstr;

TEST(RegattaHelm, FinishesACourseByClicksOnTheSea) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  rig.press(Qt::Key_C);
  while (!rig.match().is_over()) {
    rig.click_sea(rig.view().course->checkpoints[0].position.point());
    const Forecast promised = rig.planner().prediction();
    rig.end_turn();
    ASSERT_EQ(rig.view().own().position, promised.track.back());
    ASSERT_EQ(rig.view().own().outcome == ShipStatus::finished, promised.takes_checkpoint);
  }
  EXPECT_EQ(rig.view().own().outcome, ShipStatus::finished);
  EXPECT_LE(rig.view().turn, 8);
  EXPECT_FALSE(rig.part<HelmBar>().isVisible());
  keep_picture(rig.board(), "regatta-finished");
}

TEST(RegattaHelm, FinishesACourseByKeys) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  for (int turn = 0; turn < 8 && !rig.match().is_over(); ++turn) {
    rig.press(Qt::Key_T);
    rig.press(Qt::Key_Return);
    rig.settle();
  }
  EXPECT_EQ(rig.view().own().outcome, ShipStatus::finished);
}

TEST(RegattaHelm, KeysAndControlsSetTheSameDraft) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_S, Qt::Key_W}) rig.press(key);
  rig.press(Qt::Key_Right, Qt::ControlModifier);
  const Work work = rig.planner().prediction().work;
  EXPECT_EQ(work.drive.oar_speed, Fixed::ratio(kFullOarSpeed, 2));
  EXPECT_EQ(work.drive.rotation, in_radians(9));
  EXPECT_EQ(work.drive.sail, Fixed(1));
  EXPECT_TRUE(work.watch);

  const Order by_keys = rig.planner().order();
  rig.press(Qt::Key_Backspace);
  EXPECT_NE(rig.planner().order(), by_keys);
  rig.part<QSlider>("speed").setValue(2);
  rig.part<QSlider>("turn").setValue(-9);
  rig.part<QSlider>("sails").setValue(1);
  rig.part<QPushButton>("watch").click();
  EXPECT_EQ(rig.planner().order(), by_keys);

  rig.end_turn();
  EXPECT_EQ(rig.planner().settings().speed, 2);
  EXPECT_EQ(rig.planner().settings().sails, 1);
  EXPECT_EQ(rig.planner().settings().degrees, 0);
}

TEST(RegattaHelm, DraggingThePredictedShipSteers) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  const Vec2 target{Fixed(150), Fixed(-55)};
  auto* sea = &rig.part<SeaView>();
  QTest::mousePress(sea, Qt::LeftButton, {}, rig.camera()(rig.planner().prediction().track.back().point()).toPoint());
  QTest::mouseMove(sea, rig.camera()(target).toPoint());
  QTest::mouseRelease(sea, Qt::LeftButton, {}, rig.camera()(target).toPoint());
  EXPECT_LT(length(rig.planner().prediction().track.back().point() - target), Fixed(10));
}

TEST(RegattaHelm, OrdersASailorByClicks) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  rig.click_sailor(0);
  ASSERT_EQ(rig.planner().sailor(), 0);
  EXPECT_FALSE(rig.planner().can_reach({5, 1}));
  keep_picture(rig.board(), "regatta-sailor");
  rig.click_cell({3, 1});
  EXPECT_THAT(Regatta::order_words(rig.planner().order()), testing::StartsWith("move 0 3 1; lift 0;"));
  rig.click_cell({3, 1}, Qt::RightButton);
  EXPECT_TRUE(rig.planner().settings().by_hand.empty());
}

TEST(RegattaHelm, OrdersASailorByKeys) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  rig.press(Qt::Key_N, Qt::ShiftModifier);
  ASSERT_EQ(rig.planner().sailor(), 6);
  for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right}) rig.press(key);
  for (int presses = 0; presses < 20; ++presses) rig.press(Qt::Key_PageUp);
  EXPECT_EQ(rig.planner().prediction().work.rudder, kSwingMax);
  keep_picture(rig.board(), "regatta-rudder");
  rig.press(Qt::Key_J);
  EXPECT_EQ(rig.planner().prediction().work.rudder, Fixed());
  EXPECT_EQ(rig.planner().prediction().deck.sailors[6], (Cell{5, 1}));
  rig.press(Qt::Key_Delete);
  EXPECT_TRUE(rig.planner().settings().by_hand.empty());
}

TEST(RegattaHelm, GunsReloadAndFireAtWillUntilTheRivalSinks) {
  const ScratchFolder folder;
  RegattaRig rig(duel_map(folder), 2);
  rig.press(Qt::Key_Down);
  for (int turn = 0; turn < 4; ++turn) {
    EXPECT_EQ(rig.planner().prediction().hits.size(), turn % 2);
    EXPECT_EQ(rig.planner().prediction().shots.size(), turn % 2);
    if (turn == 1) keep_picture(rig.board(), "regatta-duel");
    must(play_words(rig.match(), {Regatta::order_words(rig.planner().order()), "wait"}));
    rig.show();
  }
  EXPECT_EQ(rig.view().ships[1].outcome, ShipStatus::destroyed);
  rig.board().hold_animation(0.05);
  EXPECT_EQ(rig.regatta().animation().ship(1).life, 300);
  rig.board().hold_animation(0.2);
  EXPECT_EQ(rig.regatta().animation().ship(1).life, 0);
  keep_picture(rig.board(), "regatta-shot");
}

TEST(RegattaHelm, KeepsADraftForTheSameTurnAndDropsItForAnotherSeat) {
  RegattaRig rig("parrot-island", 2);
  rig.press(Qt::Key_Left);
  rig.show();
  EXPECT_EQ(rig.planner().settings().degrees, 5);
  rig.board().show_scene(rig.match().scene(Viewpoint::of(1)));
  EXPECT_EQ(rig.planner().settings().degrees, 0);
  EXPECT_EQ(rig.regatta().animation().watched, 1);
}

TEST(RegattaHelm, GivesNoOrderOutOfTurnOrToOnlookers) {
  RegattaRig rig("parrot-island", 2);
  rig.look_from(Viewpoint::of(0));
  EXPECT_FALSE(rig.part<HelmBar>().isEnabled());
  rig.press(Qt::Key_Return);
  rig.look_from(Viewpoint::spectator());
  EXPECT_FALSE(rig.part<HelmBar>().isVisible());
  rig.press(Qt::Key_Return);
  rig.click_cell({0, 0});
  EXPECT_TRUE(rig.orders().empty());
}

TEST(RegattaHelm, EnterPlaysAHintUnlessTheHelmWasTouchedSince) {
  RegattaRig rig("parrot-island", 2);
  const Bytes hint = rig.match().candidate_orders(0).back();
  const Order advised = must(decode<Order>(hint));
  rig.board().show_hint(hint);
  const int degrees = rig.planner().settings().degrees;
  rig.press(Qt::Key_Left);
  EXPECT_FALSE(rig.board().hint());
  EXPECT_NE(rig.planner().order(), advised);
  EXPECT_EQ(rig.planner().settings().degrees, degrees + 5) << "a change starts from the hint";
  rig.board().show_hint(hint);
  rig.board().resize(900, 600);
  rig.press(Qt::Key_Return);
  EXPECT_THAT(rig.orders(), testing::ElementsAre(Regatta::order_words(advised)));
}

TEST(RegattaHelm, StopsAfterAGroundingAndSaysWhenTheNextWouldSinkTheShip) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder, R"(
    {"type": "reef", "position": {"x": 200, "y": 0}, "shape": {"type": "circle", "radius": 100}})"));
  rig.press(Qt::Key_S);
  rig.end_turn();
  const int life = rig.view().own().life;
  ASSERT_LT(life, 1361);
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_FALSE(rig.planner().prediction().grounded);
    rig.end_turn();
  }
  EXPECT_EQ(rig.view().own().life, life);

  rig.part<QSlider>("speed").setValue(rig.planner().speed_steps());
  EXPECT_TRUE(painted_texts(rig.board()).contains("This move sinks the ship!"));
  EXPECT_THAT(rig.logbook(), HasSubstr("sink your ship"));
  keep_picture(rig.board(), "regatta-sinks");
  rig.press(Qt::Key_Return);
  const Order fatal = rig.planner().order();
  rig.board().set_accepts_orders(true);
  QCoreApplication::processEvents();
  EXPECT_EQ(rig.orders().size(), 4);
  EXPECT_EQ(rig.planner().order(), fatal) << "an order that was not played is the draft again";
  rig.end_turn();
  EXPECT_EQ(rig.view().own().outcome, ShipStatus::destroyed);
}

TEST(RegattaHelm, SaysWhichOrdersByHandWouldBeSkipped) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  for (int sailor = 0; sailor < 2; ++sailor) {
    rig.click_sailor(sailor);
    rig.click_cell({3, 1});
  }
  EXPECT_THAT(rig.logbook(), HasSubstr("already been used"));
}

}  // namespace
}  // namespace ludo::regatta
