#include <set>

#include "core/serialize/byte_archive.h"
#include "tests/ui/boards/support/board_rig.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/app/language.h"
#include "ui/boards/zelfa/zelfa_board.h"
#include "ui/widgets/theme.h"

namespace ludo::zelfa {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct Table : BoardRig {
  explicit Table(int seats = 2, const char* rival = "best", const std::string& map = "")
      : BoardRig({.game = "zelfa", .seats = seats, .seed = 3, .map = map}, 0, rival) {}

  ZelfaBoard& zelfa() { return dynamic_cast<ZelfaBoard&>(board()); }
  const State& state() { return zelfa().view().state; }
  QPushButton& button(const char* name) { return *board().findChild<QPushButton*>(name); }
  void press(const char* name) { QTest::mouseClick(&button(name), Qt::LeftButton); }
  void keys(std::initializer_list<Qt::Key> typed) {
    for (const Qt::Key key : typed) QTest::keyClick(&board(), key);
  }
  void click(Cell cell) {
    QTest::mouseClick(&board(), Qt::LeftButton, {}, zelfa().controller().grid().centre(cell).toPoint());
  }
  void hover(Cell cell) {
    const QPointF point = zelfa().controller().grid().centre(cell);
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&board(), &move);
  }
  Order best_order() { return must(decode<Order>(match().bot_order(*match().game().find_bot("best"), 0))); }

  /// Lets the best bot play every seat until seat 0 is to play in a position that is `wanted`.
  void skip_until(const std::function<bool()>& wanted) {
    while (!match().to_play().contains(0) || !wanted()) {
      must(match().apply(bot_orders(match(), {"best"})));
      board().show_scene(match().scene(Viewpoint::of(0)));
    }
    show();
  }
  void skip_to_turn_of(Class role) {
    skip_until([&] { return state().phase == Phase::turn && state().active().role == role; });
  }

  void picture(const QString& name) {
    keep_picture(board(), "zelfa-" + name);
    apply_theme(false);
    board().resize(700, 500);
    show();
    keep_picture(board(), "zelfa-" + name + "-small-light");
    apply_theme(true);
    board().resize(980, 680);
    show();
  }
};

TEST(ZelfaBoard, ACaptainComposesByClicksOrKeysAndTheTeamStaysLegal) {
  Table table;
  auto& screen = *table.board().findChild<ComposeScreen*>();
  QTest::mouseClick(&screen, Qt::LeftButton, {}, screen.class_card(Class::archer).center().toPoint());
  QTest::mouseClick(&screen, Qt::LeftButton, {}, screen.member_card(0).center().toPoint());
  table.picture("compose");
  table.keys({Qt::Key_4, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
  EXPECT_THAT(table.orders(), ElementsAre("compose medic archer archer warrior sorcerer"));
}

TEST(ZelfaBoard, AMoveAndARotationCanBeTakenBackUntilTheTurnEnds) {
  Table table;
  table.skip_to_turn_of(Class::archer);
  const Cell start = table.state().active().cell;
  table.hover(start + Cell{4, 0});
  EXPECT_EQ(table.zelfa().controller().preview().path.size(), 5);
  EXPECT_THAT(table.zelfa().controller().preview().in_range, ::testing::Contains(start + Cell{4, 3}));
  table.picture("move");

  table.click(start + Cell{4, 0});
  table.picture("rotate");
  table.click(start + Cell{4, 1});
  EXPECT_EQ(table.zelfa().controller().position().active().facing, Facing::south);
  EXPECT_FALSE(table.button("move").isEnabled() || table.button("rotate").isEnabled());
  table.press("take_back");
  table.press("take_back");
  EXPECT_EQ(table.zelfa().controller().position(), table.state());
  EXPECT_THAT(table.orders(), IsEmpty());

  table.keys({Qt::Key_Left, Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_E});
  table.settle();
  EXPECT_THAT(table.orders(), ElementsAre(Zelfa::order_words(Order::move(start + Cell{3, 0})), "rotate N", "end"));
}

TEST(ZelfaBoard, ADraftSurvivesARepeatedSceneButNotAnotherSeatOrTurn) {
  Table table;
  table.skip_to_turn_of(Class::warrior);
  table.keys({Qt::Key_R, Qt::Key_Down});
  table.show();
  EXPECT_TRUE(table.zelfa().controller().position().rotated);
  table.board().show_scene(table.match().scene(Viewpoint::of(1)));
  table.show();
  EXPECT_FALSE(table.zelfa().controller().position().rotated);

  table.keys({Qt::Key_R, Qt::Key_Down});
  must(play_words(table.match(), {"end"}));
  table.settle();
  EXPECT_FALSE(table.zelfa().controller().position().rotated);
  EXPECT_THAT(table.orders(), IsEmpty());
}

TEST(ZelfaBoard, AnOrderThatWasNotPlayedIsNotSentAgainUnasked) {
  Table table;
  table.skip_to_turn_of(Class::warrior);
  table.keys({Qt::Key_R, Qt::Key_Down, Qt::Key_E});
  table.board().set_accepts_orders(true);
  QCoreApplication::processEvents();
  EXPECT_THAT(table.orders(), ElementsAre("rotate S"));
  EXPECT_TRUE(table.button("take_back").isEnabled());
}

TEST(ZelfaBoard, AClickOnAnEnemyAimsAndASecondTurnsAndStrikes) {
  Table table;
  table.skip_to_turn_of(Class::archer);
  SceneOf<Zelfa> staged{table.zelfa().view(), table.zelfa().view(), {}};
  const Cell enemy = table.state().active().cell + Cell{0, -1};
  staged.view.state.characters[kTeamSize].cell = enemy;
  table.board().show_scene({table.match().step(), Viewpoint::of(0), staged});
  table.click(enemy);
  EXPECT_THAT(table.orders(), IsEmpty());
  EXPECT_EQ(table.zelfa().controller().preview().hits.size(), 1);
  table.click(enemy);
  table.settle();
  EXPECT_THAT(table.orders(), ElementsAre("rotate N", "attack"));
}

TEST(ZelfaBoard, AnAttackIsForecastBeforeItIsSent) {
  Table table;
  table.skip_until([&] {
    const Order order = table.best_order();
    return order.kind == Order::Kind::fireball &&
           hits_of(table.zelfa().view().setup, table.state(), table.state().active_id(), order.cell).size() > 1;
  });
  const Order fireball = table.best_order();
  const Cell enemy = table.state().characters[table.state().living(1).front()].cell;
  table.hover(enemy);
  EXPECT_THAT(table.zelfa().message().toStdString(), HasSubstr("could hit in its next turn"));
  table.picture("danger");

  table.press("act");
  table.hover(fireball.cell);
  EXPECT_GT(table.zelfa().controller().preview().hits.size(), 1);
  table.picture("forecast");
  table.click(fireball.cell);
  table.settle();
  EXPECT_THAT(table.orders(), ElementsAre(Zelfa::order_words(fireball)));
  EXPECT_FALSE(table.button("act").isEnabled());
  table.board().hold_animation(0.5);
  keep_picture(table.board(), "zelfa-blast");
}

TEST(ZelfaBoard, AWholeGameIsPlayedByFollowingHints) {
  Table table(2, "random");
  while (!table.match().is_over() && !HasFailure()) {
    const Order order = table.best_order();
    const std::size_t given = table.orders().size();
    table.board().show_hint(encode(order));
    table.keys({Qt::Key_Return});
    if (table.orders().size() == given) table.keys({Qt::Key_A, Qt::Key_Return});
    if (table.orders().size() == given) table.keys({Qt::Key_E});
    table.settle();
    ASSERT_GT(table.orders().size(), given);
    EXPECT_EQ(table.orders()[given], Zelfa::order_words(order));
  }
  EXPECT_EQ(table.state().winner, 0);
  EXPECT_FALSE(table.button("end").isVisible());
  table.picture("summary");
}

TEST(ZelfaBoard, EnterEndsATurnInWhichSomethingWasDoneAndNoOther) {
  Table table;
  table.skip_to_turn_of(Class::warrior);
  table.keys({Qt::Key_Return, Qt::Key_R, Qt::Key_Down});
  EXPECT_THAT(table.orders(), IsEmpty());
  for (int presses = 0; presses < 3; ++presses) {
    table.keys({Qt::Key_Return});
    table.settle();
  }
  EXPECT_THAT(table.orders(), ElementsAre("rotate S", "end"));
}

TEST(ZelfaBoard, AHintOutlastsThePointerButNotAKey) {
  Table table;
  table.skip_to_turn_of(Class::archer);
  const Cell start = table.state().active().cell;
  table.board().show_hint(encode(Order::move(start + Cell{2, 0})));
  table.hover(start + Cell{1, 0});
  table.keys({Qt::Key_Return});
  EXPECT_EQ(table.zelfa().controller().position().active().cell, (start + Cell{2, 0}));
  table.keys({Qt::Key_Backspace});
  table.board().show_hint(encode(Order::move(start + Cell{2, 0})));
  table.keys({Qt::Key_Left, Qt::Key_Return});
  EXPECT_EQ(table.zelfa().controller().position().active().cell, (start + Cell{1, 0}));
}

TEST(ZelfaBoard, AWatchedBoardHasNoButtonsAndShowsAHintFromEveryViewpoint) {
  Table table;
  table.skip_until([&] { return table.state().round > 2 && table.best_order().kind == Order::Kind::move; });
  ZelfaBoard watched(nullptr);
  watched.resize(560, 560);
  watched.show();
  for (const Viewpoint viewpoint : {Viewpoint::of(0), Viewpoint::of(1), Viewpoint::spectator()}) {
    watched.show_scene(table.match().scene(viewpoint));
    watched.show_hint(encode(table.best_order()));
    EXPECT_TRUE(shows_color(watched.grab().toImage(), watched.controller().grid().square(table.best_order().cell),
                            theme().good));
    EXPECT_THAT(watched.message().toStdString(), HasSubstr("Hint: move to column"));
    for (const QPushButton* button : watched.findChildren<QPushButton*>()) EXPECT_FALSE(button->isVisible());
  }
  keep_picture(watched, "zelfa-watched-hint");
}

TEST(ZelfaBoard, NumbersItsColumnsRowsAndPiecesAsTheListOfMovesDoes) {
  Table table;
  table.skip_to_turn_of(Class::archer);
  const QStringList texts = painted_texts(table.board());
  EXPECT_EQ(texts.count("14"), 1) << "the last column";
  EXPECT_EQ(texts.count("4"), 4) << "a column, a row, and a character on the field and in the round's order";
}

TEST(ZelfaBoard, CanBePlayedAtHalfWidthInFrench) {
  use_language("fr");
  Table rig(6);
  rig.board().resize(560, 560);
  rig.skip_until([&] { return rig.state().round > 3 && rig.state().phase == Phase::turn; });
  EXPECT_THAT(text_faults(rig.board(), rig.board().seat_names()), testing::IsEmpty());
  keep_picture(rig.board(), "zelfa-half-played");
  use_language("en");
}

TEST(ZelfaBoard, ZoomsInOnAMapThatFits) {
  Table table;
  table.skip_until([&] { return table.state().round > 3; });
  const double side = table.zelfa().controller().grid().side;
  table.keys({Qt::Key_Z});
  const FieldGrid close = table.zelfa().controller().grid();
  EXPECT_GT(close.side, 1.4 * side);
  EXPECT_TRUE(close.frame.contains(close.square(table.state().active().cell)));
  keep_picture(table.board(), "zelfa-close-up");
}

TEST(ZelfaBoard, StaysReadableWithTheMostSeats) {
  expect_readable_match({.game = "zelfa", .seats = 10, .seed = 3, .map = "ruins"});
}

TEST(ZelfaBoard, GivesADraftedRotationAndEndsTheTurnWhenTimeRunsOut) {
  Table table;
  table.skip_until([&] { return table.state().phase == Phase::turn; });
  table.board().give_draft();
  EXPECT_THAT(table.orders(), IsEmpty());
  table.keys({Qt::Key_R, Qt::Key_Down});
  table.board().give_draft();
  table.settle();
  EXPECT_THAT(table.orders(), ElementsAre(Zelfa::order_words(Order::rotate(Facing::south)), "end"));
}

TEST(ZelfaBoard, ACaptainHandsOverInItsTurnOrBetweenRounds) {
  Table table(6);
  table.skip_until([&] { return table.state().phase == Phase::turn; });
  table.keys({Qt::Key_R, Qt::Key_Down, Qt::Key_G, Qt::Key_Return});
  table.settle();
  EXPECT_THAT(table.orders(), ElementsAre("give 0 2"));
  EXPECT_TRUE(table.zelfa().controller().position().rotated);

  table.skip_until([&] { return table.state().phase == Phase::hand_over; });
  table.picture("hand-over");
  const Seat waiting = seats_left_empty_handed(table.state(), 0).front();
  table.press("give");
  ASSERT_EQ(table.orders().size(), 2);
  EXPECT_EQ(must(Zelfa::parse_order(table.orders().back())).seat, waiting);
}

TEST(ZelfaBoard, AMapTooLargeForTheScreenFollowsTheActiveCharacter) {
  std::string text;
  for (int y = 0; y < kSideMax; ++y)
    text += (y == 9 ? "01234#" : y == 60 ? "56789#" : "......") + std::string(58, '.') + "\n";
  const ScratchFolder folder;
  Table table(2, "best", folder.write("plain.txt", text));
  table.skip_to_turn_of(Class::warrior);
  const FieldGrid close = table.zelfa().controller().grid();
  EXPECT_GE(close.side, 20);
  EXPECT_TRUE(close.frame.contains(close.square(table.state().active().cell)));
  const QImage picture = table.board().grab().toImage();
  for (const int id : table.state().living(0)) {
    EXPECT_TRUE(shows_color(picture, close.square(table.state().characters[id].cell), team_color(0))) << id;
  }
  EXPECT_FALSE(shows_color(picture, close.frame, team_color(1))) << "team B is far off the screen";
  keep_picture(picture, "zelfa-large");
  table.keys({Qt::Key_Z});
  EXPECT_TRUE(table.zelfa().controller().grid().frame.contains(table.zelfa().controller().grid().square({63, 63})));
}

TEST(ZelfaBoard, ASpectatorSeesEveryKindOfStepMoveAndHasNoControls) {
  Table table(10, "best", "ruins");
  std::set<std::pair<Event::Kind, Class>> seen;
  while (!table.match().is_over()) {
    must(table.match().apply(bot_orders(table.match(), {"best"})));
    table.board().show_scene(table.match().scene(Viewpoint::spectator()), Board::Motion::forwards);
    EXPECT_FALSE(table.button("end").isVisible());
    if (!table.board().is_animating()) continue;
    const Event event = table.zelfa().events().front();
    if (!seen.emplace(event.kind, event.actor.role).second) continue;
    table.board().hold_animation(0.25);
    const QImage early = table.board().grab().toImage();
    if (event.kind == Event::Kind::attacked)
      keep_picture(table.board(), QString("zelfa-attack-%1").arg(int(event.actor.role)));
    table.board().hold_animation(0.9);
    EXPECT_NE(table.board().grab().toImage(), early);
  }
  EXPECT_GE(seen.size(), 12);
}

}  // namespace
}  // namespace ludo::zelfa
