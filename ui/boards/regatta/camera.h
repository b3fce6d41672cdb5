#pragma once

// The sea as on a chart: north is up and west is left, in the sea's own units.

#include <QPainterPath>
#include <QTransform>
#include <numbers>

#include "core/games/regatta/regatta.h"
#include "ui/widgets/display.h"

namespace ludo::regatta {

inline QPointF charted(Vec2 point) {
  return {-to_double(point.y), -to_double(point.x)};
}
Vec2 sea_point(QPointF point);

inline double in_degrees(Fixed radians) {
  return to_double(radians) * 180 / std::numbers::pi;
}
inline Fixed in_radians(int degrees) {
  return kPi * degrees / 180;
}
inline double size_of(QPointF vector) {
  return std::hypot(vector.x(), vector.y());
}

QRectF charted_box(const Outline& outline);
/// Holds the checkpoints and the ships in sight, and in a battle the reefs.
QRectF course_box(const View& view);

/// Which part of the chart fills which part of the screen.
struct Camera {
  QRectF screen;
  QPointF centre;
  double scale = 1;  // Pixels for a unit of the sea.

  static Camera fitting(const QRectF& box, const QRectF& screen);

  QPointF operator()(QPointF point) const { return screen.center() + (point - centre) * scale; }
  QPointF operator()(Vec2 point) const { return (*this)(charted(point)); }
  QPointF chart_point(QPointF pixel) const { return centre + (pixel - screen.center()) / scale; }
  QTransform transform() const;
  QPainterPath path_of(const Outline& outline) const;
  QPainterPath path_of(std::span<const Pose> track) const;
  bool shows(const Outline& outline) const;
};

}  // namespace ludo::regatta
