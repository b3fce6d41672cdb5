#include "ui/widgets/line_log.h"

#include <QScrollBar>

#include "ui/widgets/drawing.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QUrl badge_url(int seat) {
  return QUrl("badge:" + QString::number(seat));
}

}  // namespace

LineLog::LineLog(const QString& accessible_name, const char* name) {
  setObjectName(name);
  setAccessibleName(accessible_name);
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::TabFocus);
  setProperty("sunken", true);
  document()->setMaximumBlockCount(kLinesMax);
  document()->setDocumentMargin(6);
  QScrollBar* const bar = verticalScrollBar();
  connect(bar, &QScrollBar::actionTriggered, this,
          [this, bar] { following_ = bar->sliderPosition() >= bar->maximum(); });
  connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
    if (following_) bar->setValue(bar->maximum());
  });
}

void LineLog::add_line(const QString& text, std::optional<Seat> seat, bool bold) {
  constexpr int kBadgeSide = 13;
  QTextCursor cursor(document());
  cursor.movePosition(QTextCursor::End);
  if (!document()->isEmpty()) cursor.insertBlock();
  if (seat) {
    const auto draw = [&](QPainter& painter, const QRectF&) {
      draw_seat_badge(painter, {0, 0, kBadgeSide, kBadgeSide}, *seat);
    };
    const QPixmap badge = make_pixmap({kBadgeSide + 5, kBadgeSide}, draw, devicePixelRatio());
    document()->addResource(QTextDocument::ImageResource, badge_url(*seat), badge);
    QTextImageFormat image;
    image.setName(badge_url(*seat).toString());
    image.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    cursor.insertImage(image);
  }
  QTextCharFormat format;
  format.setFontWeight(bold ? QFont::Bold : QFont::Normal);
  cursor.insertText(text, format);
  if (following_) verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

}  // namespace ludo
