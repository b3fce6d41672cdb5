#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QLineEdit;
class QTableView;

namespace ludo {

class MoveModel;

/// The move list in words, with a search and a filter by seat. It follows the board, and the board follows it.
class MovesPanel : public Panel {
  Q_OBJECT

 public:
  explicit MovesPanel(ViewerModel& viewer);

  void start_search();

 signals:
  void picked();

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* /*event*/) override { invalidate(); }

 private:
  void filter();

  MoveModel* model_;
  QLineEdit* search_;
  QComboBox* seat_box_;
  QTableView* view_;
  QLabel* empty_note_;
  bool picking_ = false;
};

}  // namespace ludo
