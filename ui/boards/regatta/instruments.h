#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// What lies over the sea: the wind rose, the scale, a pointer to the next checkpoint, and a close-up
/// of any grounding.
class Instruments {
  Q_DECLARE_TR_FUNCTIONS(ludo::regatta::Instruments)

 public:
  /// `buttons` is the part of the screen that the camera's buttons cover.
  Instruments(const Camera& camera, const StepAnimation& frame, const QRectF& buttons);

  /// What they and the buttons cover.
  const std::vector<QRectF>& areas() const { return areas_; }
  void paint(QPainter& painter) const;

 private:
  /// Shown when the next checkpoint is off the screen, or under an instrument.
  struct Pointer {
    QPointF at;
    QPointF way;
    int checkpoint = 0;
    int distance = 0;
  };

  QPointF wind_centre() const { return {camera_.screen.right() - 48, 44}; }
  const Grounded* blow_to_show() const;
  QRectF close_up_area() const;
  std::optional<Pointer> find_pointer() const;

  void paint_wind_rose(QPainter& painter) const;
  void paint_scale(QPainter& painter) const;
  void paint_pointer(QPainter& painter) const;
  void paint_close_up(QPainter& painter, const Grounded& blow) const;

  const Camera& camera_;
  const StepAnimation& frame_;
  const View& view_;
  std::vector<QRectF> areas_;
  std::optional<Pointer> pointer_;
};

}  // namespace ludo::regatta
