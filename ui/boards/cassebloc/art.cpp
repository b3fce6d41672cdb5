#include "ui/boards/cassebloc/art.h"

#include <QtMath>
#include <cmath>

#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::cassebloc {
namespace {

/// A map has thousands of tiles, so each kind is drawn once for a size and then copied.
void stamp(QPainter& painter, const QRectF& square, const char* name, void (*draw)(const Sketch&)) {
  const int pixels = qBound(1, qCeil(square.width() * std::abs(painter.deviceTransform().m11())), 512);
  const QRect whole(0, 0, pixels, pixels);
  draw_stretched(painter, QString("cassebloc ") + name, square, whole.size(),
                 [&](QPainter& artist) { draw(Sketch(artist, whole)); });
}

void sketch_wall(const Sketch& sketch) {
  const QColor stone = wall_color();
  sketch.box({-50, -50, 100, 100}, 0, stone.darker(theme().dark ? 175 : 140));
  QLinearGradient light(0, -48, 0, 36);
  light.setStops({{0, stone.lighter(122)}, {0.12, stone.lighter(108)}, {1, stone.darker(108)}});
  sketch.box({-48, -48, 96, 96}, 10, stone.darker(135));
  sketch.box({-48, -48, 96, 84}, 10, light);
  sketch.box({-29, -31, 58, 50}, 7, stone.darker(110));
}

void sketch_bricks(const Sketch& sketch) {
  const QColor clay = brick_color();
  sketch.box({-46, -44, 92, 93}, 9, faded(theme().ink, 0.35));
  sketch.box({-46, -47, 92, 91}, 9, clay.darker(165));
  const std::array<QRectF, 7> bricks{{{-44, -45, 42, 25},
                                      {2, -45, 42, 25},
                                      {-44, -16, 19, 25},
                                      {-21, -16, 42, 25},
                                      {25, -16, 19, 25},
                                      {-44, 13, 42, 25},
                                      {2, 13, 42, 25}}};
  for (std::size_t i = 0; i < bricks.size(); ++i) {
    const QColor shade = clay.darker(96 + static_cast<int>(i * 5 % 3) * 6);
    sketch.box(bricks[i], 5, shade.lighter(116));
    sketch.box(bricks[i].adjusted(0, 4, 0, 0), 5, shade);
  }
}

void sketch_parcel(const Sketch& sketch) {
  sketch.oval({0, 34}, 30, 9, faded(theme().ink, 0.3));
  sketch.box({-31, -33, 62, 64}, 16, theme().paper, round_pen(flame_color(1), 7));
  QPainterPath hook({-11, -12});
  hook.cubicTo(-11, -25, 12, -25, 12, -12);
  hook.cubicTo(12, -4, 0, -4, 0, 5);
  sketch.line(hook, round_pen(theme().ink, 8));
  sketch.oval({0, 18}, 5, 5, theme().ink);
}

void sketch_due(const Sketch& sketch) {
  sketch.clip({-50, -50, 100, 100});
  sketch.box({-50, -50, 100, 100}, 0, flame_color(0).darker(260));
  for (const double shift : {-75.0, -25.0, 25.0, 75.0}) {
    sketch.line(line_path({{shift - 60, 60}, {shift + 60, -60}}), round_pen(flame_color(0).lighter(108), 15));
  }
}

// Stripes of any colour are lost on bricks, so the bricks shrink and crack, and the stripes go round them.
void sketch_due_bricks(const Sketch& sketch) {
  sketch_due(sketch);
  sketch.box({-33, -33, 66, 66}, 8, theme().ink);
  for (const QRectF& brick :
       {QRectF(-29, -29, 27, 17), QRectF(2, -29, 27, 17), QRectF(-29, -8, 12, 16), QRectF(-13, -8, 26, 16),
        QRectF(17, -8, 12, 16), QRectF(-29, 12, 27, 17), QRectF(2, 12, 27, 17)}) {
    sketch.box(brick, 3, brick_color());
  }
  sketch.line(line_path({{-8, -32}, {7, -12}, {-7, 6}, {8, 32}}), round_pen(theme().ink, 6));
}

void sketch_player(const Sketch& sketch, Seat seat, QPointF gaze) {
  const QColor color = seat_color(seat);
  const QPen edge = round_pen(theme().ink, 4);
  sketch.oval({0, 40}, 33, 8, faded(theme().ink, 0.35));
  for (const double hand : {-1.0, 1.0}) {
    sketch.oval({hand * 16, 38}, 13, 8, color.darker(150), edge);
    sketch.oval({hand * 35, 12}, 9, 11, color.darker(120), edge);
  }
  QLinearGradient light(0, -46, 0, 38);
  light.setStops({{0, color.lighter(122)}, {1, color.darker(108)}});
  sketch.box({-33, -46, 66, 84}, 30, light, edge);
  const QPointF face = QPointF(0, -21) + QPointF(gaze.x() * 5, gaze.y() * 3);
  sketch.box(QRectF(-23, -12, 46, 24).translated(face), 12, theme().paper, round_pen(theme().ink, 3));
  for (const double eye : {-9.0, 9.0}) sketch.oval(face + QPointF(eye, 0) + gaze * 3, 4, 6.5, theme().ink);
  sketch.shape(symbol_path(seat_symbol(seat), square_around({0, 14}, 35)), theme().ink);
}

void sketch_shell(const Sketch& sketch, const QColor& band, bool due) {
  QPainterPath wick({18, -22});
  wick.quadTo(24, -40, 35, -36);
  sketch.line(wick, round_pen(mix(theme().paper, brick_color(), 0.5), 6));
  QRadialGradient shine({-12, -10}, 52);
  shine.setStops({{0, mix(theme().ink, theme().paper, 0.28)}, {1, theme().ink.darker(150)}});
  sketch.oval({0, 4}, 35, 35, shine, round_pen(band, 6));
  sketch.shape(symbol_path(Symbol::hexagon, square_around({36, -37}, due ? 34 : 24)), flame_color(due ? 0 : 1));
  sketch.oval({36, -37}, 5, 5, flame_color(2));
}

void sketch_flame(const Sketch& sketch, const QColor& color) {
  QPainterPath flame({4, -48});
  flame.cubicTo(8, -22, 36, -12, 36, 15);
  flame.cubicTo(36, 56, -36, 56, -36, 15);
  flame.cubicTo(-36, 0, -28, -10, -21, -20);
  flame.lineTo(-13, -7);
  flame.quadTo(-14, -32, 4, -48);
  sketch.shape(flame, color, round_pen(color.darker(135), 4));
  sketch.shape(QTransform().translate(0, 20).scale(0.45, 0.45).map(flame), flame_color(2));
}

void sketch_sign(const Sketch& sketch, bool plus) {
  sketch.oval({26, 26}, 23, 23, plus ? theme().good : theme().danger);
  sketch.line(line_path({{14, 26}, {38, 26}}), round_pen(theme().paper, 8));
  if (plus) sketch.line(line_path({{26, 14}, {26, 38}}), round_pen(theme().paper, 8));
}

}  // namespace

QColor floor_color() {
  return theme().felt;
}

QColor wall_color() {
  return theme().dark ? mix(theme().outline, theme().muted, 0.12) : mix(theme().muted, theme().paper, 0.3);
}

QColor brick_color() {
  return theme().dark ? mix(theme().warning, theme().outline, 0.3) : mix(theme().warning, theme().paper, 0.4);
}

// Fire is the same in both themes.
QColor flame_color(int layer) {
  return std::array<QRgb, 3>{0xe8432e, 0xffc13d, 0xfff6d8}[layer];
}

void draw_tile(QPainter& painter, const QRectF& square, Tile tile) {
  if (tile == Tile::wall) stamp(painter, square, "wall", sketch_wall);
  if (tile == Tile::brick) stamp(painter, square, "bricks", sketch_bricks);
  if (tile == Tile::item) stamp(painter, square, "parcel", sketch_parcel);
}

void draw_due_stripes(QPainter& painter, const QRectF& square, Tile tile) {
  if (tile == Tile::brick) return stamp(painter, square, "due bricks", sketch_due_bricks);
  stamp(painter, square, "due", sketch_due);
}

void draw_warning_sign(QPainter& painter, const QRectF& square, bool due) {
  draw_recurring(painter, due ? "due sign" : "warning sign", square, [&](QPainter& artist) {
    const Sketch sketch(artist, square);
    const QColor mark = due ? theme().paper : theme().ink;
    sketch.shape(polygon_path({{0, -44}, {46, 38}, {-46, 38}}), flame_color(due ? 0 : 1), round_pen(mark, 8));
    sketch.line(line_path({{0, -13}, {0, 8}}), round_pen(mark, 12));
    sketch.oval({0, 25}, 6.5, 6.5, mark);
  });
}

void draw_player(QPainter& painter, const QRectF& square, Seat seat, QPointF gaze) {
  if (square.width() < 22) {  // A face would be a smudge, and the symbol matters more.
    draw_seat_badge(painter, square_around(square.center(), square.width() * 1.1), seat);
    return;
  }
  draw_recurring(painter, QString::asprintf("bomber %d %g %g", seat, gaze.x(), gaze.y()), square,
                 [&](QPainter& artist) { sketch_player(Sketch(artist, square), seat, gaze); });
}

void draw_bomb(QPainter& painter, const QRectF& square, Seat owner, int fuse, bool due) {
  const double side = square.width();
  draw_recurring(painter, QString::asprintf("bomb %d %d", owner, due), square, [&](QPainter& artist) {
    const Sketch sketch(artist, square);
    sketch.oval({0, 39}, 30, 8, faded(theme().ink, 0.35));
    sketch_shell(sketch, seat_color(owner), due);
  });
  if (fuse > 0) {
    draw_label(painter, square.translated(0, side * 0.04), QString::number(fuse),
               {qMax(side * 0.44, qMin(side * 0.8, 11.0)), theme().paper, true, Qt::AlignHCenter});
  }
  const QPointF corner = square.center() + QPointF(0.31, 0.31) * side;
  if (side >= 18) draw_seat_badge(painter, square_around(corner, side * 0.38), owner);
}

void draw_item_icon(QPainter& painter, const QRectF& square, Item item) {
  const Sketch sketch(painter, square);
  const QPen stroke = round_pen(theme().text, 9);
  switch (item) {
    case Item::bomb_up:
    case Item::bomb_down:
      sketch_shell(sketch, theme().muted, false);
      sketch_sign(sketch, item == Item::bomb_up);
      break;
    case Item::yellow_flame:
      sketch_flame(sketch, flame_color(1));
      break;
    case Item::blue_flame:
      sketch_flame(sketch, seat_color(0));
      break;
    case Item::red_flame:
      sketch_flame(sketch, flame_color(0));
      break;
    case Item::bomb_pass: {
      QPainterPath leap({-42, 30});
      leap.cubicTo(-38, -56, 32, -56, 36, 20);
      sketch.oval({-2, 22}, 19, 19, theme().ink, round_pen(theme().muted, 6));
      sketch.line(leap, stroke);
      sketch.line(line_path({{22, 4}, {36, 24}, {48, 2}}), stroke);
      break;
    }
    case Item::bomb_kick:
      sketch.shape(polygon_path({{-34, -42}, {2, -42}, {4, -2}, {36, 10}, {43, 32}, {-36, 32}}), brick_color(),
                   round_pen(brick_color().darker(150), 6));
      sketch.line(line_path({{-37, 38}, {44, 38}}), stroke);
      break;
    case Item::invincibility: {
      QPainterPath shield({0, -46});
      shield.quadTo(18, -34, 38, -34);
      shield.cubicTo(40, 12, 24, 34, 0, 47);
      shield.cubicTo(-24, 34, -40, 12, -38, -34);
      shield.quadTo(-18, -34, 0, -46);
      sketch.shape(shield, flame_color(1), round_pen(flame_color(1).darker(150), 5));
      sketch.shape(symbol_path(Symbol::star, square_around({0, -3}, 50)), theme().ink);
      break;
    }
    case Item::heart:
      sketch.shape(symbol_path(Symbol::heart, square_around({}, 90)), flame_color(0));
      sketch.oval({-20, -20}, 9, 7, faded(theme().paper, 0.7));
      break;
    case Item::life:
      sketch.shape(symbol_path(Symbol::cross, square_around({}, 84)), theme().good);
  }
}

void draw_crown(QPainter& painter, const QRectF& square) {
  Sketch(painter, square)
      .shape(polygon_path({{-36, 30}, {-44, -24}, {-19, -2}, {0, -36}, {19, -2}, {44, -24}, {36, 30}}), flame_color(1),
             round_pen(flame_color(1).darker(190), 6));
}

void draw_arrowhead(QPainter& painter, const QRectF& square, QPointF towards, const QColor& color) {
  const QPointF across(towards.y(), -towards.x());
  Sketch(painter, square)
      .shape(polygon_path({towards * 26, across * 44 - towards * 24, -across * 44 - towards * 24}), color,
             round_pen(color, 10));
}

}  // namespace ludo::cassebloc
