#include "tests/ui/boards/support/board_rig.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/boards/sevens/sevens_board.h"
#include "ui/widgets/theme.h"

namespace ludo::sevens {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct SevensTable : BoardRig {
  explicit SevensTable(int seats = 4, std::vector<Option> options = {}, std::uint64_t seed = 5)
      : BoardRig({.game = "sevens", .seats = seats, .seed = seed, .options = std::move(options)}, 0) {}

  SevensBoard& table() { return dynamic_cast<SevensBoard&>(board()); }
  const View& view() { return table().view(); }
  QPushButton* button(const char* name) { return board().findChild<QPushButton*>(name); }
  void press(Qt::Key key) { QTest::keyClick(&board(), key); }
  void click(QPointF point) { QTest::mouseClick(&board(), Qt::LeftButton, {}, point.toPoint()); }
  /// By its index, which no other card covers.
  void click_card(Card card) { click(table().place_of(card).topLeft() + QPointF(6, 25)); }

  void play_turns(int turns) {
    for (int turn = 0; turn < turns && !match().is_over(); ++turn) {
      const Order expected = Sevens::timeout_order(view());
      if (expected.code == Order::kPass) {
        QTest::mouseClick(button("pass"), Qt::LeftButton);
      } else {
        click_card(expected.code);
      }
      ASSERT_FALSE(board().accepts_orders());
      ASSERT_EQ(orders().back(), Sevens::order_words(expected));
      settle();
    }
  }
};

TEST(SevensBoard, PlaysWholeGamesByClicksInASmallWindow) {
  for (const int seats : {2, 3, 4}) {
    SevensTable rig(seats);
    rig.board().resize(700, 500);
    keep_picture(rig.board(), QString("sevens-start-%1").arg(seats));
    rig.play_turns(60);
    EXPECT_TRUE(rig.match().is_over());
    EXPECT_FALSE(rig.button("pass")->isVisible());
    const QImage picture = rig.board().grab().toImage();
    for (Card card = 0; card < kCards; ++card) {
      const QRectF place = rig.table().table_layout().grid.place(card);
      const QRectF foot(place.left() + 2, place.center().y(), place.width() - 4, place.height() / 4);
      EXPECT_EQ(shows_color(picture, foot, theme().paper), rig.view().table.contains(card)) << int{card};
    }
    keep_picture(picture, QString("sevens-end-%1").arg(seats));
  }
}

TEST(SevensBoard, PlaysAWholeGameByKeys) {
  SevensTable rig;
  for (int turn = 0; turn < 60 && !rig.match().is_over(); ++turn) {
    std::string expected = "pass";
    for (const Card card : rig.view().playable()) expected = "play " + card_name(card);
    rig.press(Qt::Key_Left);
    rig.press(Qt::Key_Return);
    ASSERT_EQ(rig.orders().size(), turn + 1);
    EXPECT_EQ(rig.orders().back(), expected);
    rig.settle();
  }
  EXPECT_TRUE(rig.match().is_over());
}

TEST(SevensBoard, PlaysACardByAClickOnItsPlace) {
  SevensTable rig;
  const Card card = rig.view().playable().lowest();
  rig.click(rig.table().table_layout().grid.place(card).center());
  EXPECT_THAT(rig.orders(), ElementsAre("play " + card_name(card)));
}

TEST(SevensBoard, SaysWhyACardCannotBePlayed) {
  SevensTable rig;
  const Card card = (rig.view().hand - rig.view().playable()).lowest();
  rig.click_card(card);
  EXPECT_THAT(rig.orders(), IsEmpty());
  EXPECT_EQ(rig.table().message().toStdString(), card_face(card).str() + " is not next to its row yet.");
}

TEST(SevensBoard, SaysWhichPassPutsYouOut) {
  SevensTable rig(4, {{"passes", "2"}});
  EXPECT_EQ(rig.button("pass")->text(), "Pass (1 left)");
  rig.press(Qt::Key_P);
  rig.settle();
  EXPECT_EQ(rig.button("pass")->text(), "Pass (puts you out)");
}

TEST(SevensBoard, KeepsTheChosenCardWhenTheOrderIsHandedBack) {
  SevensTable rig;
  rig.press(Qt::Key_Left);
  rig.press(Qt::Key_Return);
  rig.board().set_accepts_orders(true);
  rig.press(Qt::Key_Return);
  ASSERT_EQ(rig.orders().size(), 2);
  EXPECT_EQ(rig.orders()[0], rig.orders()[1]);
}

std::vector<int> marked_seats(SevensTable& rig) {
  std::vector<int> seats;
  for (const Move& move : rig.table().marked_moves()) seats.push_back(move.order.seat);
  return seats;
}

TEST(SevensBoard, MarksEveryMoveSinceThePlayersLastTurn) {
  SevensTable rig(4, {{"passes", "9"}});
  rig.play_turns(1);
  const Scene earlier = rig.match().scene(Viewpoint::of(0));
  const auto play = [&](bool passes) {
    const Bytes order = passes ? encode(Order{Order::kPass}) : rig.match().timeout_order(rig.match().to_play().front());
    must(rig.match().apply(std::array{SeatOrder{rig.match().to_play().front(), Origin::player, order}}));
    rig.show();
  };
  play(false);
  EXPECT_THAT(marked_seats(rig), ElementsAre(0));
  for (const bool passes : {false, true, false}) play(passes);
  ASSERT_THAT(marked_seats(rig), ElementsAre(1, 2, 3));
  const QImage picture = rig.board().grab().toImage();
  keep_picture(picture, "sevens-marks");
  for (const int i : {0, 2}) {
    const Move move = rig.table().marked_moves()[i];
    ASSERT_TRUE(move.card());
    EXPECT_TRUE(shows_color(picture, rig.table().table_layout().grid.place(*move.card()), seat_color(move.order.seat)));
  }
  EXPECT_EQ(painted_texts(rig.board()).count("Passed"), 1);
  rig.board().hold_animation(0);
  EXPECT_THAT(marked_seats(rig), ElementsAre(1, 2));

  rig.board().show_scene(earlier);  // A take-back.
  EXPECT_THAT(marked_seats(rig), ElementsAre(1, 2, 3));
  rig.show();  // A jump: the moves between were never shown.
  EXPECT_THAT(marked_seats(rig), ElementsAre(3));
}

TEST(SevensBoard, ThePassThatEndsTheGameIsNotAnnouncedOnTheFinalScreen) {
  SevensTable rig(2, {{"passes", "1"}});
  rig.press(Qt::Key_P);
  rig.settle();
  ASSERT_TRUE(rig.match().is_over());
  EXPECT_TRUE(painted_texts(rig.board()).contains("Winner"));
  EXPECT_FALSE(painted_texts(rig.board()).contains("Passed"));
}

TEST(SevensBoard, TheMoveListNamesCardsInWords) {
  for (const auto& [card, words] : {std::pair("AS", "Ann plays the ace of spades"),
                                    {"6H", "Ann plays the 6 of hearts"},
                                    {"TC", "Ann plays the 10 of clubs"},
                                    {"QD", "Ann plays the queen of diamonds"}}) {
    const Event played{Event::Kind::played, 0, *parse_card(card)};
    EXPECT_EQ(Sevens::move_line({}, played).text.str(std::vector<std::string>{"Ann"}), words);
  }
}

TEST(SevensBoard, StaysReadableWithTwoLongHands) {
  expect_readable_match({.game = "sevens", .seats = 2, .seed = 2, .options = {{"passes", "9"}}});
}

TEST(SevensBoard, GivesNoOrderOutOfTurnOrToOnlookers) {
  SevensTable rig;
  rig.board().set_accepts_orders(false);
  rig.click_card(rig.view().playable().lowest());
  rig.press(Qt::Key_P);
  EXPECT_FALSE(rig.button("pass")->isEnabled());
  rig.board().show_scene(rig.match().scene(Viewpoint::spectator()));
  EXPECT_FALSE(rig.button("pass")->isVisible());
  EXPECT_THAT(rig.orders(), IsEmpty());
}

TEST(SevensBoard, LaysWaitingCardsOneAtATime) {
  SevensTable rig(4, {{"passes", "9"}});
  rig.play_turns(4);
  must(play_words(rig.match(), {"resign"}));
  rig.show();
  const SevensBoard& board = rig.table();
  ASSERT_GE((board.view().table - board.view_before().table).size(), 2);
  Cards table = board.view_before().table;
  for (int percent = 0; percent <= 100; ++percent) {
    const StepAnimation step(board.view_before(), board.view(), board.events(), percent / 100.0);
    EXPECT_LE((step.view.table - table).size(), 1);
    table = step.view.table;
  }
  EXPECT_EQ(table, board.view().table);
  rig.board().hold_animation(0.4);
  keep_picture(rig.board(), "sevens-elimination");
}

TEST(SevensBoard, EnterPlaysTheCardOfTheHint) {
  BoardRig rig({.game = "sevens", .seats = 2, .seed = 1}, 0);
  const std::vector<Bytes> legal = rig.match().candidate_orders(0);
  ASSERT_GE(legal.size(), 3);
  const Bytes& highest_card = legal[legal.size() - 2];
  rig.board().show_hint(highest_card);
  // The mouse passes over another card on its way.
  const QPointF other =
      dynamic_cast<SevensBoard&>(rig.board()).table_layout().grid.place(must(decode<Order>(legal[0])).code).center();
  for (const QPointF point : {other, QPointF(1, 1)}) {
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&rig.board(), &move);
  }
  QTest::keyClick(&rig.board(), Qt::Key_Return);
  EXPECT_THAT(rig.orders(), testing::ElementsAre(must(rig.match().order_words(highest_card))));
}

TEST(SevensBoard, DrawsEachViewpointAndAHintInBothThemes) {
  for (const bool dark : {false, true}) {
    apply_theme(dark);
    SevensTable rig(4, {{"passes", "2"}}, 3);
    rig.board().resize(dark ? QSize(1300, 860) : QSize(700, 500));
    rig.play_turns(5);
    std::vector<QImage> pictures;
    const auto keep = [&](const QString& name) {
      const QImage picture = rig.board().grab().toImage();
      EXPECT_EQ(std::ranges::count(pictures, picture), 0);
      pictures.push_back(picture);
      keep_picture(rig.board(), QString("sevens-%1-%2").arg(name, dark ? "dark" : "light"));
    };
    keep("seat");
    rig.board().show_hint(rig.match().timeout_order(0));
    keep("hint");
    rig.board().set_accepts_orders(false);
    rig.board().show_scene(rig.match().scene(Viewpoint::spectator()));
    keep("spectator");
    rig.board().show_scene(rig.match().scene(Viewpoint::everything()));
    keep("everything");
  }
}

}  // namespace
}  // namespace ludo::sevens
