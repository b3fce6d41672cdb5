#include "ui/boards/regatta/camera.h"

#include "ui/boards/shapes.h"

namespace ludo::regatta {

Vec2 sea_point(QPointF point) {
  const auto fixed = [](double value) { return Fixed::from_raw(qRound64(qBound(-1e8, value, 1e8) * Fixed::kOne)); };
  return {fixed(-point.y()), fixed(-point.x())};
}

QRectF charted_box(const Outline& outline) {
  return {charted(outline.high), charted(outline.low)};
}

QRectF course_box(const View& view) {
  QRectF box;
  for (const Feature& checkpoint : view.course->checkpoints) box |= charted_box(checkpoint.outline);
  for (const ShipView& ship : view.ships) {
    if (ship.in_sight) box |= square_around(charted(ship.position.point()), 400);
  }
  for (const Charted& known : view.sea) {
    const QRectF reef = charted_box(known.feature->outline);
    // Not the long walls that some courses have round them.
    if (qMax(reef.width(), reef.height()) < 10'000 || view.course->mode == Mode::battle) box |= reef;
  }
  return box | square_around(box.center(), 1000);
}

Camera Camera::fitting(const QRectF& box, const QRectF& screen) {
  return {screen, box.center(), qMax(1e-5, 0.9 * qMin(screen.width() / box.width(), screen.height() / box.height()))};
}

QTransform Camera::transform() const {
  const QPointF origin = (*this)(QPointF());
  return {scale, 0, 0, scale, origin.x(), origin.y()};
}

QPainterPath Camera::path_of(const Outline& outline) const {
  if (outline.edges.empty()) return disc_path((*this)(outline.centre), to_double(outline.radius) * scale);
  QPolygonF corners;
  for (const Edge& edge : outline.edges) corners << (*this)(edge.from);
  return polygon_path(corners);
}

QPainterPath Camera::path_of(std::span<const Pose> track) const {
  constexpr double kPixelsApart = 4;  // From afar a turn's hundred poses are a few pixels, and each corner is slow.
  QPolygonF points;
  for (const Pose& pose : track) {
    const QPointF point = (*this)(pose.point());
    if (points.empty() || &pose == &track.back() || size_of(point - points.back()) >= kPixelsApart) points << point;
  }
  return line_path(points);
}

bool Camera::shows(const Outline& outline) const {
  return transform().mapRect(charted_box(outline)).adjusted(-20, -20, 20, 20).intersects(screen);
}

}  // namespace ludo::regatta
