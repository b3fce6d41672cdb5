#pragma once

#include <QCheckBox>
#include <QSlider>
#include <QSpinBox>

#include "ui/boards/galax/plan.h"
#include "ui/boards/galax/star_map.h"
#include "ui/widgets/widgets.h"

namespace ludo::galax {

/// A card on the map that sets the size of one planned fleet, and shows its arrival date, what it leaves and its odds.
class FleetEditor : public QFrame {
  Q_OBJECT

 public:
  explicit FleetEditor(QWidget* parent);

  void show_line(const View& view, const Plan::Line& line, int ships_left);
  /// Near the fleet's goal, where it hides neither end of the course, and as few other stars as it can.
  void move_beside(const StarMap& map, const View& view, const Send& send);
  void take_focus();

 signals:
  void changed(int ships, bool standing);
  void removed();
  void closed();

 private:
  QString odds(const View& view, const Send& send) const;

  QLabel* title_ = plain_label();
  QLabel* left_ = named(plain_label(), "left");
  QLabel* odds_ = named(wrapped_label(), "odds");
  QSpinBox* ships_ = named(new QSpinBox, "ships", tr("Ships to send"));
  QSlider* slider_ = named(new QSlider(Qt::Horizontal), "slider", tr("Ships to send"));
  QCheckBox* standing_ = named(new QCheckBox, "standing");
};

}  // namespace ludo::galax
