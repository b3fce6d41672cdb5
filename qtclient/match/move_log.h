#pragma once

#include <functional>

#include "qtclient/match/live_board_view.h"
#include "ui/widgets/line_log.h"

namespace ludo {

/// The moves of a live match or a lesson. Each line knows its step.
class MoveLog : public LineLog {
 public:
  /// With `chosen`, a click on a line chooses its step.
  explicit MoveLog(const QString& title, std::function<void(std::uint32_t step)> chosen = {});

  /// Lists each move that the view shows from now on.
  void follow(LiveBoardView& view);
  /// Lights the lines of that step, or none.
  void mark(std::optional<std::uint32_t> step);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  std::function<void(std::uint32_t)> chosen_;
};

}  // namespace ludo
