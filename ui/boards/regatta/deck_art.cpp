#include "ui/boards/regatta/deck_art.h"

#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/regatta/ship_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {
namespace {

void paint_timber(QPainter& painter, const QPainterPath& path, const QColor& color) {
  painter.fillPath(path, color);
  painter.strokePath(path, round_pen(faded(theme().ink, 0.7), 3));
}

/// For the starboard side, like the cannon.
void draw_oar(QPainter& painter, const Fitting& oar) {
  painter.translate(56, 0);
  painter.rotate(oar.work ? oar_sweep(oar.sailing) : 68);
  painter.setOpacity(oar.work ? 1 : 0.6);
  QPainterPath shape({-46, -4});
  shape.lineTo(46, -4);
  shape.cubicTo(66, -15, 98, -14, 98, 0);
  shape.cubicTo(98, 14, 66, 15, 46, 4);
  shape.lineTo(-46, 4);
  shape.closeSubpath();
  paint_timber(painter, shape, oar.work ? QColor(0xf0d9a8) : QColor(kDeckWood).darker(125));
}

void draw_cannon(QPainter& painter, const Fitting& cannon) {
  painter.translate(30, 0);
  painter.rotate(in_degrees(cannon.gear.angle) * (cannon.equipment.to_port() ? 1 : -1));
  paint_timber(painter, rounded_path({-26, -24, 46, 48}, 6), QColor(kHullWood).lighter(135));
  QPainterPath barrel({62, -11});
  barrel.lineTo(-14, -16);
  barrel.cubicTo(-38, -16, -38, 16, -14, 16);
  barrel.lineTo(62, 11);
  barrel.closeSubpath();
  painter.strokePath(barrel, round_pen(faded(theme().paper, 0.5), 7));
  paint_timber(painter, barrel, 0x3b414d);
  if (cannon.work == Action::Kind::fire) {
    painter.fillPath(symbol_path(Symbol::hexagon, square_around({90, 0}, 62)), theme().warning);
    painter.fillPath(symbol_path(Symbol::hexagon, square_around({90, 0}, 32)), theme().paper);
  } else if (cannon.gear.ready) {
    paint_timber(painter, disc_path({68, 0}, 13), theme().accent);
  }
}

void draw_mast(QPainter& painter, const Fitting& mast) {
  if (mast.gear.ready) {
    QPainterPath sail({-78, -14});
    sail.cubicTo(-55, -80, 55, -80, 78, -14);
    sail.quadTo(0, -30, -78, -14);
    paint_timber(painter, sail, theme().paper);
  } else {
    paint_timber(painter, rounded_path({-62, -36, 124, 17}, 8), theme().paper.darker(112));
  }
  paint_timber(painter, disc_path({0, -14}, 15), kHullWood);
}

void draw_wheel(QPainter& painter, const Fitting& rudder) {
  painter.rotate(-2 * in_degrees(rudder.gear.angle));
  painter.strokePath(disc_path({}, 33), QPen(QColor(kHullWood), 8));
  for (int spoke = 0; spoke < 8; ++spoke, painter.rotate(45)) {
    painter.strokePath(line_path({{0, 0}, {0, -47}}), round_pen(spoke == 0 ? theme().paper : QColor(kHullWood), 7));
  }
}

void draw_nest(QPainter& painter, const Fitting& nest) {
  paint_timber(painter, disc_path({}, 42), QColor(kHullWood).lighter(130));
  paint_timber(painter, disc_path({}, 32), QColor(kDeckWood).darker(115));
  QPainterPath eye({-24, 0});
  eye.quadTo(0, -26, 24, 0);
  eye.quadTo(0, 26, -24, 0);
  paint_timber(painter, eye, theme().paper);
  painter.fillPath(disc_path({}, 8), theme().ink);
  if (nest.work) painter.strokePath(disc_path({}, 52), round_pen(theme().paper, 6, Qt::DotLine));
}

void paint_hull(QPainter& painter, const ShipDesign& design, const QRectF& body, const QColor& trim) {
  const QPainterPath hull = hull_path(body.adjusted(-4, 0, 4, 34), 135);
  painter.strokePath(hull, round_pen(trim, 30));
  painter.fillPath(hull, QColor(kDeckWood).darker(118));
  for (int x = 0; x < design.length; ++x) {
    for (int y = 0; y < design.width; ++y) {
      painter.fillRect(square_around(QPointF(y, x) * 100, 97), QColor(kDeckWood).darker((x + y) % 2 == 0 ? 100 : 106));
    }
  }
  painter.strokePath(hull, round_pen(kHullWood, 15));
  painter.strokePath(line_path({{body.center().x(), -130}, {body.center().x(), -215}}),
                     round_pen(QColor(kHullWood).lighter(130), 13));
}

}  // namespace

void draw_hull(QPainter& painter, const ShipDesign& design, const QColor& trim) {
  const QRectF body(-50, -50, 100.0 * design.width, 100.0 * design.length);
  draw_cached(painter, QString::asprintf("hull %x", trim.rgb()), body.adjusted(-25, -180, 25, 55 + body.width() * 0.04),
              [&](QPainter& artist) { paint_hull(artist, design, body, trim); });
}

void draw_fitting(QPainter& painter, const Fitting& fitting) {
  using Kind = Equipment::Kind;
  const Kind kind = fitting.equipment.type;
  painter.save();
  painter.translate(QPointF(fitting.equipment.cell.y, fitting.equipment.cell.x) * 100);
  if ((kind == Kind::oar || kind == Kind::cannon) && fitting.equipment.to_port()) painter.scale(-1, 1);
  constexpr std::array kArtists{draw_oar, draw_mast, draw_wheel, draw_nest, draw_cannon};
  const auto draw = [&](QPainter& artist) { kArtists[static_cast<std::size_t>(kind)](artist, fitting); };
  if (kind == Kind::oar && fitting.work && fitting.sailing > 0 && fitting.sailing < 1) {
    draw(painter);  // In mid-stroke, no two frames are alike.
  } else {
    const QString key = QString::asprintf(
        "fitting %d %d %d %d %.1f", static_cast<int>(kind), fitting.equipment.to_port(), fitting.gear.ready,
        fitting.work ? static_cast<int>(*fitting.work) : -1, in_degrees(fitting.gear.angle));
    draw_cached(painter, key, {-100, -125, 265, 250}, draw);
  }
  painter.restore();
}

}  // namespace ludo::regatta
