#pragma once

#include "tools/replay-viewer/model/viewer_model.h"
#include "tools/replay-viewer/player/parts.h"

class QTextEdit;

namespace ludo {

/// For a bot's author: each seat's order in this step, what was refused and why, and what its program logged.
class OrdersPanel : public LazyPanel {
  Q_OBJECT

 public:
  explicit OrdersPanel(const ViewerModel& viewer);

 protected:
  void refresh() override;

 private:
  QTextEdit* text_;
  const ViewerModel& viewer_;
};

}  // namespace ludo
