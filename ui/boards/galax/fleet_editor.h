#pragma once

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "ui/boards/galax/plan.h"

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
  QLabel* odds_ = new QLabel;
  QSpinBox* ships_ = new QSpinBox;
  QCheckBox* standing_ = new QCheckBox;
};

}  // namespace ludo::galax
