#include "platform/clock.h"
#include "tests/qtclient/client_rig.h"

namespace ludo {
namespace {

TEST(TurnTimer, SendsADraftThatWasTouchedAndNoOther) {
  BoardViewRig rig({.game = "regatta", .seats = 2, .options = {{"turn_seconds", "3600"}}});
  int orders = 0;
  QObject::connect(&rig.view, &LiveBoardView::order_given, [&] { ++orders; });
  const auto orders_with_time_left = [&](std::int64_t left_ms) {
    rig.status.turn_ends_ms = steady_ms() + left_ms;
    rig.view.follow(rig.status, false);
    QCoreApplication::processEvents();
    return orders;
  };
  EXPECT_EQ(orders_with_time_left(500), 0) << "nothing was prepared";
  QTest::keyClick(&rig.view.board(), Qt::Key_Left);
  EXPECT_EQ(orders_with_time_left(3'600'000), 0) << "there is still time";
  EXPECT_EQ(orders_with_time_left(500), 1);
}

}  // namespace

}  // namespace ludo
