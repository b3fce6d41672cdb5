#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "tools/replay-viewer/player/parts.h"

class QLineEdit;
class QListWidget;
class QPushButton;

namespace ludo {

/// The notes pinned to steps, and a line to write another.
class NotesPanel : public LazyPanel {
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

  ViewerModel& viewer_;
  QListWidget* list_;
  QLabel* remark_;
  QLineEdit* draft_;
  QPushButton* remove_;
};

}  // namespace ludo
