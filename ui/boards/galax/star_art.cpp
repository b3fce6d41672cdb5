#include "ui/boards/galax/star_art.h"

#include <numbers>

#include "core/math/dice.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::galax {
namespace {

void fill_glow(QPainter& painter, const QPainterPath& shape, QPointF centre, double reach,
               const QGradientStops& stops) {
  QRadialGradient glow(centre, reach);
  glow.setStops(stops);
  painter.fillPath(shape, glow);
}

QPainterPath rays_path(QPointF centre, int rays, double length, double waist, double turn = 0) {
  QPolygonF corners;
  for (int i = 0; i < 2 * rays; ++i) {
    const double angle = std::numbers::pi * i / rays + turn;
    corners << centre + QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? length : waist);
  }
  return polygon_path(corners);
}

}  // namespace

QColor sky_color(Empire empire) {
  if (empire == Empire::independent) return kDimLight;
  return seat_color(is_human(empire) ? index_of(empire) : empire == Empire::gubru ? 7 : 8);
}

QColor empire_color(Empire empire) {
  return theme().dark ? sky_color(empire) : sky_color(empire).darker(150);
}

void draw_emblem(QPainter& painter, const QRectF& area, Empire empire, const QColor& color) {
  if (is_human(empire)) return draw_seat_badge(painter, area, index_of(empire));
  const Symbol symbol = empire == Empire::gubru  ? Symbol::triangle
                        : empire == Empire::czin ? Symbol::hexagon
                                                 : Symbol::circle;
  painter.fillPath(symbol_path(symbol, square_around(area.center(), area.width() * (is_automatic(empire) ? 1.2 : 0.7))),
                   color);
}

void draw_space(QPainter& painter, const QRectF& area) {
  draw_cached(painter, "space", area, [&](QPainter& artist) {
    const QPainterPath sky = rounded_path(area, kSkyCorner);
    const auto at = [&](double x, double y) { return area.topLeft() + QPointF(x * area.width(), y * area.height()); };
    QLinearGradient band(area.topLeft(), area.bottomRight());
    band.setStops({{0, kNightColor}, {0.35, 0x121c36}, {0.55, 0x171a38}, {1, kNightColor}});
    artist.fillPath(sky, band);
    Dice dust(7);
    const double grain = std::max(1.0, area.width() / 1400);
    for (const double light : {0.14, 0.24, 0.42}) {
      QPainterPath specks;
      for (int i = 0; i < qRound(14 / light); ++i) {
        const double x = 0.01 + 0.00098 * dust.draw(1000);
        const double y = 0.01 + 0.00098 * dust.draw(1000);
        specks.addRect(square_around(at(x, y), (1 + light) * grain));
      }
      artist.fillPath(specks, faded(kStarlight, light));
    }
  });
}

void draw_nebula(QPainter& painter, QPointF centre, double reach, Empire empire) {
  const QColor color = sky_color(empire);
  draw_cached(
      painter, QString::asprintf("nebula %d", index_of(empire)), square_around(centre, 2 * reach),
      [&](QPainter& artist) {
        fill_glow(
            artist, disc_path(centre, reach), centre, reach,
            {{0, faded(color, 0.24)}, {0.35, faded(color, 0.13)}, {0.7, faded(color, 0.04)}, {1, faded(color, 0)}});
      });
}

void draw_star(QPainter& painter, QPointF centre, double radius, const StarView& star) {
  const bool owned = star.owner != Empire::independent;
  const int factories = star.factories.value_or(3);
  const double size = radius *
                      (factories > kFactoriesMax ? 1.2
                       : factories > 3           ? 1.05
                       : factories > 1           ? 0.92
                                                 : 0.8) *
                      (owned ? 1 : 0.75);
  const double reach = std::ceil(2.7 * size);
  const QColor color = sky_color(star.owner);
  const QColor pale = mix(color, Qt::white, 0.6);
  draw_cached(
      painter, QString::asprintf("star %d %.2f", index_of(star.owner), size), square_around(centre, 2 * reach),
      [&](QPainter& artist) {
        fill_glow(
            artist, disc_path(centre, reach), centre, reach,
            {{0.2, faded(color, owned ? 0.9 : 0.5)}, {0.45, faded(color, owned ? 0.3 : 0.14)}, {1, faded(color, 0)}});
        const QGradientStops rays{{0.15, Qt::white}, {0.5, pale}, {1, faded(color, 0.35)}};
        fill_glow(artist, rays_path(centre, 4, 0.55 * reach, 0.3 * size, std::numbers::pi / 4), centre, 0.55 * reach,
                  rays);
        fill_glow(artist, rays_path(centre, 4, reach, 0.3 * size), centre, reach, rays);
        fill_glow(artist, disc_path(centre, size), centre, size,
                  {{0.3, Qt::white}, {0.55, pale}, {0.75, faded(color, 0.85)}, {1, faded(color, 0)}});
      });
}

void draw_blast(QPainter& painter, const QRectF& area) {
  draw_cached(painter, "blast", area, [&](QPainter& artist) {
    artist.fillPath(rays_path(area.center(), 8, area.width() / 2, area.width() / 4), QColor(kBattleColor));
    artist.fillPath(disc_path(area.center(), area.width() / 7), QColor(kOrderColor));
  });
}

void draw_dart(QPainter& painter, QPointF tip, QPointF direction, double length, const QColor& color) {
  const QPointF back = -direction * length;
  const QPointF side = QPointF(back.y(), -back.x()) * 0.42;
  painter.fillPath(line_path({tip, tip + back + side, tip + back * 0.72, tip + back - side}), color);
}

}  // namespace ludo::galax
