#include "tests/ui/boards/cassebloc/table.h"

namespace ludo::cassebloc {
namespace {

using ::testing::HasSubstr;

void press(BoardRig& rig, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
  QTest::keyClick(&rig.board(), key, modifiers);
}

void click(BoardRig& rig, Cell cell, Qt::MouseButton button = Qt::LeftButton) {
  QTest::mouseClick(&rig.board(), button, {}, point_of(rig, cell));
}

QPushButton* button_of(BoardRig& rig, const char* name) {
  return rig.board().findChild<QPushButton*>(name);
}

/// Plays one tick in which nobody does anything, whatever the board has asked for.
void idle_tick(BoardRig& rig) {
  must(play_words(rig.match(), {"wait", "wait"}));
  rig.board().show_scene(rig.match().scene(Viewpoint::of(0)));
  QCoreApplication::processEvents();
}

/// As if the key had been down for longer than a tap.
void outlast_a_tap(BoardRig& rig) {
  rig.board().findChild<QTimer*>()->stop();
}

TEST(Keys, ArrowsMoveShiftLaysAndEnterEnds) {
  BoardRig rig(request_for(2), 0, "best");
  press(rig, Qt::Key_Right, Qt::ShiftModifier);
  rig.settle();
  press(rig, Qt::Key_Down);
  rig.settle();
  press(rig, Qt::Key_Return);
  EXPECT_EQ(rig.orders(), (Words{"bomb right", "move down", "end"}));
}

TEST(Keys, SpaceAimsThenLaysAndEscapeCancels) {
  BoardRig rig(request_for(2), 0);
  press(rig, Qt::Key_Space);
  press(rig, Qt::Key_Escape);
  EXPECT_FALSE(button_of(rig, "bomb")->isChecked());
  press(rig, Qt::Key_Space);
  press(rig, Qt::Key_Down);
  EXPECT_EQ(rig.orders(), Words());
  press(rig, Qt::Key_Space);
  EXPECT_EQ(rig.orders(), Words{"bomb down"});
}

TEST(Keys, AnImpossibleOrderIsExplainedAndNotGiven) {
  BoardRig rig(request_for(2), 0);
  press(rig, Qt::Key_Up);
  EXPECT_EQ(rig.orders(), Words());
  EXPECT_THAT(prompt_of(rig), HasSubstr("a wall is in the way"));
}

TEST(Keys, WalkingIntoABombKicksIt) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) {
    state.players[0].ability = Ability::kick;
    state.bombs = {{{2, 1}, 1, 3}};
  });
  press(rig, Qt::Key_Right);
  EXPECT_EQ(rig.orders(), Words{"kick right"});
}

TEST(Keys, QuickPressesAreKeptButNeverForTheNextTurn) {
  BoardRig rig(request_for(2), 0, "best");
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Up}) press(rig, key);
  EXPECT_EQ(rig.orders(), Words{"move right"});
  rig.settle();
  EXPECT_EQ(rig.orders(), (Words{"move right", "move left", "move down"}));
  EXPECT_EQ(board_of(rig).view().state.round, 2);
}

TEST(Keys, EndingATurnInADueBlastMustBeAskedForTwice) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) { state.bombs = {{{2, 1}, 1, 1}}; });
  EXPECT_THAT(prompt_of(rig), HasSubstr("You are in a blast"));
  press(rig, Qt::Key_Return);
  QKeyEvent repeated(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
  QCoreApplication::sendEvent(&rig.board(), &repeated);
  EXPECT_EQ(rig.orders(), Words());
  EXPECT_EQ(button_of(rig, "end")->text(), "End anyway");
  press(rig, Qt::Key_Return);
  EXPECT_EQ(rig.orders(), Words{"end"});
}

TEST(Keys, SoMustALastActionThatStepsIntoOne) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) {
    state.players[0].cell = {1, 2};
    state.bombs = {{{2, 1}, 1, 1}};
    state.actions_left = 1;
  });
  press(rig, Qt::Key_Up);
  EXPECT_EQ(rig.orders(), Words());
  EXPECT_THAT(prompt_of(rig), HasSubstr("ends your turn in a blast"));
  press(rig, Qt::Key_Up);
  EXPECT_EQ(rig.orders(), Words{"move up"});
}

TEST(Keys, AnAimIsKeptForTheSameSeatAndDroppedForAnother) {
  BoardRig rig(request_for(2), 0);
  press(rig, Qt::Key_Space);
  rig.show();
  EXPECT_TRUE(button_of(rig, "bomb")->isChecked());
  rig.board().show_scene(rig.match().scene(Viewpoint::of(1)));
  EXPECT_FALSE(button_of(rig, "bomb")->isChecked());
}

TEST(Keys, AreLeftToAViewer) {
  const std::unique_ptr<Board> board(ludo::make_board(*must(find_game("cassebloc"))));
  const std::unique_ptr<AnyMatch> match = start_match(request_for(2));
  board->show_scene(match->scene(Viewpoint::of(0)));
  QKeyEvent arrow(QEvent::KeyPress, Qt::Key_Right, {});
  QCoreApplication::sendEvent(board.get(), &arrow);
  EXPECT_FALSE(arrow.isAccepted());
  EXPECT_FALSE(board->findChild<QPushButton*>("end")->isEnabled());
  board->show_scene(match->scene(Viewpoint::spectator()));
  EXPECT_TRUE(board->findChild<QPushButton*>("end")->isHidden());
}

TEST(Mouse, AClickWalksAllTheWayAndARightClickLays) {
  BoardRig rig(request_for(2), 0, "best");
  click(rig, {2, 1});
  rig.settle();
  click(rig, {1, 2});
  rig.settle();
  click(rig, {1, 1}, Qt::RightButton);
  EXPECT_EQ(rig.orders(), (Words{"move right", "move left", "move down", "bomb up"}));
}

TEST(Mouse, TheButtonsAimAndEnd) {
  BoardRig rig(request_for(2, {}, {{"own_cell", "true"}}), 0);
  button_of(rig, "bomb")->click();
  click(rig, {1, 1});
  rig.settle();
  button_of(rig, "end")->click();
  EXPECT_EQ(rig.orders(), (Words{"bomb here", "end"}));
}

TEST(Mouse, PlaysAWholeGame) {
  BoardRig rig(request_for(3), 1);
  const BotId best = must(rig.match().game().find_bot("best"));
  while (!rig.match().is_over()) {
    const std::string words = must(rig.match().order_words(rig.match().bot_order(best, 1)));
    const Order order = must(CasseBloc::parse_order(words));
    const State& state = board_of(rig).view().state;
    const Cell cell = state.grid.next(state.players[1].cell, order.direction());
    const std::size_t given = rig.orders().size();
    for (int attempt = 0; attempt < 2 && rig.orders().size() == given; ++attempt) {  // Twice, past a warning.
      if (order.is_action()) click(rig, cell, order.verb() == Verb::bomb ? Qt::RightButton : Qt::LeftButton);
      if (!order.is_action()) button_of(rig, "end")->click();
    }
    ASSERT_EQ(rig.orders().size(), given + 1);
    ASSERT_EQ(rig.orders().back(), words);
    rig.settle();
  }
  EXPECT_THAT(prompt_of(rig), HasSubstr("李雷 wins"));
  keep_picture(rig.board(), "cassebloc-won");
}

TEST(RealTime, ATapGivesOneOrderEvenAcrossATick) {
  BoardRig rig(request_for(2, {}, {{"realtime", "true"}}), 0);
  rig.board().findChild<QTimer*>()->setInterval(1'000'000);
  QTest::keyPress(&rig.board(), Qt::Key_Right);
  idle_tick(rig);
  QTest::keyRelease(&rig.board(), Qt::Key_Right);
  outlast_a_tap(rig);
  idle_tick(rig);
  EXPECT_EQ(rig.orders(), Words{"move right"});
}

TEST(RealTime, AHeldKeyRepeatsOnceATickUntilTheFocusGoes) {
  BoardRig rig(request_for(2, {}, {{"realtime", "true"}}), 0);
  QTest::keyPress(&rig.board(), Qt::Key_Right);
  outlast_a_tap(rig);
  for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
    QKeyEvent repeated(type, Qt::Key_Right, {}, {}, true);
    QCoreApplication::sendEvent(&rig.board(), &repeated);
  }
  idle_tick(rig);
  idle_tick(rig);
  EXPECT_EQ(rig.orders(), Words(3, "move right"));
  QFocusEvent lost(QEvent::FocusOut);
  QCoreApplication::sendEvent(&rig.board(), &lost);
  idle_tick(rig);
  EXPECT_EQ(rig.orders().size(), 3);
}

TEST(RealTime, ARepeatNeverPushesOutABomb) {
  BoardRig rig(request_for(2, {}, {{"own_cell", "true"}, {"realtime", "true"}}), 0);
  QTest::keyPress(&rig.board(), Qt::Key_Right);
  outlast_a_tap(rig);
  press(rig, Qt::Key_Space);
  idle_tick(rig);
  EXPECT_EQ(rig.orders(), (Words{"move right", "bomb here"}));
  idle_tick(rig);
  EXPECT_EQ(rig.orders().size(), 3);
}

}  // namespace
}  // namespace ludo::cassebloc
