#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QListWidget;
class QProgressBar;

namespace ludo {

/// The order that was given and the better one: as moves, or in the rules' own words if moves do not tell them apart.
std::pair<QString, QString> both_orders(const Timeline& timeline, const Mistake& mistake);

/// How a seat's chances went, and whether any of its moves cost some.
QString review_summary(const Review& review, Seat seat);

/// One player's costliest moves, each with the order that would have been better.
class ReviewPanel : public Panel {
  Q_OBJECT

 public:
  explicit ReviewPanel(ViewerModel& viewer);

 signals:
  void picked();
  void retry_wanted();

 protected:
  void refresh() override;

 private:
  void list_mistakes();
  void pick(int row);
  void pick_neighbour(int way);
  QString summary() const;

  ReviewModel& review_;
  std::vector<Mistake> listed_;
  QComboBox* seat_box_;
  QLabel* summary_;
  QProgressBar* progress_;
  QListWidget* list_;
  QLabel* advice_;
  QLabel* caution_;
  QPushButton* retry_;
};

}  // namespace ludo
