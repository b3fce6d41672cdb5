#include "tests/ui/boards/support/board_rig.h"
#include "ui/boards/galax/galax_board.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Bridge : BoardRig {
  explicit Bridge(int seats = 1, std::vector<Option> options = {})
      : BoardRig({.game = "galax", .seats = seats, .seed = 3, .options = std::move(options)}, 0, "best") {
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
  QListWidget& report = bridge.control<QListWidget>("report");
  report.setCurrentItem(report.findItems("holds off", Qt::MatchContains).value(0));
  EXPECT_THAT(bridge.map().status().toStdString(),
              ::testing::StartsWith(star_name(bridge.near) + " · Independent · found"));
  bridge.board().resize(700, 500);
  bridge.drag();
  QCoreApplication::processEvents();
  EXPECT_THAT(bridge.control<QLabel>("odds").text().toStdString(), HasSubstr("% to beat"));
  keep_picture(bridge.board(), "galax-editor-small");
  bridge.click("remove");
  bridge.next_year();
  EXPECT_EQ(bridge.orders().back(), "end");
}

TEST(GalaxBoard, EnterTakesAHintInPlaceOfTheDraft) {
  Bridge bridge;
  bridge.drag();
  QTest::keyClick(&bridge.board(), Qt::Key_Escape);
  const Bytes advice = bridge.match().bot_order(*bridge.match().game().find_bot("best"), 0);
  const std::string words = must(bridge.match().order_words(advice));
  ASSERT_THAT(words, HasSubstr("send"));
  bridge.board().show_hint(advice);
  bridge.board().resize(700, 500);
  keep_picture(bridge.board(), "galax-hint");
  QTest::keyClick(&bridge.board(), Qt::Key_Return);
  EXPECT_FALSE(bridge.control<QPushButton>("follow").isVisible());
  bridge.next_year();
  EXPECT_THAT(bridge.orders(), ElementsAre(words));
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

TEST(GalaxBoard, ANarrowBoardThatIsOnlyWatchedIsAllMap) {
  Bridge bridge;
  bridge.board().resize(480, 560);
  EXPECT_TRUE(bridge.control<QPushButton>("next").isVisible());
  bridge.board().set_accepts_orders(false);
  EXPECT_FALSE(bridge.control<QListWidget>("report").isVisible());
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
  QTest::keyClick(&bridge.board(), Qt::Key_Return, Qt::ControlModifier);
  EXPECT_THAT(bridge.orders(), ElementsAre(bridge.sending(37)));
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
    EXPECT_TRUE(shows_color(picture, square_around(centre, 12), empire_color(star.owner))) << star_name(star.id);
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
  const QListWidget& report = bridge.control<QListWidget>("report");
  ASSERT_GT(report.count(), 0);
  EXPECT_GT(report.visualItemRect(report.item(0)).height(), 0);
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
