#pragma once

#include "ui/boards/galax/step_animation.h"
#include "ui/widgets/drawing.h"

namespace ludo::galax {

/// Readable on the theme's sky and panels.
QColor empire_color(Empire empire);
void draw_emblem(QPainter& painter, const QRectF& area, Empire empire);

/// The star map, fitted to an area.
class StarMap {
 public:
  StarMap(const QRectF& area, const View& view, double margin = 26);

  const QRectF& area() const { return area_; }
  QPointF centre_of(StarId star) const;
  std::optional<StarId> star_at(QPointF point) const;

  void draw_sky(QPainter& painter, const std::vector<StarView>& stars) const;
  void draw_star(QPainter& painter, const StarView& star) const;
  /// Each star's name, level, ships and factories. In a cluster, words move to the side that has most room.
  void draw_legends(QPainter& painter, const std::vector<StarView>& stars) const;
  void draw_ring(QPainter& painter, StarId star, const QPen& pen, double scale = 1) const;
  /// A course that is only planned or advised, to a star's centre or to the pointer.
  void draw_course(QPainter& painter, StarId from, QPointF to, const QColor& color, const QString& label) const;
  void draw_fleet(QPainter& painter, const Fleet& fleet, double tick, bool labelled) const;
  /// A ripple, and with `shots` the battle itself.
  void draw_landing(QPainter& painter, const StepAnimation& step, bool shots) const;

 private:
  void draw_level(QPainter& painter, const StarView& star) const;
  void draw_figures(QPainter& painter, const StarView& star, double top) const;
  void draw_arrowhead(QPainter& painter, QPointF tip, QPointF direction, const QColor& color) const;

  const View& view_;
  QRectF area_;
  double cell_;
  double radius_;
  double pixels_;
  QPointF origin_;
};

}  // namespace ludo::galax
