#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/widgets/picture_cache.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

// Symbols are designed in the square from -1 to 1.

QPainterPath outline_through(const QPolygonF& corners) {
  QPainterPath path;
  path.addPolygon(corners);
  path.closeSubpath();
  return path;
}

QPainterPath star_outline(int points, double inner_radius) {
  QPolygonF corners;
  for (int i = 0; i < 2 * points; ++i) {
    const double angle = std::numbers::pi * i / points;
    corners << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 1 : inner_radius);
  }
  return outline_through(corners);
}

QPainterPath moon_outline() {
  QPainterPath path({0.15, -0.95});
  path.cubicTo(-0.5, -1.0, -1.0, -0.5, -0.94, 0.1);
  path.cubicTo(-0.84, 1.0, 0.45, 1.3, 0.92, 0.3);
  path.cubicTo(0.1, 0.65, -0.5, -0.25, 0.15, -0.95);
  return path;
}

QPainterPath heart_outline() {
  QPainterPath path({0, 0.95});
  path.cubicTo(-0.35, 0.45, -0.95, 0.1, -0.95, -0.4);
  path.cubicTo(-0.95, -1.0, -0.15, -1.05, 0, -0.45);
  path.cubicTo(0.15, -1.05, 0.95, -1.0, 0.95, -0.4);
  path.cubicTo(0.95, 0.1, 0.35, 0.45, 0, 0.95);
  return path;
}

void add_stem(QPainterPath& path) {
  path.moveTo(0, -0.1);
  path.quadTo(0.05, 0.7, 0.38, 1);
  path.lineTo(-0.38, 1);
  path.quadTo(-0.05, 0.7, 0, -0.1);
}

QPainterPath unit_symbol(Symbol symbol) {
  QPainterPath path;
  switch (symbol) {
    case Symbol::moon:
      return moon_outline();
    case Symbol::bolt:
      return outline_through(
          {{-0.2, -1}, {0.6, -1}, {0.2, -0.28}, {0.75, -0.28}, {-0.4, 1}, {-0.12, 0.18}, {-0.7, 0.18}});
    case Symbol::ring:
      for (const double radius : {0.92, 0.46}) path.addEllipse(QPointF(), radius, radius);
      return path;
    case Symbol::hourglass:
      return outline_through({{-0.8, -0.85}, {0.8, -0.85}, {0.14, 0}, {0.8, 0.85}, {-0.8, 0.85}, {-0.14, 0}});
    case Symbol::bars:
      for (const double top : {-0.72, 0.2}) path.addRect(QRectF(-0.85, top, 1.7, 0.52));
      break;
    case Symbol::spade:
      path = QTransform().translate(0, -0.2).scale(0.95, -0.84).map(heart_outline()).toReversed();
      add_stem(path);
      break;
    case Symbol::heart:
      return heart_outline();
    case Symbol::club:
      for (const QPointF leaf : {QPointF(0, -0.54), QPointF(-0.5, 0.16), QPointF(0.5, 0.16)}) {
        path.addEllipse(leaf, 0.45, 0.45);
      }
      path.addEllipse(QPointF(), 0.25, 0.25);
      add_stem(path);
      break;
    case Symbol::diamond:
      return star_outline(2, 0.76);
    case Symbol::star:
      return star_outline(5, 0.45).translated(0, 0.06);
    case Symbol::triangle:
      return star_outline(3, 0.5).translated(0, 0.1);
    case Symbol::square:
      path.addRoundedRect(QRectF(-0.72, -0.72, 1.44, 1.44), 0.15, 0.15);
      break;
    case Symbol::circle:
      path.addEllipse(QPointF(), 0.8, 0.8);
      break;
    case Symbol::hexagon:
      return star_outline(6, 0.6);
    case Symbol::cross:
      path.addRect(QRectF(-0.9, -0.3, 1.8, 0.6));
      path.addRect(QRectF(-0.3, -0.9, 0.6, 1.8));
  }
  path.setFillRule(Qt::WindingFill);
  return path;
}

/// Measuring a text costs as much as drawing it, and no ASCII letter is wider than this.
bool surely_fits(const QString& text, const QFont& font, double width) {
  return 1.2 * font.pixelSize() * static_cast<double>(text.size()) <= width &&
         std::ranges::all_of(text, [](QChar letter) { return letter >= u' ' && letter <= u'~'; });
}

}  // namespace

QPainterPath symbol_path(Symbol symbol, const QRectF& area) {
  const double half = qMin(area.width(), area.height()) / 2;
  return QTransform().translate(area.center().x(), area.center().y()).scale(half, half).map(unit_symbol(symbol));
}

QRectF square_around(QPointF centre, double side) {
  return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

void draw_seat_badge(QPainter& painter, const QRectF& area, Seat seat) {
  const double side = qMin(area.width(), area.height());
  draw_cached(painter, QString::asprintf("badge %d", seat), square_around(area.center(), side), [&](QPainter& artist) {
    QPainterPath disc;
    disc.addEllipse(square_around(area.center(), side));
    artist.fillPath(disc, seat_color(seat));
    artist.fillPath(symbol_path(seat_symbol(seat), square_around(area.center(), side * 0.58)), theme().ink);
  });
}

void draw_plate(QPainter& painter, const QRectF& area, bool lit) {
  draw_cached(painter, lit ? "lit plate" : "plate", area, [&](QPainter& artist) {
    QPainterPath plate;
    plate.addRoundedRect(area.adjusted(1, 1, -1, -1), 10, 10);
    artist.fillPath(plate, lit ? mix(theme().panel, theme().accent, 0.12) : theme().panel);
    artist.strokePath(plate, lit ? QPen(theme().accent, 2) : QPen(faded(theme().outline, 0.6), 1));
  });
}

void draw_surface(QPainter& painter, const QRectF& area, const QColor& color) {
  draw_cached(painter, QString::asprintf("surface %x", color.rgba()), area, [&](QPainter& artist) {
    QLinearGradient light(area.topLeft(), area.bottomLeft());
    light.setStops({{0, color.darker(112)}, {0.45, color.lighter(106)}, {1, color.darker(118)}});
    QPainterPath surface;
    surface.addRoundedRect(area, 14, 14);
    artist.fillPath(surface, light);
  });
}

void draw_label(QPainter& painter, const QRectF& area, const QString& text, const LabelStyle& style) {
  painter.setFont(font_of_size(style.pixels, style.bold));
  painter.setPen(style.color.isValid() ? style.color : theme().text);
  painter.drawText(area, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                   surely_fits(text, painter.font(), area.width())
                       ? text
                       : QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width()));
}

void draw_pill(QPainter& painter, QPointF centre, const QString& text, double pixels, const QColor& color) {
  const double height = pixels * 1.6;
  const double width = qMax(height, QFontMetricsF(font_of_size(pixels, true)).horizontalAdvance(text) + pixels);
  const QRectF area(centre.x() - width / 2, centre.y() - height / 2, width, height);
  QPainterPath pill;
  pill.addRoundedRect(area, height / 2, height / 2);
  painter.fillPath(pill, color);
  const QColor letters = qGray(color.rgb()) > 120 ? theme().ink : theme().paper;
  draw_label(painter, area, text, {pixels, faded(letters, color.alphaF()), true, Qt::AlignHCenter});
}

double phase(double progress, double start, double end) {
  return progress >= end ? 1 : progress <= start ? 0 : (progress - start) / (end - start);
}

double eased(double share) {
  return share * share * (3 - 2 * share);
}

}  // namespace ludo
