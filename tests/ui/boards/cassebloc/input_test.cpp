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

void press(BoardRig& rig, std::initializer_list<Qt::Key> keys) {
  for (const Qt::Key key : keys) press(rig, key);
}

Words drafted(BoardRig& rig) {
  Words words;
  std::ranges::transform(board_of(rig).draft().orders(), std::back_inserter(words), CasseBloc::order_words);
  return words;
}

void show_hint(BoardRig& rig, const char* words) {
  rig.board().show_hint(must(rig.match().parse_order(words)));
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

TEST(Keys, ArrowsMoveShiftLaysAndEnterSendsItAll) {
  BoardRig rig(request_for(2), 0, "best");
  press(rig, Qt::Key_Right, Qt::ShiftModifier);
  press(rig, Qt::Key_Down);
  EXPECT_EQ(rig.orders(), Words());
  press(rig, Qt::Key_Return);
  rig.settle();
  EXPECT_EQ(rig.orders(), (Words{"bomb right", "move down", "end"}));
}

TEST(Keys, TheThirdActionWaitsForEnterAndASecondEnterSkipsNothing) {
  BoardRig rig(request_for(2), 0, "best");
  press(rig, {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Up});
  rig.settle();
  EXPECT_EQ(rig.orders(), Words());
  EXPECT_THAT(prompt_of(rig), HasSubstr("No actions are left"));
  for (int presses = 0; presses < 3; ++presses) {
    press(rig, Qt::Key_Return);
    rig.settle();
  }
  EXPECT_EQ(rig.orders(), (Words{"move right", "move left", "move down"}));
  EXPECT_EQ(board_of(rig).view().state.round, 2);
  EXPECT_EQ(rig.match().move_lines(Viewpoint::of(0)).back().text.str(), "Round 2");
  press(rig, Qt::Key_E);
  EXPECT_EQ(rig.orders().back(), "end");
}

TEST(Keys, BackspaceTakesBackOneActionAndTimeRunningOutPlaysTheRest) {
  BoardRig rig(request_for(2), 0, "best");
  rig.board().give_draft();
  press(rig, {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_Backspace});
  EXPECT_EQ(rig.orders(), Words());
  rig.board().give_draft();
  rig.settle();
  EXPECT_EQ(rig.orders(), (Words{"move right", "end"}));
}

TEST(Keys, AnOrderThatWasNotPlayedLeavesTheDraftOpenAndIsNotSentAgain) {
  BoardRig rig(request_for(2), 0);
  press(rig, {Qt::Key_Right, Qt::Key_Left, Qt::Key_Return});
  EXPECT_EQ(rig.board().rehearsed_orders().size(), 3);
  rig.board().set_accepts_orders(true);
  QCoreApplication::processEvents();
  EXPECT_EQ(rig.orders(), Words{"move right"});
  EXPECT_EQ(drafted(rig), (Words{"move right", "move left"}));
  press(rig, {Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_Return});
  EXPECT_EQ(rig.orders().back(), "move down");
}

TEST(Keys, AParcelIsOpenedAtOnceUnlessThatWouldEndTheTurn) {
  for (const int actions : {1, 2}) {
    BoardRig rig(request_for(2), 0);
    stage(rig, [&](State& state) {
      state.grid.set({2, 1}, Tile::item);
      state.actions_left = actions;
    });
    press(rig, Qt::Key_Right);
    EXPECT_EQ(rig.orders(), actions == 1 ? Words() : Words{"move right"});
    EXPECT_EQ(drafted(rig), Words{"move right"});
  }
}

TEST(Keys, EnterPlaysAHintUnlessSomethingWasDoneSince) {
  BoardRig rig(request_for(2), 0, "best");
  show_hint(rig, "move down");
  press(rig, {Qt::Key_Return, Qt::Key_Up, Qt::Key_Down});
  EXPECT_EQ(rig.board().rehearsed_orders().size(), 2) << "a hint is then for the third action";
  show_hint(rig, "move down");
  EXPECT_THAT(prompt_of(rig), HasSubstr("Hint: end the turn"));
  show_hint(rig, "move right");
  press(rig, {Qt::Key_Return, Qt::Key_Return});
  rig.settle();
  show_hint(rig, "move right");
  press(rig, {Qt::Key_Left, Qt::Key_Return});
  rig.settle();
  show_hint(rig, "end");
  press(rig, Qt::Key_Return);
  EXPECT_EQ(rig.orders(), (Words{"move down", "move up", "move right", "move left", "end", "end"}));
}

TEST(Keys, SpaceAimsThenLaysAndEscapeCancels) {
  BoardRig rig(request_for(2), 0);
  press(rig, Qt::Key_Space);
  press(rig, Qt::Key_Escape);
  EXPECT_FALSE(button_of(rig, "bomb")->isChecked());
  press(rig, Qt::Key_Space);
  press(rig, Qt::Key_Down);
  EXPECT_EQ(drafted(rig), Words());
  press(rig, Qt::Key_Space);
  EXPECT_EQ(drafted(rig), Words{"bomb down"});
}

TEST(Keys, AnImpossibleOrderIsExplainedAndNotGiven) {
  BoardRig rig(request_for(2), 0);
  press(rig, Qt::Key_Up);
  EXPECT_EQ(drafted(rig), Words());
  EXPECT_THAT(prompt_of(rig), HasSubstr("a wall is in the way"));
}

TEST(Keys, WalkingIntoABombKicksIt) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) {
    state.players[0].ability = Ability::kick;
    state.bombs = {{{2, 1}, 1, 3}};
  });
  press(rig, Qt::Key_Right);
  EXPECT_EQ(drafted(rig), Words{"kick right"});
}

TEST(Keys, ABombThatTrapsItsOwnerSaysSoAsItIsAimedAndDrafted) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) { state.grid.set({1, 2}, Tile::brick); });
  press(rig, Qt::Key_Space);
  EXPECT_THAT(prompt_of(rig), HasSubstr("would trap you"));
  press(rig, Qt::Key_Space);
  EXPECT_THAT(prompt_of(rig), HasSubstr("This bomb traps you"));
  keep_picture(rig.board(), "cassebloc-trapped");
  press(rig, Qt::Key_Backspace);
  EXPECT_THAT(prompt_of(rig), testing::Not(HasSubstr("trap")));
}

TEST(Keys, ADueBlastIsToldOfUntilTheDraftLeavesIt) {
  BoardRig rig(request_for(2), 0);
  stage(rig, [](State& state) { state.bombs = {{{2, 1}, 1, 1}}; });
  EXPECT_THAT(prompt_of(rig), HasSubstr("You are in a blast"));
  press(rig, Qt::Key_Down);
  EXPECT_THAT(prompt_of(rig), testing::Not(HasSubstr("blast")));
  press(rig, {Qt::Key_Up, Qt::Key_Space, Qt::Key_Space});
  EXPECT_THAT(prompt_of(rig), HasSubstr("traps you"));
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
  for (const QPushButton* button : board->findChildren<QPushButton*>()) EXPECT_TRUE(button->isHidden());
}

TEST(Mouse, AClickWalksAllTheWayAndARightClickLays) {
  BoardRig rig(request_for(2), 0, "best");
  click(rig, {2, 1});
  click(rig, {1, 2});
  keep_picture(rig.board(), "cassebloc-draft");
  button_of(rig, "end")->click();
  rig.settle();
  click(rig, {1, 1}, Qt::RightButton);
  EXPECT_EQ(rig.orders(), (Words{"move right", "move left", "move down"}));
  EXPECT_EQ(drafted(rig), Words{"bomb up"});
}

TEST(Mouse, TheButtonsAimTakeBackAndEnd) {
  BoardRig rig(request_for(2, {}, {{"own_cell", "true"}}), 0);
  button_of(rig, "bomb")->click();
  click(rig, {1, 1});
  click(rig, {1, 2});
  button_of(rig, "take_back")->click();
  button_of(rig, "end")->click();
  rig.settle();
  EXPECT_EQ(rig.orders(), (Words{"bomb here", "end"}));
}

/// What a client's hint would be.
Order best_after_draft(BoardRig& rig, Seat seat) {
  const std::unique_ptr<AnyMatch> match = rig.match().clone();
  for (const Bytes& order : rig.board().rehearsed_orders()) {
    must(match->apply(std::array{SeatOrder{seat, Origin::player, order}}));
  }
  return must(decode<Order>(match->bot_order(must(match->game().find_bot("best")), seat)));
}

TEST(Keys, PlayAWholeGameByHintsAsTheBestBotWould) {
  BoardRig rig(request_for(3), 1);
  for (int presses = 0; presses < 1000 && !rig.match().is_over(); ++presses) {
    rig.board().show_hint(encode(best_after_draft(rig, 1)));
    press(rig, Qt::Key_Return);
    rig.settle();
  }
  const std::unique_ptr<AnyMatch> by_bots = start_match(request_for(3));
  while (!by_bots->is_over()) must(by_bots->apply(bot_orders(*by_bots, {"random", "best", "random"})));
  EXPECT_EQ(rig.match().hash(), by_bots->hash());
}

TEST(Mouse, PlaysAWholeGame) {
  BoardRig rig(request_for(3), 1);
  for (int clicks = 0; clicks < 1000 && !rig.match().is_over(); ++clicks) {
    const Draft& draft = board_of(rig).draft();
    const Order order = draft.is_full() ? Order::of(Verb::end) : best_after_draft(rig, 1);
    const State& state = draft.position().state;
    const Cell cell = state.grid.next(state.players[1].cell, order.direction());
    if (order.is_action()) click(rig, cell, order.verb() == Verb::bomb ? Qt::RightButton : Qt::LeftButton);
    if (!order.is_action()) button_of(rig, "end")->click();
    ASSERT_TRUE(order.is_action() ? draft.orders().back() == order : draft.is_committed());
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
