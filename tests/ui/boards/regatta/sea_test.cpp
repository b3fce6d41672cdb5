#include "tests/ui/boards/regatta/regatta_rig.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/app/language.h"
#include "ui/widgets/theme.h"

namespace ludo::regatta {
namespace {

using testing::HasSubstr;

/// Plays some turns, and draws the last from each viewpoint.
void survey(const std::string& map, int seats, const QString& name) {
  SCOPED_TRACE(map);
  RegattaRig rig(map, seats);
  rig.board().resize(theme().dark ? QSize(1100, 720) : QSize(700, 500));
  for (int turn = 0; turn < 6 && !rig.match().is_over(); ++turn)
    must(rig.match().apply(bot_orders(rig.match(), {"random"})));
  rig.show();
  keep_picture(rig.board(), name + "-seat");
  const QImage sea = rig.board().findChild<SeaView*>()->grab().toImage();
  EXPECT_EQ(shows_color(sea, square_around(rig.camera().screen.center(), 40), seat_color(0)), rig.view().own().at_sea);
  EXPECT_LT(size_of(rig.camera()(rig.view().own().position.point()) - rig.camera().screen.center()), 1);
  for (const Viewpoint viewpoint : {Viewpoint::spectator(), Viewpoint::everything()}) {
    rig.look_from(viewpoint);
    keep_picture(rig.board(), name + (viewpoint.sees_all() ? "-all" : "-spectator"));
    for (const Feature& checkpoint : rig.view().course->checkpoints) {
      EXPECT_TRUE(rig.camera().screen.contains(rig.camera()(checkpoint.position.point())));
    }
  }
}

TEST(RegattaSea, ShowsEveryShippedMapInBothThemes) {
  for (const bool dark : {false, true}) {
    apply_theme(dark);
    for (const GameMap& map : shipped_maps(*must(find_game("regatta")))) {
      survey(map.name, qMin(map.seats_max, dark ? 3 : 8),
             QString("regatta-%1-%2").arg(map.name.c_str(), dark ? "dark" : "light"));
    }
  }
}

TEST(RegattaSea, ShowsTheCoursesMaps) {
  const auto folder = outside_data("regatta/maps");
  if (!folder) GTEST_SKIP() << "the course's maps are not on this machine";
  for (const auto& file : std::filesystem::directory_iterator(*folder)) {
    const int seats = must(read_map_file(*must(find_game("regatta")), file.path())).front().seats_max;
    survey(file.path(), seats, QString("regatta-%1").arg(file.path().stem().c_str()));
  }
}

TEST(RegattaSea, PansZoomsFollowsAndFits) {
  RegattaRig rig("parrot-island", 2);
  const Camera start = rig.camera();
  auto* sea = &rig.part<SeaView>();
  const Order draft = rig.planner().order();
  QTest::mousePress(sea, Qt::LeftButton, {}, {300, 400});
  QTest::mouseMove(sea, {340, 370});
  QTest::mouseRelease(sea, Qt::LeftButton, {}, {340, 370});
  EXPECT_LT(size_of(rig.camera()(start.centre) - start.screen.center() - QPointF(40, -30)), 0.01);
  EXPECT_EQ(rig.planner().order(), draft);

  const QPointF pixel(100, 200);
  const QPointF under_pointer = rig.camera().chart_point(pixel);
  QWheelEvent wheel(pixel, pixel, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
  QCoreApplication::sendEvent(sea, &wheel);
  EXPECT_GT(rig.camera().scale, start.scale);
  EXPECT_LT(size_of(rig.camera()(under_pointer) - pixel), 0.01);

  rig.press(Qt::Key_C);
  EXPECT_TRUE(rig.camera().screen.contains(rig.camera().transform().mapRect(course_box(rig.view()))));
  rig.press(Qt::Key_2);
  EXPECT_EQ(rig.camera().centre, charted(rig.view().ships[1].position.point()));
  rig.press(Qt::Key_F);
  EXPECT_EQ(rig.camera().centre, start.centre);

  for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Minus}) {
    for (int presses = 0; presses < 60; ++presses) rig.press(key);
    const double limit = rig.camera().scale;
    rig.press(key);
    EXPECT_EQ(rig.camera().scale, limit);
    EXPECT_FALSE(rig.board().grab().isNull());
  }
}

TEST(RegattaSea, AShipGlidesAlongItsSubSteps) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  rig.part<QSlider>("turn").setValue(-40);
  QPolygonF track;
  for (const Pose& pose : rig.planner().prediction().track) track << charted(pose.point());
  rig.end_turn();
  QPointF last = track.front();
  for (int percent = 0; percent <= 100; ++percent) {
    rig.board().hold_animation(percent / 100.0);
    const QPointF place = rig.regatta().animation().ship(0).place;
    EXPECT_LT(size_of(place - last), 2);
    EXPECT_TRUE(std::ranges::any_of(track, [&](QPointF point) { return size_of(point - place) < 1; }));
    last = place;
  }
  EXPECT_EQ(last, track.back());
}

TEST(RegattaSea, ExplainsWhyAShipHitAReef) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder, R"(
    {"type": "stream", "strength": 90, "position": {"x": 300, "y": 0, "orientation": 1.5707963},
     "shape": {"type": "rectangle", "width": 260, "height": 900}},
    {"type": "reef", "position": {"x": 430, "y": 190}, "shape": {"type": "circle", "radius": 100}})"));
  rig.board().resize(700, 500);
  rig.end_turn();
  rig.end_turn();
  EXPECT_THAT(rig.logbook(), HasSubstr("These orders hit a reef and cost 1766 life."));
  keep_picture(rig.board(), "regatta-warning");
  rig.end_turn();
  rig.look_from(Viewpoint::everything());
  rig.press(Qt::Key_F);
  EXPECT_THAT(rig.logbook(), HasSubstr("at speed 188, and lost 1766 life."));
  EXPECT_THAT(rig.logbook(), HasSubstr("A stream was carrying the ship sideways at speed 90."));
  keep_picture(rig.board(), "regatta-reef");
  rig.board().hold_animation(0);
  EXPECT_THAT(rig.logbook(), testing::Not(HasSubstr("reef")));
  EXPECT_EQ(rig.regatta().animation().ship(0).life, 3000);
}

TEST(RegattaSea, ListsSkippedActionsOnlyForThoseWhoMaySeeThem) {
  RegattaRig rig("parrot-island", 2);
  must(play_words(rig.match(), {"wait", "move 999 1 0"}));
  rig.look_from(Viewpoint::everything());
  EXPECT_THAT(rig.logbook(), testing::Not(HasSubstr("skipped")));
  rig.press(Qt::Key_2);
  EXPECT_THAT(rig.logbook(), HasSubstr("there is no sailor 999"));
  rig.look_from(Viewpoint::spectator());
  EXPECT_THAT(rig.logbook(), testing::Not(HasSubstr("skipped")));
}

TEST(RegattaSea, ShowsTheWholeCourseOnceThePlayersShipHasGone) {
  RegattaRig rig("parrot-island", 2);
  const QPointF start = rig.camera().centre;
  must(play_words(rig.match(), {"resign", "wait"}));
  rig.show();
  EXPECT_EQ(rig.camera().centre, start);
  must(play_words(rig.match(), {"wait"}));
  rig.show();
  EXPECT_TRUE(rig.camera().screen.contains(rig.camera().transform().mapRect(course_box(rig.view()))));
}

TEST(RegattaSea, DrawsAHintOnAWatchedBoardOnlyInASeatsView) {
  RegattaRig rig("parrot-island", 2);
  for (const Viewpoint viewpoint : {Viewpoint::spectator(), Viewpoint::everything(), Viewpoint::of(1)}) {
    rig.look_from(viewpoint);
    rig.board().show_hint(rig.match().candidate_orders(1).back());
    EXPECT_EQ(painted_texts(rig.part<SeaView>()).contains("Hint"), viewpoint.is_seat());
  }
  EXPECT_EQ(rig.regatta().animation().watched, 1);
  keep_picture(rig.board(), "regatta-hint");
}

TEST(RegattaSea, TheStandingsLieOffTheSeaAndChooseTheShipToFollow) {
  RegattaRig rig("battle-of-the-galleons", 8);
  auto& standings = rig.part<StandingsBar>();
  EXPECT_FALSE(standings.geometry().intersects(rig.part<SeaView>().geometry()));
  QTest::mouseClick(&standings, Qt::LeftButton, {}, standings.area_of(8).center().toPoint());
  EXPECT_EQ(rig.regatta().animation().watched, 7);
}

TEST(RegattaSea, SaysWhereTheNextCheckpointLiesInACaptainsWords) {
  const ScratchFolder folder;
  RegattaRig rig(practice_map(folder));
  EXPECT_THAT(rig.logbook(), HasSubstr("Checkpoint 1 is 1030 away, 29° to port."));
  const Regatta::Setup setup{.course = rig.view().course};
  for (const Event& harmless : {Event(Hit{.by = 1}), Event(Grounded()), Event(Collided{.other = 1})}) {
    EXPECT_THAT(Regatta::move_line(setup, harmless).text.str(), testing::Not(testing::EndsWith(" 0")));
  }
}

TEST(RegattaSea, CanBePlayedAtHalfWidthInFrench) {
  use_language("fr");
  RegattaRig rig("battle-of-the-cove", 2);
  rig.board().resize(560, 560);
  rig.press(Qt::Key_Left);
  QCoreApplication::processEvents();
  EXPECT_THAT(text_faults(rig.board(), rig.board().seat_names()), testing::IsEmpty());
  keep_picture(rig.board(), "regatta-half-played");
  use_language("en");
}

TEST(RegattaSea, StaysReadableWithTheMostSeats) {
  expect_readable_match({.game = "regatta", .seats = 8, .seed = 3, .map = "battle-of-the-galleons"});
}

TEST(RegattaSea, EachMapHasItsOwnThumbnail) {
  std::vector<QImage> tiles;
  for (const GameMap& map : shipped_maps(*must(find_game("regatta")))) {
    RegattaRig rig(map.name, 2);
    rig.look_from(Viewpoint::everything());
    const QImage tile = thumbnail_of(rig.board());
    EXPECT_EQ(std::ranges::count(tiles, tile), 0);
    keep_picture(tiles.emplace_back(tile), QString("regatta-tile-%1").arg(map.name.c_str()));
  }
}

}  // namespace
}  // namespace ludo::regatta
