#pragma once

#include <QWidget>
#include <functional>

#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// The turn, and each ship's rank, progress and life. It lies above the sea, where it can hide nothing.
class StandingsBar : public QWidget {
  Q_OBJECT

 public:
  StandingsBar(std::function<StepAnimation()> frame, QWidget* parent);

  /// Takes as many rows as that many ships need at that width.
  void fit(int ships, int width, double scale);
  /// Place 0 is the turn's, and the ships follow by rank.
  QRectF area_of(int place) const;

 signals:
  void ship_chosen(ludo::Seat seat);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  static QString progress_text(const View& view, const ShipView& ship);

  std::function<StepAnimation()> frame_;
  int columns_ = 1;
  double scale_ = 1;
};

}  // namespace ludo::regatta
