#pragma once

#include "tools/replay-viewer/parts.h"
#include "tools/replay-viewer/screening.h"

class QTextEdit;

namespace ludo {

/// For a bot's author: each seat's order in this step, what was refused and why, and what its program logged.
class OrdersPanel : public LazyPanel {
  Q_OBJECT

 public:
  explicit OrdersPanel(const Screening& screening);

 protected:
  void refresh() override;

 private:
  QTextEdit* text_;
  const Screening& screening_;
};

}  // namespace ludo
