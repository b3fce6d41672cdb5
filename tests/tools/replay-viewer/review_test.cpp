#include <QListWidget>

#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/tools/replay-viewer/viewer_rig.h"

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
  keep_picture(window_, "viewer-review");

  find<QListWidget>("mistakes").setCurrentRow(static_cast<int>(mistakes.size()) - 1);
  EXPECT_EQ(board().scene().step, mistakes.back().step - 1);
  EXPECT_EQ(board().hint(), mistakes.back().better);
  show_tab(kMovesTab);
  EXPECT_EQ(board().hint(), std::nullopt);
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
