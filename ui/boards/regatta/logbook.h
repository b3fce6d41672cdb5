#pragma once

#include <QTextEdit>

#include "ui/boards/regatta/planner.h"
#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

/// One ship's turn in words: what the draft cannot do, why it struck a reef, and each skipped action with its reason.
class Logbook : public QTextEdit {
  Q_OBJECT

 public:
  explicit Logbook(QWidget* parent);

  void show_turn(const StepAnimation& frame, const Planner& planner);

 private:
  void add_line(const QString& text, const QColor& color = {});
  void add_draft(const Planner& planner);
  void add_bearings(const View& view, const ShipView& ship);
  void add_grounding(const StepAnimation& frame, const Grounded& blow);
};

}  // namespace ludo::regatta
