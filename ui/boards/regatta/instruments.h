#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// What lies over the sea: the standings, the wind rose, the scale, a pointer to the next checkpoint, and a close-up
/// of any grounding.
class Instruments {
  Q_DECLARE_TR_FUNCTIONS(ludo::regatta::Instruments)

 public:
  Instruments(const Camera& camera, const StepAnimation& frame)
      : camera_(camera), frame_(frame), view_(frame.current()) {}

  void paint(QPainter& painter) const;
  /// From the corner of the screen.
  QRectF standings_area() const;
  /// The seat whose line of the standings is under a point.
  std::optional<Seat> seat_at(QPointF point) const;

 private:
  std::vector<Seat> seats_by_rank() const;
  QRectF standings_line(int line) const;
  QString standing_text(const ShipView& ship) const;

  void paint_standings(QPainter& painter) const;
  void paint_wind_rose(QPainter& painter) const;
  void paint_scale(QPainter& painter) const;
  void paint_pointer(QPainter& painter) const;
  void paint_close_up(QPainter& painter, const Grounded& blow) const;

  const Camera& camera_;
  const StepAnimation& frame_;
  const View& view_;
};

}  // namespace ludo::regatta
