#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

#include "tests/tools/replay-viewer/viewer_rig.h"
#include "tools/replay-viewer/player/progress_chart.h"

namespace ludo {
namespace {

TEST_F(Viewer, KeysStepAndJump) {
  watch(sample(any_game()).finish());
  const std::uint32_t last = viewer().last_step();
  find<ReplayBoardView>().set_speed(1e-4);  // So that no animation ends by itself.
  press(Qt::Key_Right);
  press(Qt::Key_Right);
  EXPECT_EQ(board().scene().step, 2U);
  EXPECT_TRUE(board().is_animating());
  press(Qt::Key_Left);
  EXPECT_EQ(board().scene().step, 2U) << "the step that is being undone";
  board().finish_animation();
  EXPECT_EQ(board().scene().step, 1U);
  press(Qt::Key_End);
  press(Qt::Key_Right);
  EXPECT_EQ(board().scene().step, last);
  press(Qt::Key_G);
  type("4");
  press(Qt::Key_Return);
  EXPECT_EQ(board().scene().step, 4U);
  press(Qt::Key_Home);
  press(Qt::Key_Left);
  EXPECT_EQ(board().scene().step, 0U);
}

TEST_F(Viewer, PlaysToEitherEndAndThenRests) {
  watch(sample(any_game()).finish());
  const Playback& playback = window_.page()->playback();
  press(Qt::Key_Space);
  EXPECT_EQ(playback.direction(), 1);
  press(Qt::Key_K);
  EXPECT_EQ(playback.direction(), 0);
  for (const auto key : {Qt::Key_L, Qt::Key_J}) {
    for (int times = 0; times < 9; ++times) press(key);
    EXPECT_EQ(playback.pace().speed, 64);
    ASSERT_TRUE(eventually([&] { return playback.direction() == 0 && !board().is_animating(); }));
    EXPECT_EQ(board().scene().step, key == Qt::Key_L ? viewer().last_step() : 0);
  }
}

TEST(Stride, KeepsThePaceAndSkipsWhatPassesWithinAFrame) {
  const Timeline timeline(SampleMatch(*all_games().front(), 1).play(6).bytes());
  const auto stride = [&](std::uint32_t from, int direction, Pace pace) {
    const Stride next = next_stride(timeline, from, 6, direction, pace);
    return std::pair(next.to, next.stay_ms);
  };
  EXPECT_EQ(stride(0, 1, {0.25}), std::pair(1U, 2800));
  EXPECT_EQ(stride(0, 1, {64}), std::pair(2U, 22));
  EXPECT_EQ(stride(1, -1, {64}).first, 0U);
  // Step N of a sample took N tenths of a second.
  EXPECT_EQ(stride(2, 1, {.as_played = true}), std::pair(3U, 400));
  EXPECT_EQ(stride(4, -1, {.as_played = true}), std::pair(3U, 300));
}

TEST_F(Viewer, TheBoardFollowsADragOnTheTimelineOrTheChart) {
  watch(sample(any_game()).finish());
  for (SeekStrip* strip : std::array<SeekStrip*, 2>{&find<Scrubber>(), &find<ProgressChart>()}) {
    const auto at = [&](int step) { return QPoint(qRound(strip->scale().x_of(step)), 26); };
    press(Qt::Key_Space);
    QTest::mousePress(strip, Qt::LeftButton, {}, at(5));
    EXPECT_EQ(window_.page()->playback().direction(), 0);
    EXPECT_EQ(board().scene().step, 5U);
    QTest::mouseMove(strip, at(2));
    EXPECT_EQ(board().scene().step, 2U);
    QTest::mouseMove(strip, {-50, 26});
    EXPECT_EQ(board().scene().step, 0U);
    QTest::mouseRelease(strip, Qt::LeftButton);
  }
}

TEST(ThinnedSeries, KeepsPeaksAndEnds) {
  std::vector<std::int64_t> figures(100'000, 5);
  figures[41'234] = 9;
  figures[41'235] = 0;
  const QList<QPointF> points = thinned_series(figures, 300);
  EXPECT_LE(points.size(), 602);
  for (const QPointF point : {QPointF(0, 5), QPointF(41'234, 9), QPointF(41'235, 0), QPointF(99'999, 5)}) {
    EXPECT_TRUE(points.contains(point));
  }
}

TEST_F(Viewer, JumpsVisitEveryMarkAndTheMoveListLeadsToItsStep) {
  watch(sample(any_game()).play(2).add(Chat{0, "", "<i>well</i> played"}).play(2).add_desync().finish());
  std::vector<std::uint32_t> visited;
  while (viewer().next_mark(1) && visited.size() < 1000) {
    press(Qt::Key_Right, Qt::ControlModifier);
    visited.push_back(viewer().step());
  }
  EXPECT_THAT(visited, testing::IsSupersetOf({2U, 4U, viewer().last_step()}));

  auto& moves = find<QTableView>("moves");
  EXPECT_TRUE(moves.viewport()->rect().contains(moves.visualRect(moves.currentIndex()).center()));
  EXPECT_EQ(viewer().move_list().lines.at(moves.currentIndex().row()).step, viewer().step());

  press(Qt::Key_F, Qt::ControlModifier);
  type("WELL</i> pl");
  EXPECT_EQ(cells("moves"), "Ada: <i>well</i> played\n");
  QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualRect(moves.model()->index(0, 0)).center());
  EXPECT_EQ(viewer().step(), 2U);
  find<QComboBox>("move_seat").setCurrentIndex(2);
  EXPECT_EQ(cells("moves"), "");
  find<QLineEdit>("move_search").clear();
  EXPECT_EQ(moves.model()->rowCount(), std::ranges::count(viewer().move_list().lines, 1, &MoveListRow::seat));
}

TEST_F(Viewer, EveryGameFitsASmallScreenAndScrubbingLeavesNoTrace) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    watch(sample(*game).play(5, "best").add(Chat{0, "", "hello"}).play(25, "best").seal());
    viewer().give_consent();
    viewer().set_viewpoint(Viewpoint::everything());
    settle();
    viewer().seek(4);
    const QImage first = board().grab().toImage();
    for (const ViewerTab tab : {kNotesTab, kOrdersTab, kStateTab, kMovesTab}) {
      show_tab(tab);
      viewer().seek(viewer().last_step() - tab);
      keep_picture(window_, QString("viewer-%1-%2").arg(game->name.c_str()).arg(tab));
      EXPECT_EQ(window_.size(), QSize(1024, 600));
    }
    viewer().seek(5);
    press(Qt::Key_Left);
    board().finish_animation();
    EXPECT_EQ(board().grab().toImage(), first);
  }
}

}  // namespace
}  // namespace ludo
