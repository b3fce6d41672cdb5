#include "ui/boards/regatta/ship_art.h"

#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/shapes.h"

namespace ludo::regatta {
namespace {

// A ship is designed 100 long, about the origin.
constexpr QRectF kShipBody(-18, -14, 36, 62);
constexpr double kShipBow = 38;

QTransform ship_placing(QPointF centre, double heading, double pixels) {
  return QTransform::fromTranslate(centre.x(), centre.y()).rotate(-heading).scale(pixels / 100, pixels / 100);
}

void draw_oars(QPainter& painter, int pulling, double side, double sweep) {
  const int shown = qMin(pulling, 3);
  for (int oar = 0; oar < shown; ++oar) {
    const QPointF lock(16 * side, 12 + (oar - (shown - 1) / 2.0) * 17);
    const QPointF blade = QTransform().rotate(sweep * side).map(QPointF(16 * side, 0));
    painter.strokePath(line_path({lock, lock + blade}),
                       round_pen(faded(theme().dark ? kDeckWood : kHullWood, 0.75), 3));
  }
}

void draw_masts(QPainter& painter, int masts, int open) {
  for (int mast = 0; mast < masts; ++mast) {
    const double y = 4 + (mast - (masts - 1) / 2.0) * 24;
    if (mast < open) {
      QPainterPath sail({-31, y + 3});
      sail.cubicTo(-20, y - 22, 20, y - 22, 31, y + 3);
      sail.quadTo(0, y - 4, -31, y + 3);
      painter.fillPath(sail, theme().paper);
      painter.strokePath(sail, round_pen(faded(theme().ink, 0.6), 1.6));
    } else {
      painter.strokePath(line_path({{-22, y}, {22, y}}), round_pen(theme().paper, 4));
    }
  }
}

}  // namespace

QPainterPath hull_path(const QRectF& body, double bow) {
  const double tuck = body.width() * 0.12;
  const double middle = body.center().x();
  QPainterPath hull({middle, body.top() - bow});
  hull.cubicTo(body.right() - 2 * tuck, body.top() - bow * 0.8, body.right(), body.top() - bow * 0.4, body.right(),
               body.top());
  hull.lineTo(body.right(), body.bottom() - 2 * tuck);
  hull.quadTo(body.bottomRight(), body.bottomRight() - QPointF(tuck, 0));
  hull.quadTo(middle, body.bottom() + tuck / 2, body.left() + tuck, body.bottom());
  hull.quadTo(body.bottomLeft(), body.bottomLeft() - QPointF(0, 2 * tuck));
  hull.lineTo(body.topLeft());
  hull.cubicTo(body.left(), body.top() - bow * 0.4, body.left() + 2 * tuck, body.top() - bow * 0.8, middle,
               body.top() - bow);
  hull.closeSubpath();
  return hull;
}

double oar_sweep(double sailing) {
  return 10 - 22 * std::sin(sailing * 4 * std::numbers::pi);
}

void draw_ship(QPainter& painter, QPointF centre, double pixels, const ShipDesign& design, Seat seat,
               const ShipFrame& ship, double sailing) {
  painter.save();
  painter.setTransform(ship_placing(centre, ship.heading, pixels), true);
  if (ship.sailed != nullptr) {
    draw_oars(painter, ship.sailed->port_oars, -1, oar_sweep(sailing));
    draw_oars(painter, ship.sailed->starboard_oars, 1, oar_sweep(sailing));
  }
  const QPainterPath hull = hull_path(kShipBody, kShipBow);
  painter.strokePath(hull, round_pen(faded(theme().ink, 0.7), 6));
  painter.fillPath(hull, seat_color(seat));
  painter.fillPath(hull_path(kShipBody.adjusted(8, 2, -8, -8), kShipBow - 14), mix(kDeckWood, kHullWood, 0.35));
  const int sails = design.count(Equipment::Kind::sail);
  const int masts = qMin(sails, 3);
  if (masts > 0) draw_masts(painter, masts, (ship.open_sails * masts + sails - 1) / sails);
  painter.restore();
}

void draw_ghost_ship(QPainter& painter, QPointF centre, double heading, double pixels, const QColor& color) {
  const QPainterPath hull = ship_placing(centre, heading, pixels).map(hull_path(kShipBody, kShipBow));
  painter.fillPath(hull, faded(color, 0.22));
  painter.strokePath(hull, round_pen(color, 1.5));
}

void draw_life_bar(QPainter& painter, const QRectF& area, int life, int life_max) {
  const double share = qBound(0.0, 1.0 * life / qMax(life_max, 1), 1.0);
  const QPointF start(area.left(), area.center().y());
  painter.strokePath(line_path({start, start + QPointF(area.width(), 0)}),
                     round_pen(faded(theme().ink, 0.6), area.height() + 2));
  if (life <= 0) return;
  const QColor color = share > 0.5 ? theme().good : share > 0.25 ? theme().warning : theme().danger;
  painter.strokePath(line_path({start, start + QPointF(qMax(0.1, area.width() * share), 0)}),
                     round_pen(theme().dark ? color : color.lighter(145), area.height()));
}

}  // namespace ludo::regatta
