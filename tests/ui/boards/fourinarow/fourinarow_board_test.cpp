#include "core/games/fourinarow/fourinarow.h"
#include "tests/ui/boards/support/board_rig.h"

namespace ludo::fourinarow {
namespace {

using ::testing::ElementsAre;

TEST(FourInARowBoard, DropsByNumberAndByArrows) {
  BoardRig rig({.game = "fourinarow", .seats = 2}, 0);
  QTest::keyClick(&rig.board(), Qt::Key_8);
  QTest::keyClick(&rig.board(), Qt::Key_5, Qt::ControlModifier);
  QTest::keyClick(&rig.board(), Qt::Key_2);
  rig.settle();
  for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return}) QTest::keyClick(&rig.board(), key);
  EXPECT_THAT(rig.orders(), ElementsAre("drop 2", "drop 1"));
}

TEST(FourInARowBoard, DropsOnALeftClickInAColumn) {
  BoardRig rig({.game = "fourinarow", .seats = 2}, 0);
  QTest::mouseClick(&rig.board(), Qt::LeftButton, {}, {1, 1});
  QTest::mouseClick(&rig.board(), Qt::RightButton, {}, rig.board().rect().center());
  EXPECT_THAT(rig.orders(), ElementsAre());
  QTest::mouseClick(&rig.board(), Qt::LeftButton, {}, rig.board().rect().center());
  EXPECT_THAT(rig.orders(), ElementsAre("drop 4"));
}

TEST(FourInARowBoard, ShowsAHint) {
  BoardRig rig({.game = "fourinarow", .seats = 2}, 0);
  const QImage plain = rig.board().grab().toImage();
  rig.board().show_hint(encode(Order{6}));
  EXPECT_NE(rig.board().grab().toImage(), plain);
  keep_picture(rig.board(), "fourinarow-hint");
}

}  // namespace
}  // namespace ludo::fourinarow
