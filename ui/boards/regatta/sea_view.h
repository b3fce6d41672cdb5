#pragma once

#include <QPushButton>
#include <functional>

#include "ui/boards/regatta/planner.h"
#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// The sea and its camera. A drag pans, the wheel zooms, and a click or a drag of the predicted ship steers.
class SeaView : public QWidget {
  Q_OBJECT

 public:
  SeaView(std::function<StepAnimation()> frame, Planner& planner, QWidget* parent);

  /// It works in pixels of the usual size, which set_scale() enlarges.
  Camera camera() const;
  void set_scale(double scale) { scale_ = scale; }
  void follow();
  void fit();
  /// About a pixel, which stays where it is unless the camera follows a ship.
  void zoom(double factor, std::optional<QPointF> pixel = {});
  void pan(QPointF pixels);
  /// What a hint would do to the ship whose view is shown.
  void set_hint(std::optional<Forecast> hint, const QString& title);

 signals:
  void ship_chosen(ludo::Seat seat);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  enum class Aim : std::uint8_t { ship, course, free };
  enum class Drag : std::uint8_t { none, undecided, panning, steering };

  void set_aim(Aim aim);
  void hold_camera();
  QRectF screen_area() const { return {QPointF(), QSizeF(size()) / scale_}; }
  double short_side() const { return qMax(1, qMin(width(), height())) / scale_; }
  bool on_predicted_ship(QPointF pixel) const;
  void click(QPointF pixel);

  std::function<StepAnimation()> frame_;
  Planner& planner_;
  std::optional<Forecast> hint_;
  QString hint_title_;
  QPushButton* zoom_out_;
  QPushButton* follow_;
  QPushButton* fit_;
  Aim aim_ = Aim::ship;
  mutable QPointF centre_;  // The last one used, where the camera waits while its ship is out of sight.
  double span_;             // The sea's units across the shorter side.
  double scale_ = 1;
  double painted_scale_ = 0;
  Drag drag_ = Drag::none;
  QPointF dragged_from_;
};

}  // namespace ludo::regatta
