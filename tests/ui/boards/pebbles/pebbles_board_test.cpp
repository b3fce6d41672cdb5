#include "tests/ui/boards/support/board_rig.h"

namespace ludo::pebbles {
namespace {

TEST(PebblesBoard, TakesByKeyAndIgnoresAPebbleTooFarUp) {
  BoardRig rig({.game = "pebbles", .seats = 2, .options = {{"pile", "30"}}}, 0);
  QTest::mouseClick(&rig.board(), Qt::LeftButton, {}, rig.board().rect().center());
  QTest::keyClick(&rig.board(), Qt::Key_2);
  rig.settle();
  QTest::keyClick(&rig.board(), Qt::Key_3);
  EXPECT_THAT(rig.orders(), ::testing::ElementsAre("take 2", "take 3"));
  keep_picture(rig.board(), "pebbles");
}

}  // namespace
}  // namespace ludo::pebbles
