#include "ui/boards/sevens/court_art.h"

#include <array>

#include "ui/boards/sevens/card_art.h"
#include "ui/boards/shapes.h"

namespace ludo::sevens {
namespace {

constexpr QRgb kSkin = 0xf7dcc0;

void paint_part(QPainter& painter, const QPainterPath& part, const QColor& color) {
  painter.setPen(round_pen(theme().ink, 0.8));
  painter.setBrush(color);
  painter.drawPath(part);
}

/// A closed shape from its right half: a start, then a control point and an end for each curve.
QPainterPath mirrored_shape(const QPolygonF& half) {
  QPainterPath path(half[0]);
  for (qsizetype i = 1; i + 1 < half.size(); i += 2) path.quadTo(half[i], half[i + 1]);
  path.connectPath(QTransform::fromScale(-1, 1).map(path).toReversed());
  path.closeSubpath();
  return path;
}

void paint_jewel(QPainter& painter, QPointF centre, double radius, const QColor& color) {
  paint_part(painter, disc_path(centre, radius), color);
}

void paint_robe(QPainter& painter, int suit, const QColor& robe, const QColor& lining) {
  paint_part(painter, mirrored_shape({{0, -21}, {25, -19}, {26, 0}, {13, 0}, {0, 0}}), robe);
  paint_part(painter, mirrored_shape({{0, -21}, {9, -21}, {15, -17.5}, {14, -7}, {9, 0}, {4, 0}, {0, 0}}), kCardGold);
  paint_part(painter, mirrored_shape({{0, -21}, {6, -21}, {10, -19.5}, {9, -7}, {5, 0}, {2, 0}, {0, 0}}), lining);
  for (const double side : {-19.0, 19.0}) {
    painter.fillPath(symbol_path(suit_symbol(suit), square_around({side, -6}, 7)), theme().paper);
  }
}

void paint_face(QPainter& painter) {
  paint_part(painter, mirrored_shape({{0, -40}, {10, -40}, {9, -28}, {7.5, -18}, {0, -17}}), kSkin);
  QPainterPath features({0, -30});
  features.quadTo(2.2, -25.5, -0.3, -25.5);
  for (const double side : {-1.0, 1.0}) {
    features.moveTo(2 * side, -32.6);
    features.quadTo(4.2 * side, -34, 6.4 * side, -32.3);
    paint_jewel(painter, {4 * side, -30}, 0.7, theme().ink);
  }
  painter.strokePath(features, QPen(theme().ink, 0.7, Qt::SolidLine, Qt::RoundCap));
  painter.fillPath(mirrored_shape({{0, -22.6}, {1.5, -23.2}, {3, -22.8}, {1.5, -20.6}, {0, -20.8}}), QColor(kCardRed));
}

void paint_jack(QPainter& painter, const QColor& robe) {
  paint_part(painter, mirrored_shape({{0, -41}, {13, -41}, {12, -28}, {16, -21}, {9, -22}, {4, -22}, {0, -22}}),
             0x8a5a2b);
  paint_face(painter);
  QPainterPath feather({3, -42});
  feather.cubicTo(6, -54, 17, -54, 23, -48);
  feather.cubicTo(16, -49, 13, -43, 3, -42);
  paint_part(painter, feather, theme().paper);
  paint_part(painter, mirrored_shape({{0, -48}, {13, -48}, {15, -41}, {14, -38}, {10, -37}, {5, -38}, {0, -38}}), robe);
  paint_part(painter, mirrored_shape({{0, -40}, {6, -40}, {11, -38.5}, {11, -37}, {10, -35.5}, {5, -37}, {0, -37}}),
             kCardGold);
}

void paint_queen(QPainter& painter, const QColor& robe) {
  paint_part(painter, mirrored_shape({{0, -43}, {14, -42}, {12.5, -28}, {19, -14}, {11, -11}, {7, -17}, {0, -19}}),
             0xb4622d);
  paint_face(painter);
  paint_part(painter,
             mirrored_shape(
                 {{0, -50}, {3, -41}, {6.5, -47}, {7, -40}, {13, -44}, {10, -40}, {9.5, -36}, {5, -38.5}, {0, -38.5}}),
             kCardGold);
  for (const QPointF pearl : {QPointF(0, -51), {6.5, -48}, {-6.5, -48}, {13, -45}, {-13, -45}}) {
    paint_jewel(painter, pearl, 1.4, theme().paper);
  }
  paint_jewel(painter, {0, -41.5}, 1.5, robe);
  paint_jewel(painter, {0, -11}, 2.2, kCardGold);
}

void paint_king(QPainter& painter, const QColor& robe) {
  const QColor hair(0xe4e2dc);
  paint_part(painter, mirrored_shape({{0, -40}, {13, -40}, {12, -29}, {17, -20}, {9, -20}, {4, -20}, {0, -20}}), hair);
  paint_face(painter);
  paint_part(painter, mirrored_shape({{0, -20.5}, {6, -20}, {9, -27}, {11, -14}, {0, -8}}), hair);
  paint_part(painter, mirrored_shape({{0, -25}, {4, -26}, {7.5, -21.5}, {3, -21.5}, {0, -23.4}}), hair);
  paint_part(painter, mirrored_shape({{0, -49}, {10, -49}, {10, -39}, {5, -39}, {0, -39}}), robe);
  paint_part(painter,
             mirrored_shape(
                 {{0, -52}, {2, -44}, {6, -42.5}, {10, -43}, {14, -50}, {11, -42}, {10.5, -36}, {5, -37}, {0, -37}}),
             kCardGold);
  for (const double x : {-6.5, 0.0, 6.5}) paint_jewel(painter, {x, -39.6}, 1.2, robe);
}

}  // namespace

void draw_court_figure(QPainter& painter, Card card) {
  constexpr std::array<QRgb, kSuits> kRobes{0x2c6e58, 0xd2582a, kCardRed, kCardBlue};
  constexpr std::array kFigures{paint_jack, paint_queen, paint_king};
  const int suit = suit_of(card);
  paint_robe(painter, suit, kRobes[suit], is_red(suit) ? kCardBlue : kCardRed);
  kFigures[rank_of(card) - kJackRank](painter, kRobes[suit]);
}

}  // namespace ludo::sevens
