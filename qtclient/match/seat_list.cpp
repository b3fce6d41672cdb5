#include "qtclient/match/seat_list.h"

#include "ui/boards/shapes.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

SeatList::SeatList(int seats) {
  setObjectName("seats");
  setMinimumHeight(seats * (seats > 5 ? 15 : 22));
  setMaximumHeight(seats * (seats > 5 ? 22 : 28));
}

void SeatList::set_lines(std::vector<Line> lines) {
  if (lines == lines_) return;
  lines_ = std::move(lines);
  QStringList words;
  for (const Line& line : lines_) words << line.name + " " + line.state;
  setAccessibleDescription(words.join('\n'));
  update();
}

void SeatList::paintEvent(QPaintEvent* /*event*/) {
  if (lines_.empty()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double pitch = static_cast<double>(height()) / std::ssize(lines_);
  QRectF row(0, 0, width(), pitch);
  for (const Line& line : lines_) {
    if (line.lit) {
      QPainterPath band;
      band.addRoundedRect(row.adjusted(0, 1, 0, -1), 6, 6);
      painter.fillPath(band, faded(theme().accent, 0.18));
    }
    QRectF rest = row.adjusted(6, 0, -8, 0);
    if (line.rank > 0) {
      draw_label(painter, {rest.topLeft(), QSizeF(20, pitch)}, QString::number(line.rank),
                 {13, {}, true, Qt::AlignHCenter});
      rest.setLeft(rest.left() + 23);
    }
    draw_seat_badge(painter, square_around({rest.left() + 9, row.center().y()}, qMin(18.0, pitch - 2)), line.seat);
    rest.setLeft(rest.left() + 25);
    const auto width_of = [](const QString& text) { return text_width(text, 12, false) + 2; };
    const QString state = width_of(line.state) <= rest.width() * 0.65 ? line.state : line.state.section(" · ", 0, 0);
    const double state_width = qMin(rest.width() * 0.65, width_of(state));
    const QRectF room = rest.adjusted(0, 0, -state_width - 6, 0);
    const bool fits = text_width(line.name, 13, line.lit) <= room.width();
    draw_label(painter, room, fits ? line.name : line.short_name, {.pixels = 13, .bold = line.lit});
    rest.setLeft(rest.right() - state_width);
    const QColor color = line.troubled ? theme().warning : line.lit ? theme().text : theme().muted;
    draw_label(painter, rest, state, {12, color, false, Qt::AlignRight});
    row.translate(0, pitch);
  }
}

}  // namespace ludo
