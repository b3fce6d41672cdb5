#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QLineEdit;
class QListWidget;
class QPushButton;

namespace ludo {

/// The notes pinned to steps, and a line to write another.
class NotesPanel : public Panel {
  Q_OBJECT

 public:
  explicit NotesPanel(ViewerModel& viewer);

  void start_note();

 signals:
  /// The step should stay where it is.
  void picked();
  void note_pinned();

 protected:
  void refresh() override;

 private:
  void list_notes();

  QListWidget* list_;
  QLabel* remark_;
  QLineEdit* draft_;
  QPushButton* remove_;
};

}  // namespace ludo
