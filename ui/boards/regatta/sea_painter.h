#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "core/games/regatta/helm.h"
#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// Draws what moves and happens on the sea in one frame.
class SeaPainter {
  Q_DECLARE_TR_FUNCTIONS(ludo::regatta::SeaPainter)

 public:
  SeaPainter(QPainter& painter, const Camera& camera, const StepAnimation& frame);

  /// The waters, the fog, the checkpoints and the wakes. While `zooming`, no picture of the sea would serve twice.
  void paint_sea(bool zooming);
  /// What an order of the viewing seat would do.
  void paint_forecast(const Forecast& prediction, const QColor& color, const QString& caption = {});
  /// The ships with their names, and this turn's shots and blows.
  void paint_action();

 private:
  void paint_sight();
  void paint_wake(Seat seat);
  void paint_ship(Seat seat);
  void paint_tag(Seat seat);
  void paint_arcs_of_fire(const Forecast& prediction);
  void paint_shot(const Fired& shot);
  void paint_grounding(const Grounded& blow);
  void paint_burst(QPointF at, double age);
  /// The nearest free place at least `gap` below a point or as far above it, trying the side of `gap` first.
  QRectF claim_room(QSizeF size, QPointF at, double gap);
  void paint_callout(QPointF at, const QString& text, const QColor& color);

  QPainter& painter_;
  const Camera& camera_;
  const StepAnimation& frame_;
  const Course& course_;
  std::vector<ShipFrame> ships_;
  double ship_pixels_;
  std::vector<QRectF> labels_;  // Those drawn so far, which later ones avoid.
};

/// The whole course with the ships on it.
void paint_sea_thumbnail(QPainter& painter, const QRectF& area, const View& view);

}  // namespace ludo::regatta
