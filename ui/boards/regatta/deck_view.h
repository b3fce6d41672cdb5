#pragma once

#include <QWidget>
#include <functional>

#include "ui/boards/regatta/planner.h"
#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// One ship's deck: the draft while there is one, or else who did what in the turn shown. A click on a sailor and
/// then on a cell gives an order by hand.
class DeckView : public QWidget {
  Q_OBJECT

 public:
  DeckView(std::function<StepAnimation()> frame, Planner& planner, QWidget* parent);

  QPointF centre_of(Cell cell) const;

  void set_scale(double scale) { scale_ = scale; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct CrewWork;

  /// From the design of deck_art.h to the widget.
  QTransform placing() const;
  CrewWork crew_work(const StepAnimation& frame) const;
  void paint_reach(QPainter& painter) const;
  void paint_crew(QPainter& painter, const CrewWork& work) const;

  std::function<StepAnimation()> frame_;
  Planner& planner_;
  double scale_ = 1;
  bool placing_sailor_ = false;  // The next click says where the selected sailor goes.
};

}  // namespace ludo::regatta
