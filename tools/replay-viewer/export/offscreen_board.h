#pragma once

#include "replays/analysis/timeline.h"
#include "ui/boards/board.h"

namespace ludo {

/// A replay's board in no window, for making pictures of it. Its buttons are left out, as nobody could press them.
class OffscreenBoard {
 public:
  OffscreenBoard(const Timeline& timeline, QSize size);

  void show(Scene scene);
  void paint(QPainter& painter) const;
  QImage image(double pixel_ratio) const;

 private:
  std::unique_ptr<Board> board_;
};

}  // namespace ludo
