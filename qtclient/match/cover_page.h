#pragma once

#include "core/rules/seat.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// Hides the board while a shared screen passes from one person to the next.
class CoverPage : public QWidget {
  Q_OBJECT

 public:
  CoverPage();

  void show_for(Seat seat, const QString& name);

 signals:
  void lifted();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Seat seat_ = 0;
  QLabel* heading_;
};

}  // namespace ludo
