#include "tests/ui/boards/cassebloc/table.h"
#include "tests/ui/boards/support/readability.h"
#include "tests/ui/boards/support/text_check.h"
#include "ui/app/language.h"
#include "ui/boards/cassebloc/art.h"
#include "ui/widgets/theme.h"

namespace ludo::cassebloc {
namespace {

/// What one cell looks like.
QImage look_of(BoardRig& rig, Cell cell) {
  return rig.board().grab(board_of(rig).places().field.square(cell).toRect()).toImage();
}

/// The last seat is about to end the round, and three bombs will go off one after another, round the edge too.
void lay_a_chain(State& state) {
  state.bombs = {{{1, 7}, 0, 1}, {{1, 4}, 1, 3}, {{11, 4}, 2, 3}, {{9, 8}, 3, 2}, {{9, 1}, 1, 3}};
  state.turn = 3;
  state.round = 17;
  state.players[0] = {{5, 6}, 2, 3, 3, Ability::kick, Heart::held, 0, 12};
  state.players[1] = {{7, 2}, 1, 2, 3, Ability::pass, Heart::spent, 2, 7};
  state.players[2].cell = {11, 5};
  state.grid.set({7, 3}, Tile::item);
  for (const Bomb& bomb : state.bombs) state.grid.set(bomb.cell, Tile::floor);
}

TEST(Picture, AChainGoesOffInOrder) {
  BoardRig rig(request_for(4, "powder-keg"), 0, "best");
  stage(rig, lay_a_chain);
  keep_picture(rig.board(), "cassebloc-danger");
  stage(rig, lay_a_chain, Order::of(Verb::end));
  const auto burns = [&](Cell cell) {
    const QImage look = look_of(rig, cell);
    const QColor middle = look.pixelColor(look.width() / 2, look.height() / 2);
    return middle.red() == 255 && middle.green() > 240 && middle.blue() < 230;
  };
  std::array<int, 3> first_frames{};
  for (int frame = 25; frame > 0; --frame) {
    rig.board().hold_animation(frame / 50.0);
    if (frame == 17) keep_picture(rig.board(), "cassebloc-chain");
    const std::array<Cell, 3> bombs{{{1, 7}, {1, 4}, {11, 4}}};
    for (std::size_t i = 0; i < bombs.size(); ++i) first_frames[i] = burns(bombs[i]) ? frame : first_frames[i];
  }
  EXPECT_GT(first_frames[0], 0);
  EXPECT_LT(first_frames[0], first_frames[1]);
  EXPECT_LT(first_frames[1], first_frames[2]);
}

TEST(Picture, AStepPlayedBackwardsEndsOnThePositionBeforeIt) {
  BoardRig rig(request_for(4, "powder-keg"), 0, "best");
  const auto lay_slow_bombs = [](State& state) {
    lay_a_chain(state);
    state.bombs.erase(state.bombs.begin());
  };
  for (const auto& lay : std::vector<std::function<void(State&)>>{lay_a_chain, lay_slow_bombs}) {
    const View start = board_of(rig).view();
    const auto arrange = [&](State& state) { lay(state = start.state); };
    stage(rig, arrange);
    const QImage before = look_of(rig, {1, 4});
    stage(rig, arrange, Order::of(Verb::end));
    EXPECT_NE(look_of(rig, {1, 4}), before);
    rig.board().hold_animation(0);
    EXPECT_EQ(look_of(rig, {1, 4}), before);
  }
}

TEST(Picture, AimingPreviewsTheBlastAndAHintMarksItsCell) {
  BoardRig rig(request_for(2), 0);
  const QImage plain = look_of(rig, {4, 1});
  const QImage beyond = look_of(rig, {5, 1});
  QTest::keyClick(&rig.board(), Qt::Key_Space);
  keep_picture(rig.board(), "cassebloc-aim");
  EXPECT_NE(look_of(rig, {4, 1}), plain);
  EXPECT_EQ(look_of(rig, {5, 1}), beyond);
  QTest::keyClick(&rig.board(), Qt::Key_Escape);

  const QImage below = look_of(rig, {1, 2});
  rig.board().show_hint(must(rig.match().parse_order("move down")));
  EXPECT_NE(look_of(rig, {1, 2}), below);
}

TEST(Picture, AHintShowsFromEveryViewpointOfAWatchedBoard) {
  BoardRig rig(request_for(2), 0);
  rig.board().set_accepts_orders(false);
  const QRectF cell = board_of(rig).places().field.square({1, 2});
  for (const Viewpoint viewpoint : {Viewpoint::of(0), Viewpoint::of(1), Viewpoint::spectator()}) {
    rig.board().show_scene(rig.match().scene(viewpoint));
    EXPECT_FALSE(shows_color(rig.board().grab().toImage(), cell, theme().good));
    rig.board().show_hint(must(rig.match().parse_order("bomb down")));
    EXPECT_TRUE(shows_color(rig.board().grab().toImage(), cell, theme().good));
  }
  keep_picture(rig.board(), "cassebloc-hint");
}

TEST(Picture, DangerShowsOnBricksAndOnAPlayer) {
  BoardRig rig(request_for(4, "powder-keg"), 0, "best");
  stage(rig, lay_a_chain);
  const FieldGrid field = board_of(rig).places().field;
  const QImage picture = rig.board().grab().toImage();
  ASSERT_EQ(board_of(rig).view().state.grid.at({1, 6}), Tile::brick);
  EXPECT_TRUE(shows_color(picture, field.square({1, 6}), flame_color(0).darker(260)));
  const auto has_sign = [&](Cell cell) {
    const QPointF mark = field.centre(cell) - QPointF(0.36, 0.34) * field.side;
    return shows_color(picture, square_around(mark, 3), theme().paper);
  };
  EXPECT_TRUE(has_sign({11, 5}));
  EXPECT_FALSE(has_sign({5, 6}));
}

TEST(Picture, CanBePlayedAtHalfWidthInFrench) {
  use_language("fr");
  BoardRig rig(request_for(4, "powder-keg"), 0);
  rig.board().resize(560, 560);
  QTest::keyClick(&rig.board(), Qt::Key_Space);
  EXPECT_THAT(text_faults(rig.board(), rig.board().seat_names()), testing::IsEmpty());
  keep_picture(rig.board(), "cassebloc-half-played");
  use_language("en");
}

TEST(Picture, StaysReadableWithTheMostSeats) {
  expect_readable_match(request_for(4, "powder-keg"));
}

TEST(Picture, AnItemIsNamedAsItIsPickedUp) {
  apply_theme(false);
  BoardRig rig(request_for(4, "powder-keg"), 0, "best");
  rig.board().resize(700, 500);
  const auto offer_item = [](State& state) {
    lay_a_chain(state);
    state.turn = 0;
    state.grid.set({6, 6}, Tile::item);
  };
  stage(rig, offer_item, Order::of(Verb::move, Direction::right));
  const QImage afterwards = look_of(rig, {6, 5});
  rig.board().hold_animation(0.5);
  keep_picture(rig.board(), "cassebloc-item-light-small");
  EXPECT_NE(look_of(rig, {6, 5}), afterwards);
  EXPECT_THAT(prompt_of(rig), ::testing::HasSubstr(item_name(board_of(rig).events().at(1).item).str()));
  apply_theme(true);
}

TEST(Picture, TheWidestAndTheLargestMapsFitASmallWindow) {
  const ScratchFolder folder;
  for (const QSize size : {QSize(51, 7), QSize(64, 64), QSize(3, 64)}) {
    std::string text = "2\n" + std::to_string(size.width()) + " " + std::to_string(size.height()) + "\n";
    for (int y = 0; y < size.height(); ++y) {
      for (int x = 0; x < size.width(); ++x) text += x == y * 2 % size.width() ? 'p' : ".mx.m"[(x * x + y * 3) % 5];
      text += '\n';
    }
    BoardRig rig(request_for(4, folder.write("map.txt", text).string()), 3, "best");
    rig.board().resize(700, 500);
    const BoardLayout layout = board_of(rig).places();
    EXPECT_TRUE(QRectF(rig.board().rect()).contains(layout.field.frame));
    for (const QRectF& card : layout.cards) EXPECT_FALSE(card.intersects(layout.field.cells));
    EXPECT_GE(layout.field.side, size.width() == 51 ? 13 : 5);
    keep_picture(rig.board(), QStringLiteral("cassebloc-%1x%2").arg(size.width()).arg(size.height()));
  }
}

TEST(Picture, EveryShippedMapHasAThumbnailOfItsOwn) {
  std::vector<QImage> seen;
  for (const GameMap& map : shipped_maps(*must(find_game("cassebloc")))) {
    const std::unique_ptr<Board> board(ludo::make_board(*must(find_game("cassebloc"))));
    board->show_scene(start_match(request_for(map.seats_max, map.name))->scene(Viewpoint::spectator()));
    const QImage tile = thumbnail_of(*board);
    EXPECT_EQ(std::ranges::count(seen, tile), 0) << map.name;
    keep_picture(seen.emplace_back(tile), QString("cassebloc-tile-%1").arg(map.name.c_str()));
  }
}

TEST(Picture, InRealTimeAMoveTakesTheWholeTickAtAnEvenPace) {
  BoardRig rig(request_for(2, {}, {{"realtime", "true"}}), 0, "best");
  QTest::keyClick(&rig.board(), Qt::Key_Right);
  rig.settle();
  const FieldGrid field = board_of(rig).places().field;
  for (const double progress : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    rig.board().hold_animation(progress);
    const QPointF body = field.centre({1, 1}) + QPointF(progress + 0.24, -0.03) * field.side;
    const QColor seen = rig.board().grab().toImage().pixelColor(body.toPoint());
    EXPECT_NEAR(seen.hue(), seat_color(0).hue(), 12) << progress;
    EXPECT_GT(seen.value(), 180) << progress;
  }
  keep_picture(rig.board(), "cassebloc-realtime");
}

}  // namespace
}  // namespace ludo::cassebloc
