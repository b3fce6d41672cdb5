#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QCheckBox;
class QTreeWidgetItem;

namespace ludo {

/// The step's hash, and the state as a tree in which what the step changed stands out.
class StatePanel : public Panel {
  Q_DECLARE_TR_FUNCTIONS(StatePanel)

 public:
  explicit StatePanel(ViewerModel& viewer);

 protected:
  void refresh() override;

 private:
  /// Only open branches have rows, and rows are reused, so they stay open from step to step.
  void show_children(QTreeWidgetItem& parent, const Field& now, const Field* before);

  QLabel* hash_;
  QLabel* fog_note_;
  QCheckBox* only_changes_;
  QTreeWidget* tree_;
};

}  // namespace ludo
