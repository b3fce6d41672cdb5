#pragma once

#include "tools/replay-viewer/panels/panel.h"

class QTextEdit;

namespace ludo {

/// For a bot's author: each seat's order in this step, what was refused and why, and what its program logged.
class OrdersPanel : public Panel {
  Q_DECLARE_TR_FUNCTIONS(OrdersPanel)

 public:
  explicit OrdersPanel(ViewerModel& viewer);

 protected:
  void refresh() override;

 private:
  QTextEdit* text_;
};

}  // namespace ludo
