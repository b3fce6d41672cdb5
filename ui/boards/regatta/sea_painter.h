#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "core/games/regatta/helm.h"
#include "ui/boards/label_space.h"
#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// Draws what moves and happens on the sea in one frame.
class SeaPainter {
  Q_DECLARE_TR_FUNCTIONS(ludo::regatta::SeaPainter)

 public:
  /// Labels keep off the `covered` areas.
  SeaPainter(QPainter& painter, const Camera& camera, const StepAnimation& frame, std::span<const QRectF> covered);

  /// The waters, the fog, the checkpoints and the wakes. While `zooming`, no picture of the sea would serve twice.
  void paint_sea(bool zooming);
  /// What an order of that seat would do.
  void paint_forecast(Seat seat, const Forecast& prediction, const QColor& color, const QString& caption = {});
  /// The ships, and this turn's shots and blows.
  void paint_action();
  /// Last, and the most pressing first, since a label that finds no room is left out.
  void paint_labels();

 private:
  struct Callout {
    QPointF at;
    QString text;
    QColor color;
    double pixels = 11;
  };

  void paint_sight();
  void paint_wake(Seat seat);
  void paint_ship(Seat seat);
  void paint_tag(Seat seat);
  void paint_arcs_of_fire(const Forecast& prediction);
  void paint_shot(const Fired& shot);
  void paint_grounding(const Grounded& blow);
  void paint_burst(QPointF at, double age);
  void paint_callout(const Callout& callout);
  void paint_checkpoint_number(int index, int taken);
  void paint_stream_speed(const Feature& stream);

  QPainter& painter_;
  const Camera& camera_;
  const StepAnimation& frame_;
  const Course& course_;
  std::vector<ShipFrame> ships_;
  double ship_pixels_;
  std::span<const QRectF> covered_;
  LabelSpace space_;
  std::vector<Callout> callouts_;
};

/// The whole course with the ships on it.
void paint_sea_thumbnail(QPainter& painter, const QRectF& area, const View& view);

}  // namespace ludo::regatta
