#include <QPainter>

#include "tests/ui/boards/support/board_rig.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/boards/cell_grid.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QImage picture_at(Board& board, double progress) {
  board.hold_animation(progress);
  return board.grab().toImage();
}

TEST(EveryBoard, DrawsAStepFromItsSceneAndProgressAlone) {
  for (const Game* const game : all_games()) {
    SCOPED_TRACE(game->name);
    BoardRig rig({.game = game->name, .seats = game->seats_usual, .seed = 3}, 0, "best");
    Board& board = rig.board();
    board.set_accepts_orders(false);
    for (int step = 0; step < 20 && (step < 3 || !board.is_animating()); ++step) {
      must(rig.match().apply(bot_orders(rig.match(), {"best"})));
      board.show_scene(rig.match().scene(Viewpoint::everything()), Board::Motion::forwards);
    }
    ASSERT_TRUE(board.is_animating());
    const QImage end = picture_at(board, 1);
    const QImage middle = picture_at(board, 0.4);
    EXPECT_NE(middle, end);
    EXPECT_NE(picture_at(board, 0), middle);
    EXPECT_EQ(picture_at(board, 0.4), middle);
    apply_theme(false);
    EXPECT_NE(picture_at(board, 0.4), middle);
    apply_theme(true);
  }
}

TEST(EveryBoard, PaintsItsThumbnailWithinItsArea) {
  for (const Game* const game : all_games()) {
    SCOPED_TRACE(game->name);
    BoardRig rig({.game = game->name, .seats = game->seats_usual, .seed = 3}, 0);
    QImage picture(280, 170, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    rig.board().paint_thumbnail(painter, {10, 10, 260, 150});
    EXPECT_EQ(picture.pixelColor(140, 85).alpha(), 255);
    for (int x = 0; x < picture.width(); ++x) EXPECT_EQ(picture.pixel(x, 8) | picture.pixel(x, 161), 0);
  }
}

TEST(EveryBoard, LeavesKeysAloneBeforeItsFirstScene) {
  for (const Game* const game : all_games()) {
    const std::unique_ptr<Board> board(make_board(*game));
    board->set_accepts_orders(true);
    board->show();
    board->give_draft();
    QTest::mouseClick(board.get(), Qt::LeftButton);
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
    QCoreApplication::sendEvent(board.get(), &enter);
    EXPECT_FALSE(enter.isAccepted()) << game->name;
    EXPECT_TRUE(board->accepts_orders()) << game->name;
  }
}

TEST(EveryBoard, InAReplayAddressesNobodyAndCallsNothingAHint) {
  const auto speaks_to_a_player = testing::ContainsRegex("[Yy]ou|[Hh]int");
  int addressing = 0;
  for (const Game* const game : all_games()) {
    const std::unique_ptr<AnyMatch> match = start_match({.game = game->name, .seats = game->seats_usual, .seed = 3});
    const Seat seat = match->to_play().front();
    const std::unique_ptr<Board> board(make_board(*game));
    board->resize(1050, 680);
    const auto words = [&] {
      board->show_scene(match->scene(Viewpoint::of(seat)));
      board->show_hint(match->bot_order(*game->find_bot("best"), seat));
      return painted_texts(*board).join('\n').toStdString();
    };
    addressing += testing::Value(words(), speaks_to_a_player) ? 1 : 0;
    board->set_replay();
    EXPECT_THAT(words(), testing::Not(speaks_to_a_player)) << game->name;
  }
  EXPECT_GT(addressing, 0);
}

using EachBoard = testing::TestWithParam<const Game*>;

TEST_P(EachBoard, KeepsItsTextsApartAndWholeThroughoutAMatch) {
  expect_readable_match({.game = GetParam()->name, .seats = GetParam()->seats_usual, .seed = 3});
}

INSTANTIATE_TEST_SUITE_P(, EachBoard, testing::ValuesIn(all_games()),
                         [](const auto& game) { return game.param->name; });

TEST(TextCheck, FindsEachKindOfFault) {
  const std::unique_ptr<QWidget> sheet(make_drawing({200, 200}, [](QPainter& painter, const QRectF& /*area*/) {
    draw_label(painter, {10, 0, 100, 20}, "under");
    draw_label(painter, {30, 4, 100, 20}, "over");
    draw_label(painter, {180, 30, 100, 20}, "outside");
    draw_label(painter, {10, 60, 50, 20}, "far too long");
    draw_label(painter, {10, 90, 50, 20}, "Maximilienne");
    draw_label(painter, {10, 120, 100, 20}, "Playing…");
  }));
  auto* const button = new QPushButton("squeezed button", sheet.get());
  button->setGeometry(10, 150, 60, 30);
  using testing::MatchesRegex;
  EXPECT_THAT(text_faults(*sheet, {"Maximilienne"}),
              testing::ElementsAre(MatchesRegex(".over.* overlaps .under.*"), MatchesRegex(".outside.* an edge"),
                                   MatchesRegex(".far.* cut short"), MatchesRegex(".squeezed.* an edge")));
}

TEST(CellGrid, CentresAMapThatFitsAndScrollsOneThatDoesNot) {
  struct Square {
    int x = 0;
    int y = 0;
    bool operator==(const Square&) const = default;
  };
  const CellGrid<Square> whole({4, 3}, {0, 0, 200, 92});
  EXPECT_EQ(whole.cells, QRectF(40, 1, 120, 90));
  EXPECT_EQ(whole.cell_at({159, 31}), (Square{3, 1}));
  EXPECT_EQ(whole.cell_at({160, 31}), std::nullopt);
  const CellGrid<Square> part({50, 50}, {0, 0, 100, 100}, 20, 5, {25, 49});
  EXPECT_EQ(part.centre({25, 49}), QPointF(50, 85));
  EXPECT_EQ(part.cell_at({-10, 50}), std::nullopt);
}

}  // namespace
}  // namespace ludo
