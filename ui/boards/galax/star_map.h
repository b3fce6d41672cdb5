#pragma once

#include <QRectF>

#include "core/games/galax/view.h"

namespace ludo::galax {

/// Which part of the galaxy is on screen. At a zoom of 1 it is all there, whatever the centre.
struct Camera {
  double zoom = 1;
  QPointF centre;  // In cells.
};

/// Where the stars are in an area, and how large they and their labels are.
class StarMap {
 public:
  StarMap(const QRectF& area, const View& view, const Camera& camera = {});

  const QRectF& area() const { return area_; }
  /// 1 on a laptop, and more on a larger screen.
  double unit() const { return unit_; }
  /// A cell is square, except on a narrow map, which spreads over its height to make room for labels.
  QSizeF cell() const { return fitted_cell_ * camera_.zoom; }
  double radius() const;
  /// The size of a garrison's figures.
  double pixels() const;

  /// On a whole pixel, so that stars of a kind share one picture.
  QPointF centre_of(StarId star) const;
  bool shows(StarId star) const { return area_.contains(centre_of(star)); }
  std::optional<StarId> star_at(QPointF point) const;

  bool is_whole() const { return camera_.zoom <= 1; }
  bool is_closest() const { return camera_.zoom >= zoom_max(); }
  /// What lies under `anchor` stays there, as far as the galaxy's edges allow.
  Camera zoomed(double factor, QPointF anchor) const;
  Camera dragged(QPointF pixels) const;
  /// Moves no more than it takes to have the star well in sight.
  Camera showing(StarId star) const;

 private:
  double zoom_max() const;
  QPointF in_cells(QPointF pixels) const { return {pixels.x() / cell().width(), pixels.y() / cell().height()}; }

  const View& view_;
  QRectF area_;
  QRectF inside_;  // The area less the margins that the outermost stars' labels need.
  double unit_;
  QSizeF fitted_cell_;
  Camera camera_;
};

}  // namespace ludo::galax
