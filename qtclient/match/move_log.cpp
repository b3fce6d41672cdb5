#include "qtclient/match/move_log.h"

#include <QMouseEvent>
#include <QTextBlock>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

MoveLog::MoveLog(const QString& title, std::function<void(std::uint32_t)> chosen)
    : LineLog(title, "moves"), chosen_(std::move(chosen)) {
  setPlaceholderText(title);
  if (chosen_) viewport()->setCursor(Qt::PointingHandCursor);
}

void MoveLog::follow(LiveBoardView& view) {
  connect(&view, &LiveBoardView::lines_shown, this, [this, &view](const std::vector<DisplayedMatch::Line>& lines) {
    for (const auto& [step, move] : std::span(lines).last(qMin<std::size_t>(lines.size(), kLinesMax))) {
      add_line(display(move.text, view.board().seat_names()), move.seat, move.mark != MoveLine::Mark::none);
      document()->lastBlock().setUserState(static_cast<int>(step));
    }
  });
}

void MoveLog::mark(std::optional<std::uint32_t> step) {
  QList<ExtraSelection> lit;
  for (QTextBlock block = document()->begin(); step && block.isValid(); block = block.next()) {
    if (block.userState() != static_cast<int>(*step)) continue;
    ExtraSelection line{QTextCursor(block), {}};
    line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    line.format.setBackground(faded(theme().accent, 0.3));
    lit << line;
  }
  setExtraSelections(lit);
}

void MoveLog::mouseReleaseEvent(QMouseEvent* event) {
  LineLog::mouseReleaseEvent(event);
  const int step = cursorForPosition(event->pos()).block().userState();
  if (chosen_ && event->button() == Qt::LeftButton && !textCursor().hasSelection() && step >= 0) chosen_(step);
}

}  // namespace ludo
