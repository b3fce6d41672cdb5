#include <QListWidget>

#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/tools/replay-viewer/viewer_rig.h"
#include "tools/replay-viewer/panels/review_panel.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;

TEST_F(Viewer, AReviewGoesToTheCostliestMoveAndDrawsTheBetterOrder) {
  open({.paths = {save(sample(card_game()).finish().bytes())}, .review = true});
  const ReviewModel& review = viewer().review();
  ASSERT_TRUE(eventually([&] { return review.shown() != nullptr; }));
  const std::vector<Mistake> mistakes = review.costliest();
  ASSERT_FALSE(mistakes.empty());
  ASSERT_EQ(find<QListWidget>("mistakes").count(), mistakes.size());

  EXPECT_EQ(viewer().step(), mistakes.front().step - 1);
  EXPECT_EQ(viewer().viewpoint(), Viewpoint::of(0));
  EXPECT_EQ(board().hint(), mistakes.front().better);
  EXPECT_THAT(label("advice"), HasSubstr("Better"));
  EXPECT_TRUE(find<QPushButton>("try_again").isEnabled());
  EXPECT_EQ(window_.size(), QSize(1024, 600));
  settle();
  keep_picture(window_, "viewer-review");

  find<QListWidget>("mistakes").setCurrentRow(static_cast<int>(mistakes.size()) - 1);
  EXPECT_EQ(board().scene().step, mistakes.back().step - 1);
  EXPECT_EQ(board().hint(), mistakes.back().better);
  EXPECT_THAT(label("advice"), HasSubstr("drawn on the board"));
  viewer().set_viewpoint(Viewpoint::everything());
  EXPECT_EQ(board().hint(), std::nullopt);
  EXPECT_THAT(label("advice"), HasSubstr("Better:"));
  viewer().set_viewpoint(Viewpoint::of(0));
  show_tab(kMovesTab);
  EXPECT_EQ(board().hint(), std::nullopt);
}

TEST_F(Viewer, UpAndDownGoThroughTheCostliestMovesWhileTheReviewIsInFront) {
  open({.paths = {save(sample(card_game()).finish().bytes())}, .review = true});
  ASSERT_TRUE(eventually([&] { return viewer().review().shown() != nullptr; }));
  const std::vector<Mistake> mistakes = viewer().review().costliest();
  ASSERT_GE(mistakes.size(), 2);
  press(Qt::Key_Down);
  EXPECT_EQ(viewer().step(), mistakes[1].step - 1);
  EXPECT_THAT(label("advice"), HasSubstr(fmt::format("at step {}:", mistakes[1].step)));
  press(Qt::Key_Up);
  EXPECT_EQ(viewer().step(), mistakes[0].step - 1);

  find<QComboBox>("review_seat").setFocus();
  press(Qt::Key_Down);
  EXPECT_EQ(viewer().review().seat(), 1);

  show_tab(kMovesTab);
  press(Qt::Key_Escape);
  press(Qt::Key_Down);
  EXPECT_EQ(viewer().step(), mistakes[0].step - 1);
}

TEST_F(Viewer, TheReviewAndTheViewedSeatFollowEachOther) {
  open({.paths = {save(sample(card_game()).play(12).bytes())}, .view = "1", .review = true});
  auto& box = find<QComboBox>("review_seat");
  EXPECT_EQ(viewer().review().seat(), 1);
  EXPECT_EQ(box.currentIndex(), 1);
  viewer().set_viewpoint(Viewpoint::of(0));
  EXPECT_EQ(box.currentIndex(), 0);

  show_tab(kMovesTab);
  viewer().set_viewpoint(Viewpoint::of(1));
  press(Qt::Key_R);
  EXPECT_EQ(box.currentIndex(), 1);
  emit box.activated(0);
  EXPECT_EQ(viewer().viewpoint(), Viewpoint::of(0));
}

TEST(ReviewSummary, DoesNotClearTheMovesOfASeatThatHadNothingToLose) {
  const Review review{.steps = {{.chances = {0.0, 0.5}}, {.chances = {0.02, 0.6}}, {.chances = {0.0, 1.0}}}};
  EXPECT_THAT(review_summary(review, 0).toStdString(), HasSubstr("never rose above 2%. With so little to lose"));
  EXPECT_THAT(review_summary(review, 1).toStdString(), HasSubstr("No move clearly cost anything."));
}

TEST_F(Viewer, AnOrderThatOnlyEndsTheTurnIsToldInWords) {
  int told = 0;
  for (const Game* const game : all_games()) {
    watch(sample(*game).play(8, "best"));
    const Timeline& timeline = viewer().timeline();
    for (std::uint32_t step = 1; step <= timeline.steps(); ++step) {
      const SeatOrder& given = timeline.step(step).orders.front();
      const std::unique_ptr<AnyMatch> match = timeline.match_at(step - 1);
      const Bytes idle = match->timeout_order(given.seat);
      const auto [played, better] = both_orders(timeline, {step, given.seat, given.order, idle});
      if (better != "Just ending the turn") continue;
      ++told;
      EXPECT_NE(played.toStdString(), *match->order_words(given.order));
    }
  }
  EXPECT_GT(told, 0);
}

TEST_F(Viewer, AMatchWithSecretsIsNotReviewedWhileItGoesOn) {
  watch(sample(card_game()).play(12));
  press(Qt::Key_R);
  EXPECT_THAT(label("review_summary"), HasSubstr("only once it is over"));
  EXPECT_EQ(viewer().review().shown(), nullptr);
  EXPECT_FALSE(find<QPushButton>("try_again").isEnabled());
}

TEST_F(Viewer, TheChartEndsTheLineOfAPlayerWhoIsPutOut) {
  SampleMatch match = sample(card_game());
  match.play(4);
  const Seat leaver = match.match().to_play().front();
  match.play_orders({{leaver, Origin::player, match.match().resign_order()}});
  watch(match.finish());
  const std::vector<std::int64_t>& cards = viewer().move_list().progress[leaver];
  EXPECT_EQ(cards.size(), 5);
  EXPECT_GT(cards.back(), 0);
}

TEST_F(Viewer, AComparisonGivesOneRowToAHandThatHasShifted) {
  open({{save(sample(card_game()).finish().bytes()), save(sample(card_game()).play(999, "best").seal().bytes())}});
  EXPECT_LE(find<QAbstractItemView>("differences").model()->rowCount(), 5);
  EXPECT_THAT(cells("differences"), HasSubstr(".hand[…]"));
}

}  // namespace
}  // namespace ludo
