#include "ui/boards/galax/star_map.h"

#include <QLineF>
#include <QPolygonF>
#include <algorithm>
#include <cmath>

namespace ludo::galax {
namespace {

constexpr QSizeF kLaptopMap(1040, 570);
constexpr double kEasyCell = 26;  // Below this, a map may be stretched,
constexpr double kStretchMax = 1.6;
constexpr double kClosestCell = 96;

QPointF cell_of(const StarView& star) {
  return QPoint(star.place.x, star.place.y);
}

/// Keeps a window that reaches `half` either side of `centre` between two ends, or midway if it is wider than they are.
double kept_between(double centre, double half, double low, double high) {
  return low + half < high - half ? std::clamp(centre, low + half, high - half) : (low + high) / 2;
}

}  // namespace

StarMap::StarMap(const QRectF& area, const View& view, const Camera& camera)
    : view_(view),
      area_(area),
      unit_(std::max(1.0, std::min(area.width() / kLaptopMap.width(), area.height() / kLaptopMap.height()))) {
  const double margin = std::max(14.0, std::min(area.width() / 22, area.height() / 19));
  inside_ = area.adjusted(margin, margin, -margin, -1.3 * margin);
  QPolygonF places;
  for (const StarView& star : view.stars) places << cell_of(star);
  const QRectF galaxy = places.boundingRect();
  const double down = inside_.height() / std::max(1.0, galaxy.height());
  const double side = std::max(1.0, std::min(inside_.width() / std::max(1.0, galaxy.width()), down));
  fitted_cell_ = {side, std::max(side, std::min({down, kEasyCell, side * kStretchMax}))};
  camera_.zoom = std::clamp(camera.zoom, 1.0, zoom_max());
  const QPointF half = in_cells({inside_.width() / 2, inside_.height() / 2});
  camera_.centre = {kept_between(camera.centre.x(), half.x(), galaxy.left(), galaxy.right()),
                    kept_between(camera.centre.y(), half.y(), galaxy.top(), galaxy.bottom())};
}

double StarMap::zoom_max() const {
  return std::max(2.0, kClosestCell * unit_ / fitted_cell_.width());
}

double StarMap::radius() const {
  return std::round(std::min(1.5 * unit_ + cell().width() * 0.21, 13 * unit_));
}

double StarMap::pixels() const {
  return std::round(std::clamp(5.5 * unit_ + cell().width() * 0.22, 10.0, 15 * unit_));
}

QPointF StarMap::centre_of(StarId star) const {
  const QPointF offset = cell_of(view_.stars[star]) - camera_.centre;
  return (inside_.center() + QPointF(offset.x() * cell().width(), offset.y() * cell().height())).toPoint();
}

std::optional<StarId> StarMap::star_at(QPointF point) const {
  const double reach = std::min(cell().width(), 3 * radius());  // Stars are at least two cells apart.
  for (const StarView& star : view_.stars) {
    if (area_.contains(point) && QLineF(point, centre_of(star.id)).length() < reach) return star.id;
  }
  return std::nullopt;
}

Camera StarMap::zoomed(double factor, QPointF anchor) const {
  const double zoom = std::clamp(camera_.zoom * factor, 1.0, zoom_max());
  return {zoom < 1.01 ? 1 : zoom, camera_.centre + in_cells(anchor - inside_.center()) * (1 - camera_.zoom / zoom)};
}

Camera StarMap::dragged(QPointF pixels) const {
  return {camera_.zoom, camera_.centre - in_cells(pixels)};
}

Camera StarMap::showing(StarId star) const {
  const QPointF place = centre_of(star);
  const QPointF half = QPointF(inside_.width(), inside_.height()) * 0.4;
  const QRectF middle(inside_.center() - half, inside_.center() + half);
  return dragged(
      QPointF(qBound(middle.left(), place.x(), middle.right()), qBound(middle.top(), place.y(), middle.bottom())) -
      place);
}

}  // namespace ludo::galax
