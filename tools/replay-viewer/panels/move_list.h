#pragma once

#include "tools/replay-viewer/parts.h"
#include "tools/replay-viewer/screening.h"

class QLineEdit;
class QTableView;

namespace ludo {

class MoveModel;

/// The story in words, with a search and a filter by seat. It follows the board, and the board follows it.
class MoveList : public LazyPanel {
  Q_OBJECT

 public:
  explicit MoveList(Screening& screening);

  void start_search();

 signals:
  void picked();

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* /*event*/) override { invalidate(); }

 private:
  void filter();

  Screening& screening_;
  MoveModel* model_;
  QLineEdit* search_;
  QComboBox* seat_box_;
  QTableView* view_;
  QLabel* empty_note_;
  bool picking_ = false;
};

}  // namespace ludo
