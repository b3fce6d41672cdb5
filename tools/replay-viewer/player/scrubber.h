#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "tools/replay-viewer/player/markers.h"

namespace ludo {

/// Places steps along the timeline and the chart alike.
struct StepScale {
  StepScale(const QWidget& widget, std::uint32_t last_step)
      : width(std::max(1.0, widget.width() - left - 22)), steps(std::max(1U, last_step)) {}

  double x_of(double step) const { return left + width * step / steps; }
  std::int64_t step_at(double x) const { return qRound64(qBound(0.0, (x - left) / width, 1.0) * steps); }

  double left = 48;
  double width;
  double steps;
};

/// A strip across the steps that seeks where it is clicked, dragged or scrolled. All but its cursor is drawn once and
/// kept, so a seek costs the same however long the replay is.
class SeekStrip : public QWidget {
  Q_OBJECT

 public:
  explicit SeekStrip(ViewerModel& viewer);

  StepScale scale() const { return {*this, viewer_.last_step()}; }

 signals:
  /// The watcher has taken hold of it.
  void grabbed();

 protected:
  virtual void paint_backdrop(QPainter& painter) = 0;
  virtual void paint_cursor(QPainter& painter) = 0;
  /// The step that a press at this point means.
  virtual std::int64_t step_under(QPointF point) const { return scale().step_at(point.x()); }

  const ViewerModel& viewer() const { return viewer_; }

  void paintEvent(QPaintEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void redraw_backdrop();

  ViewerModel& viewer_;
  QPixmap backdrop_;
  int wheel_angle_ = 0;
};

/// The timeline: a track with a handle, under a row of marks.
class Scrubber : public SeekStrip {
  Q_OBJECT

 public:
  explicit Scrubber(ViewerModel& viewer);

 protected:
  void paint_backdrop(QPainter& painter) override;
  void paint_cursor(QPainter& painter) override;
  std::int64_t step_under(QPointF point) const override;
  bool event(QEvent* event) override;

 private:
  struct Pin {
    std::uint32_t step = 0;
    Marker marker = Marker::hit;
    std::optional<Seat> seat;
    QString text;
  };

  void place_pins();
  const Pin* pin_under(QPointF point) const;

  std::vector<Pin> pins_;  // The marks that there is room for.
};

}  // namespace ludo
