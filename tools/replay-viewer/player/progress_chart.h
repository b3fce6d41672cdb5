#pragma once

#include "tools/replay-viewer/player/scrubber.h"

namespace ludo {

/// At most two points for each of `columns`, keeping every peak and trough.
QList<QPointF> thinned_series(std::span<const std::int64_t> figures, int columns);

/// Each seat's standing along the timeline, or its chances during a review, under a key that gives the figures at the
/// cursor.
class ProgressChart : public SeekStrip {
  Q_OBJECT

 public:
  explicit ProgressChart(ViewerModel& viewer);

 protected:
  void paint_backdrop(QPainter& painter) override;
  void paint_cursor(QPainter& painter) override;

 private:
  using Series = std::vector<std::vector<std::int64_t>>;  // By seat and step.

  void take_chances();
  const Series& series() const;
  QRectF plot_area() const;
  double y_of(double figure) const;
  std::vector<Seat> seats_shown() const;
  void paint_key(QPainter& painter) const;

  Series chances_;  // In percent, and only during a review.
  double least_ = 0;
  double most_ = 1;
};

}  // namespace ludo
