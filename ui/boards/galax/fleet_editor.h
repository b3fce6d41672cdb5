#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "ui/boards/galax/plan.h"
#include "ui/widgets/widgets.h"

namespace ludo::galax {

/// Sets the size of one planned fleet, and shows its arrival date and odds.
class FleetEditor : public QFrame {
  Q_OBJECT

 public:
  explicit FleetEditor(QWidget* parent);

  void show_line(const View& view, const Plan::Line& line, int ships_left);
  void take_focus();

 signals:
  void changed(int ships, bool standing);
  void removed();
  void closed();

 private:
  QString odds(const View& view, const Send& send) const;

  QLabel* title_ = new QLabel;
  QLabel* odds_ = named(wrapped_label(), "odds");
  QSpinBox* ships_ = named(new QSpinBox, "ships", tr("Ships to send"));
  QCheckBox* standing_ = named(new QCheckBox, "standing");
};

}  // namespace ludo::galax
