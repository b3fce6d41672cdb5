#pragma once

#include <functional>

#include "qtclient/model/displayed_match.h"
#include "ui/widgets/line_log.h"

namespace ludo {

/// The moves of a live match. Each line knows its step, and a click on it chooses that step.
class MoveLog : public LineLog {
 public:
  MoveLog(const QString& title, std::function<void(std::uint32_t step)> chosen);

  void add(const DisplayedMatch::Line& line, std::span<const std::string> seat_names);
  /// Lights the lines of that step, or none.
  void mark(std::optional<std::uint32_t> step);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  std::function<void(std::uint32_t)> chosen_;
};

}  // namespace ludo
