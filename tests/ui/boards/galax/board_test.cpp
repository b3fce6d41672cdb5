#include <QRegularExpression>

#include "tests/ui/boards/support/board_rig.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/app/language.h"
#include "ui/boards/galax/galax_board.h"
#include "ui/boards/galax/star_art.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Bridge : BoardRig {
  explicit Bridge(int seats = 1, std::vector<Option> options = {})
      : BoardRig({.game = "galax", .seats = seats, .seed = 3, .options = std::move(options)}, 0, "best") {
    board().resize(1050, 680);
    board().activateWindow();
    board().setFocus();
    QCoreApplication::processEvents();
    const View& view = map().view();
    home = std::ranges::find(view.stars, Empire::seat0, &StarView::owner)->id;
    near = std::ranges::min(view.stars, {}, [&](const StarView& star) {
             return star.id == home ? 999 : view.travel(home, star.id);
           }).id;
  }

  GalaxBoard& map() { return dynamic_cast<GalaxBoard&>(board()); }
  template <class Widget>
  Widget& control(const char* name) {
    return *board().findChild<Widget*>(name);
  }
  void click(const char* name) { control<QAbstractButton>(name).click(); }
  void drag() {
    QTest::mousePress(&board(), Qt::LeftButton, {}, map().star_map().centre_of(home).toPoint());
    QTest::mouseRelease(&board(), Qt::LeftButton, {}, map().star_map().centre_of(near).toPoint());
  }
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(board().focusWidget() != nullptr ? board().focusWidget() : &board(), key, modifiers);
  }
  void point_at(QPointF point, Qt::MouseButtons held = {}) {
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&board(), &move);
  }
  QPointF centre_of(StarId star) { return map().star_map().centre_of(star); }
  std::string show_hint() {
    const Bytes advice = match().bot_order(*match().game().find_bot("best"), 0);
    board().show_hint(advice);
    return must(match().order_words(advice));
  }
  void next_year() {
    click("next");
    settle();
  }
  void let_best_play(std::uint32_t until) {
    while (!match().is_over() && match().step() < until) must(match().apply(bot_orders(match(), {"best"})));
    show();
  }
  std::string sending(int ships) const {
    return "send " + star_name(home) + " " + star_name(near) + " " + std::to_string(ships) + "; end";
  }

  StarId home = 0;
  StarId near = 0;
};

TEST(GalaxBoard, DraggingSendsAndAScoutBringsOdds) {
  Bridge bridge;
  keep_picture(bridge.board(), "galax-start");
  bridge.drag();
  EXPECT_THAT(bridge.control<QLabel>("odds").text().toStdString(), HasSubstr("unknown"));
  bridge.click("one");
  bridge.show();  // The same step again keeps the draft.
  bridge.next_year();
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(1)));
  while (bridge.map().view().stars[bridge.near].level == 0) bridge.next_year();
  bridge.point_at(bridge.centre_of(bridge.near));
  EXPECT_THAT(bridge.map().status().toStdString(), HasSubstr("holds off"));
  EXPECT_THAT(bridge.map().status().toStdString(),
              ::testing::StartsWith(star_name(bridge.near) + " · Independent · found"));
  bridge.board().resize(700, 500);
  bridge.drag();
  QCoreApplication::processEvents();
  EXPECT_THAT(bridge.control<QLabel>("odds").text().toStdString(), HasSubstr("% to beat"));
  keep_picture(bridge.board(), "galax-editor-small");
  EXPECT_THAT(text_faults(bridge.board()), testing::IsEmpty());
  bridge.click("remove");
  bridge.next_year();
  EXPECT_EQ(bridge.orders().back(), "end");
}

TEST(GalaxBoard, AnOrderShowsItsArrivalAndWhatStaysBehindBeforeItIsGiven) {
  Bridge bridge;
  const QString date = date_of(bridge.map().view().travel(bridge.home, bridge.near)).c_str();
  QTest::mousePress(&bridge.board(), Qt::LeftButton, {}, bridge.centre_of(bridge.home).toPoint());
  bridge.point_at(bridge.centre_of(bridge.near), Qt::LeftButton);
  keep_picture(bridge.board(), "galax-aim");
  EXPECT_TRUE(painted_texts(bridge.board()).contains("▸" + date));
  QTest::mouseRelease(&bridge.board(), Qt::LeftButton, {}, bridge.centre_of(bridge.near).toPoint());
  QTest::keyClicks(bridge.board().focusWidget(), "37");
  const QStringList texts = painted_texts(bridge.board());
  keep_picture(bridge.board(), "galax-editor");
  EXPECT_THAT(texts.join('\n').toStdString(), HasSubstr("due year " + date.toStdString()));
  EXPECT_TRUE(texts.contains("63"));
  EXPECT_TRUE(bridge.control<QLabel>("left").text().endsWith(": 63"));
}

TEST(GalaxBoard, TheMouseAloneSizesAFleet) {
  Bridge bridge;
  bridge.drag();
  QTest::keyClicks(bridge.board().focusWidget(), "20");
  QCoreApplication::processEvents();
  auto& slider = bridge.control<QSlider>("slider");
  EXPECT_EQ(slider.value(), 20);
  EXPECT_EQ(slider.maximum(), kHomeShips);
  QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() - 2, slider.height() / 2});
  EXPECT_EQ(bridge.board().focusWidget(), &bridge.control<QSpinBox>("ships"));
  bridge.next_year();
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(30)));
}

TEST(GalaxBoard, TheEditorHidesNeitherEndOfAnyCourse) {
  Bridge bridge(1, {{"size", "large"}});
  for (StarId to = 0; to < kStarsMax; ++to) {
    if (to == bridge.home) continue;
    bridge.near = to;
    bridge.drag();
    const QRectF card = bridge.control<QFrame>("editor").geometry();
    EXPECT_TRUE(bridge.control<QFrame>("editor").isVisible());
    EXPECT_TRUE(bridge.map().star_map().area().contains(card));
    for (const StarId end : {bridge.home, to}) EXPECT_FALSE(card.intersects(star_box(bridge.map().star_map(), end)));
    bridge.click("remove");
  }
}

TEST(GalaxBoard, EnterGivesAFreshHintAndElseTheDraft) {
  for (const bool changed : {false, true}) {
    Bridge bridge;
    bridge.drag();
    const std::string advice = bridge.show_hint();
    ASSERT_THAT(advice, HasSubstr("send"));
    keep_picture(bridge.board(), "galax-hint");
    int left = kHomeShips;
    const Order hint = bridge.map().hinted().value();
    for (const Send& send : hint.sends) left -= send.ships;
    EXPECT_TRUE(painted_texts(bridge.board()).contains(QString::number(left)));
    if (changed) {
      bridge.drag();
      bridge.click("one");
      bridge.press(Qt::Key_Return);
      QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
      QCoreApplication::sendEvent(&bridge.board(), &held);
    }
    EXPECT_THAT(bridge.orders(), testing::IsEmpty());
    bridge.press(Qt::Key_Return);
    EXPECT_THAT(bridge.orders(), ElementsAre(changed ? bridge.sending(1) : advice));
  }
}

TEST(GalaxBoard, AFreshHintCoversTheDraftOnTheSameRoute) {
  Bridge bridge;
  const auto shows = [&](const QString& ships) {
    return !painted_texts(bridge.board()).filter(QRegularExpression("^" + ships + "( |$)")).empty();
  };
  bridge.drag();
  bridge.board().findChild<QSpinBox*>()->setValue(37);
  bridge.click("done");
  EXPECT_TRUE(shows("37"));
  bridge.board().show_hint(encode(Order{.sends = {{bridge.home, bridge.near, 23}}}));
  keep_picture(bridge.board(), "galax-hint-over-draft");
  EXPECT_TRUE(shows("23"));
  EXPECT_FALSE(shows("37"));
}

TEST(GalaxBoard, AHintCanBeMadeTheDraft) {
  Bridge bridge;
  bridge.drag();
  const std::string advice = bridge.show_hint();
  bridge.click("follow");
  EXPECT_FALSE(bridge.control<QPushButton>("follow").isVisible());
  EXPECT_THAT(bridge.orders(), testing::IsEmpty());
  bridge.next_year();
  EXPECT_THAT(bridge.orders(), ElementsAre(advice));
}

TEST(GalaxBoard, AnOrderThatIsHandedBackKeepsTheDraftAndStopsTheRun) {
  Bridge bridge;
  bridge.drag();
  bridge.click("one");
  bridge.click("run");
  bridge.board().set_accepts_orders(true);
  QCoreApplication::processEvents();
  EXPECT_FALSE(bridge.control<QPushButton>("run").isChecked());
  bridge.press(Qt::Key_Return);
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(1), bridge.sending(1)));
}

TEST(GalaxBoard, TheWheelZoomsOnThePointerADragPansAndFitGoesBack) {
  Bridge bridge(1, {{"size", "large"}});
  bridge.let_best_play(16);
  const QRectF area = bridge.map().star_map().area();
  const StarId middle = std::ranges::min(bridge.map().view().stars, {}, [&](const StarView& star) {
                          return QLineF(bridge.centre_of(star.id), area.center()).length();
                        }).id;
  const QPointF start = bridge.centre_of(middle);
  const double cell = bridge.map().star_map().cell().width();
  QWheelEvent wheel(start, start, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
  QCoreApplication::sendEvent(&bridge.board(), &wheel);
  EXPECT_GT(bridge.map().star_map().cell().width(), 2 * cell);
  EXPECT_LT(QLineF(bridge.centre_of(middle), start).length(), 3);
  keep_picture(bridge.board(), "galax-zoomed");
  EXPECT_THAT(text_faults(bridge.board()), testing::IsEmpty());

  const QPointF zoomed = bridge.centre_of(middle);
  const QPoint sky = (start + QPointF(bridge.map().star_map().cell().width(), 0)).toPoint();
  QTest::mousePress(&bridge.board(), Qt::LeftButton, {}, sky);
  bridge.point_at(sky + QPoint(40, -30), Qt::LeftButton);
  EXPECT_EQ(bridge.centre_of(middle), zoomed + QPointF(40, -30));
  bridge.point_at(sky + QPoint(9000, 9000), Qt::LeftButton);
  QTest::mouseRelease(&bridge.board(), Qt::LeftButton, {}, sky);
  double left = area.right();
  for (StarId star = 0; star < kStarsMax; ++star) left = std::min(left, bridge.centre_of(star).x());
  EXPECT_LT(left, area.left() + 50) << "The galaxy cannot be dragged out of sight.";
  bridge.click("whole_map");
  EXPECT_EQ(bridge.centre_of(middle), start);
}

TEST(GalaxBoard, KeysZoomAndPanAndTheMapFollowsTheCursor) {
  Bridge bridge;
  const QPointF start = bridge.centre_of(0);
  for (int i = 0; i < 9; ++i) bridge.press(Qt::Key_Plus);
  EXPECT_FALSE(bridge.control<QPushButton>("zoom_in").isEnabled());
  const QPointF zoomed = bridge.centre_of(0);
  bridge.press(Qt::Key_Right, Qt::ShiftModifier);
  EXPECT_LT(bridge.centre_of(0).x(), zoomed.x());
  for (StarId star = 0; star < 26; ++star) {
    bridge.press(static_cast<Qt::Key>(Qt::Key_A + star));
    EXPECT_TRUE(bridge.map().star_map().shows(star)) << star_name(star);
  }
  bridge.press(Qt::Key_0);
  EXPECT_EQ(bridge.centre_of(0), start);
}

TEST(GalaxBoard, EveryStarHasATagOfItsOwnEvenOnAPhone) {
  for (const std::uint64_t seed : test_seeds(100)) {
    TRACE_SEED(seed);
    const auto match = start_match({.game = "galax", .seats = 4, .seed = seed, .options = {{"size", "large"}}});
    View view = std::any_cast<SceneOf<Galax>>(match->scene(Viewpoint::everything()).content).view;
    for (StarView& star : view.stars) {
      star.owner = Empire::seat0;
      star.ships = 888;
    }
    for (const QRectF area : {QRectF(0, 0, 468, 422), QRectF(0, 0, 1038, 565)}) {
      const StarMap map(area, view);
      LabelSpace room(area);
      const std::vector<StarTag> tags = place_tags(map, view.stars, room);
      ASSERT_EQ(tags.size(), kStarsMax);
      for (const StarTag& tag : tags) {
        EXPECT_TRUE(area.contains(tag.place));
        EXPECT_FALSE(std::ranges::any_of(tags, [&](const StarTag& other) {
          return tag.place.intersects(star_box(map, other.star)) ||
                 (&other != &tag && tag.place.intersects(other.place));
        }));
      }
    }
  }
}

TEST(GalaxBoard, StaysReadableWithFourEmpiresInALargeGalaxy) {
  expect_readable_match(
      {.game = "galax", .seats = 4, .seed = 3, .options = {{"size", "large"}, {"mode", "versus"}, {"years", "54"}}});
}

TEST(GalaxBoard, ABusyYearsOrdersAndTheEditorCoverNoWords) {
  for (const char* language : {"fr", "en"}) {
    use_language(language);
    Bridge bridge(1, {{"size", "large"}, {"level", "normal"}});
    bridge.let_best_play(40);
    for (const QSize size : {QSize(1050, 680), QSize(640, 480)}) {
      bridge.board().resize(size);
      bridge.show_hint();
      EXPECT_THAT(text_faults(bridge.board()), testing::IsEmpty());
      bridge.click("follow");
      const QListWidget& orders = bridge.control<QListWidget>("orders");
      ASSERT_GE(orders.count(), 8);
      QCoreApplication::processEvents();
      QTest::mouseClick(orders.viewport(), Qt::LeftButton, {}, orders.visualItemRect(orders.item(0)).center());
      EXPECT_TRUE(bridge.control<QFrame>("editor").isVisible());
      QCoreApplication::processEvents();
      keep_picture(bridge.board(), QString("galax-busy-%1-%2").arg(language).arg(size.width()));
      EXPECT_THAT(text_faults(bridge.board()), testing::IsEmpty());
    }
  }
  QLocale::setDefault(QLocale::system());
}

TEST(GalaxBoard, AClickOnAnOrdersNumberOpensIt) {
  Bridge bridge;
  bridge.drag();
  bridge.click("done");
  bridge.board().grab();
  QTest::mouseClick(&bridge.board(), Qt::LeftButton, {},
                    between(bridge.centre_of(bridge.home), bridge.centre_of(bridge.near), 0.5).toPoint());
  EXPECT_TRUE(bridge.control<QFrame>("editor").isVisible());
}

TEST(GalaxBoard, GivesOnlyARealDraftWhenTimeRunsOut) {
  Bridge bridge;
  bridge.board().give_draft();
  EXPECT_THAT(bridge.orders(), testing::IsEmpty());
  bridge.drag();
  bridge.click("one");
  bridge.board().give_draft();
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(1)));
}

TEST(GalaxBoard, AWatchedBoardHasNoControlsForOrdersAndStillDrawsAdvice) {
  Bridge bridge;
  const std::unique_ptr<Board> board(make_board(bridge.match().game()));
  board->resize(1050, 680);
  board->show_scene(bridge.match().scene(Viewpoint::of(0)));
  board->show();
  std::vector<std::string> shown;
  for (const QAbstractButton* button : board->findChildren<QAbstractButton*>()) {
    if (button->isVisible()) shown.push_back(button->objectName().toStdString());
  }
  EXPECT_THAT(shown, testing::UnorderedElementsAre("shots", "zoom_in", "zoom_out", "whole_map"));
  EXPECT_FALSE(shows_color(board->grab().toImage(), board->rect(), kAdviceColor));
  board->show_hint(bridge.match().bot_order(*bridge.match().game().find_bot("best"), 0));
  EXPECT_TRUE(shows_color(board->grab().toImage(), board->rect(), kAdviceColor));
}

TEST(GalaxBoard, TheKeyboardAloneSendsAFleet) {
  Bridge bridge;
  for (const StarId star : {bridge.home, bridge.near}) {
    QTest::keyClick(&bridge.board(), static_cast<Qt::Key>(Qt::Key_A + star));
    QTest::keyClick(&bridge.board(), Qt::Key_Space);
  }
  QTest::keyClicks(bridge.board().focusWidget(), "37");
  QTest::keyClick(bridge.board().focusWidget(), Qt::Key_Return);
  EXPECT_FALSE(bridge.control<QSpinBox>("ships").isVisible());
  EXPECT_THAT(bridge.orders(), testing::IsEmpty());
  bridge.press(Qt::Key_Tab);
  ASSERT_TRUE(bridge.control<QListWidget>("orders").hasFocus());
  bridge.press(Qt::Key_Return);
  QTest::keyClicks(bridge.board().focusWidget(), "38");
  bridge.press(Qt::Key_Return);
  bridge.press(Qt::Key_Return);
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(38)));
}

TEST(GalaxBoard, ARunRepeatsStandingOrdersAndStopsAtTheFirstBattle) {
  Bridge bridge;
  bridge.drag();
  bridge.click("half");
  bridge.click("standing");
  bridge.click("run");
  for (int i = 0; i < 20; ++i) {
    bridge.settle();
    QCoreApplication::processEvents();
  }
  EXPECT_EQ(bridge.match().step(), (bridge.map().view().travel(bridge.home, bridge.near) + 9) / 10);
  EXPECT_FALSE(bridge.control<QPushButton>("run").isChecked());
  bridge.next_year();
  EXPECT_EQ(bridge.orders().front(), bridge.sending(50));
  EXPECT_THAT(std::vector(bridge.orders().begin() + 1, bridge.orders().end()), ::testing::Each(bridge.sending(10)));
}

TEST(GalaxBoard, ANewBoardTakesUpTheDraftInTheSameYearAndOnlyStandingOrdersLater) {
  for (const bool standing : {false, true}) {
    Bridge first;
    first.drag();
    first.click("half");
    if (standing) first.click("standing");
    for (const std::uint32_t year : {0, 1}) {
      Bridge second;
      second.board().set_accepts_orders(false);
      second.board().set_plans(first.board().plans());
      second.board().show_scene(second.match().scene(Viewpoint::spectator()));
      if (year == 1) must(play_words(second.match(), {"end"}));
      second.show();
      second.click("next");
      EXPECT_THAT(second.orders(), ElementsAre(year == 0 ? first.sending(50) : standing ? first.sending(60) : "end"));
    }
  }
}

TEST(GalaxBoard, APlanWithAnyByteChangedStillGivesALegalOrder) {
  Bridge bridge;
  bridge.drag();
  bridge.click("standing");
  const Bytes saved(bridge.board().plan_of(0));
  ASSERT_FALSE(saved.empty());
  for (std::size_t at = 0; at < saved.size(); ++at) {
    for (int byte = 0; byte < 256; ++byte) {
      Bytes changed = saved;
      changed[at] = static_cast<char>(byte);
      const Bytes order = encode(Plan::restore(changed, bridge.map().view()).order());
      EXPECT_TRUE(bridge.match().clone()->apply(std::array{SeatOrder{0, Origin::player, order}})) << at << " " << byte;
    }
  }
}

TEST(GalaxBoard, APlanThatRepeatsALineKeepsItOnce) {
  Bridge bridge;
  bridge.drag();
  const View& view = bridge.map().view();
  const std::vector lines(1000, Plan::restore(bridge.board().plan_of(0), view).lines().at(0));
  EXPECT_EQ(Plan::restore(encode(std::int32_t{view.year}) + encode(lines), view).lines().size(), 1);
}

TEST(GalaxBoard, AnotherSeatOrASpectatorGetsNoDraft) {
  Bridge bridge(2, {{"mode", "versus"}});
  bridge.drag();
  bridge.board().show_scene(bridge.match().scene(Viewpoint::of(1)));
  EXPECT_EQ(bridge.control<QListWidget>("orders").count(), 0);
  bridge.board().show_scene(bridge.match().scene(Viewpoint::spectator()));
  EXPECT_FALSE(bridge.control<QPushButton>("next").isVisible());
}

TEST(GalaxBoard, ALargeGalaxyFitsASmallBoard) {
  Bridge bridge(4, {{"size", "large"}});
  bridge.board().resize(700, 500);
  bridge.let_best_play(6);
  const QImage picture = bridge.board().grab().toImage();
  for (const StarView& star : bridge.map().view().stars) {
    const QPointF centre = bridge.map().star_map().centre_of(star.id);
    EXPECT_TRUE(shows_color(picture, square_around(centre, 4), Qt::white)) << star_name(star.id);
    EXPECT_EQ(bridge.map().star_map().star_at(centre), star.id);
  }
  keep_picture(bridge.board(), "galax-large-small");
  apply_theme(false);
  QCoreApplication::processEvents();
  keep_picture(bridge.board(), "galax-large-light");
  apply_theme(true);
}

TEST(GalaxBoard, AYearIsToldInOrderAndTheEndHasGraphs) {
  Bridge bridge(1, {{"level", "normal"}});
  bridge.let_best_play(14);
  while (bridge.map().view().battles.empty()) bridge.let_best_play(bridge.match().step() + 1);
  bridge.board().show_hint(bridge.match().bot_order(must(bridge.match().game().find_bot("best")), 0));
  QCoreApplication::processEvents();
  keep_picture(bridge.board(), "galax-middle");
  const GalaxBoard& map = bridge.map();
  EXPECT_LT(StepAnimation(map.view_before(), map.view(), map.events(), 1, false).duration_ms(),
            map.animation().duration_ms() / 2);
  bridge.board().hold_animation(0.001);
  EXPECT_EQ(map.status(), "The Gubru choose…");
  double tick = 0;
  double mid_battle = 0;
  for (int i = 1; i < 200; ++i) {
    const StepAnimation step(map.view_before(), map.view(), map.events(), i / 200.0, true);
    EXPECT_GE(step.tick, std::exchange(tick, step.tick));
    if (step.fight.shots > 0 && !step.fight.is_over()) mid_battle = i / 200.0;
  }
  EXPECT_GT(mid_battle, 0);
  apply_theme(false);
  bridge.board().resize(700, 500);
  bridge.board().hold_animation(mid_battle);
  keep_picture(bridge.board(), "galax-battle-light");
  EXPECT_THAT(text_faults(bridge.board()), testing::IsEmpty());
  apply_theme(true);
  bridge.let_best_play(999);
  keep_picture(bridge.board(), "galax-end");
  for (const auto& [outcome, words] : {std::pair(Outcome::win, "Victory for Zoë."),
                                       {Outcome::draw, "The game is a draw."},
                                       {Outcome::loss, "No player wins."}}) {
    bridge.board().set_standings({{.outcome = outcome}});
    EXPECT_EQ(map.status().toStdString(), words);
  }
}

}  // namespace
}  // namespace ludo::galax
