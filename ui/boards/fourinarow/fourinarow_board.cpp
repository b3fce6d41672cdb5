#include <QCoreApplication>

#include "core/games/fourinarow/fourinarow.h"
#include "ui/boards/board.h"
#include "ui/boards/cell_grid.h"
#include "ui/boards/input.h"
#include "ui/widgets/theme.h"

namespace ludo::fourinarow {

class FourInARowBoard final : public BoardOf<FourInARow> {
  Q_DECLARE_TR_FUNCTIONS(FourInARowBoard)

 public:
  explicit FourInARowBoard(QWidget* parent) : BoardOf(parent) {
    setAccessibleName(tr("Four in a Row"));
    setMouseTracking(true);
  }

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override {
    const double side = cell_side(QSizeF(kColumns + 0.4, kRows + 0.4), area.size());
    const Grid grid({kColumns, kRows}, area, side, side * 0.2);
    paint_grid(painter, grid);
    // A tile shows the start, when the grid is empty, so a disc of each seat stands beside it.
    draw_seat_badge(painter, square_around(grid.centre({-1, 1}) - QPointF(side / 2, 0), side * 1.4), 0);
    draw_seat_badge(painter, square_around(grid.centre({kColumns, 1}) + QPointF(side / 2, 0), side * 1.4), 1);
  }

 protected:
  int animation_ms() const override { return 350; }

  QString description() const override {
    QStringList lines{tr("Column %1 is chosen.").arg(chosen_ + 1)};
    int number = 0;
    for (const std::vector<Seat>& column : view().columns) {
      QStringList names;
      for (const Seat seat : column) names << seat_name(seat);
      ++number;
      if (!names.empty()) lines << tr("Column %1, from the bottom: %2.").arg(number).arg(names.join(", "));
    }
    return lines.join(' ');
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Grid grid = layout_grid();
    paint_grid(painter, grid);
    for (int x = 0; x < kColumns; ++x) {
      const QRectF place(grid.square({x, 0}).left(), grid.frame.bottom(), grid.side, kTextHeight);
      draw_label(painter, place, QString::number(x + 1), {.color = theme().muted, .alignment = Qt::AlignHCenter});
    }
    if (accepts_orders()) paint_choice(painter, grid);
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    if (const std::optional<int> x = column_at(event->position())) choose(*x);
  }

  void mousePressEvent(QMouseEvent* event) override {
    const std::optional<int> x = column_at(event->position());
    if (x && event->button() == Qt::LeftButton) drop(*x);
  }

  // Against a quick bot, the second half of a double click would drop a second disc.
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

  void keyPressEvent(QKeyEvent* event) override {
    const int key = event->key();
    if (is_chord(*event)) return BoardOf::keyPressEvent(event);
    if (arrow_of(key).x() != 0) return choose(std::clamp(chosen_ + arrow_of(key).x(), 0, kColumns - 1));
    const bool is_column = key >= Qt::Key_1 && key < Qt::Key_1 + kColumns;
    if (!is_column && !is_enter(key)) return BoardOf::keyPressEvent(event);
    if (!event->isAutoRepeat()) drop(is_column ? key - Qt::Key_1 : chosen_);
  }

 private:
  using Grid = CellGrid<Cell>;

  static constexpr double kTextHeight = 26;
  static constexpr double kGap = 10;

  static QRectF disc_at(QPointF centre, const Grid& grid) { return square_around(centre, grid.side * 0.8); }

  static void draw_ring(QPainter& painter, const QRectF& disc, const QColor& color, Qt::PenStyle style) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, disc.width() * 0.08, style));
    painter.drawEllipse(disc);
  }

  /// Leaves room above for a waiting disc, and below for two lines of text.
  Grid layout_grid() const {
    QRectF area = QRectF(rect()).adjusted(kGap, kGap, -kGap, -2 * kTextHeight);
    const double side = cell_side(QSizeF(kColumns + 0.4, kRows + 1.4), area.size());
    area.setTop(area.top() + side);
    return {{kColumns, kRows}, area, side, side * 0.15};
  }

  void paint_grid(QPainter& painter, const Grid& grid) const {
    const State& shown = is_at_rest() ? view() : view_before();  // A disc counts only once it has landed.
    const bool has_line = std::ranges::max(FourInARow::progress({}, shown)) >= kLine;
    draw_surface(painter, grid.frame, theme().water);
    for (int index = 0; index < kColumns * kRows; ++index) {
      const Cell cell{index % kColumns, index / kColumns};
      const QRectF disc = disc_at(grid.centre(cell), grid);
      painter.setPen(Qt::NoPen);
      painter.setBrush(theme().window);
      painter.drawEllipse(disc);
      const std::optional<Seat> seat = owner(shown, cell);
      if (!seat) continue;
      const bool wins = line_through(shown, cell) >= kLine;
      painter.setOpacity(has_line && !wins ? 0.45 : 1);
      draw_seat_badge(painter, disc, *seat);
      painter.setOpacity(1);
      if (wins) draw_ring(painter, disc, theme().paper, Qt::SolidLine);
    }
    for (const Event& event : events()) {
      if (!event.landed) continue;
      const QPointF end = grid.centre(*event.landed);
      const QRectF disc = disc_at(between(grid.centre({event.landed->x, -1}), end, progress() * progress()), grid);
      draw_seat_badge(painter, disc, event.seat);
      draw_ring(painter, disc, theme().paper, Qt::SolidLine);
    }
  }

  void paint_choice(QPainter& painter, const Grid& grid) const {
    const bool has_room = landing(view(), chosen_).has_value();
    draw_label(painter, QRectF(0, grid.frame.bottom() + kTextHeight, width(), kTextHeight),
               has_room ? tr("Click a column, press its number, or use the arrows and Enter.")
                        : tr("Column %1 is full.").arg(chosen_ + 1),
               {.color = has_room ? theme().muted : theme().warning, .alignment = Qt::AlignHCenter});
    if (!is_at_rest()) return;
    if (const std::optional<Cell> advised = landing(view(), hinted().value_or(Order()).column - 1)) {
      draw_ring(painter, disc_at(grid.centre(*advised), grid), theme().accent, Qt::DotLine);
    }
    painter.setOpacity(has_room ? 1 : 0.3);
    draw_seat_badge(painter, disc_at(grid.centre({chosen_, -1}) - QPointF(0, grid.margin), grid), view().turn);
  }

  /// The waiting disc's row counts as part of each column.
  std::optional<int> column_at(QPointF point) const {
    const Grid grid = layout_grid();
    if (point.y() < grid.cells.top()) point.ry() += grid.side + grid.margin;
    const std::optional<Cell> cell = grid.cell_at(point);
    return cell ? std::optional(cell->x) : std::nullopt;
  }

  void choose(int x) {
    if (std::exchange(chosen_, x) != x) redraw();
  }

  void drop(int x) {
    choose(x);
    if (landing(view(), x)) give({static_cast<std::uint8_t>(x + 1)});
  }

  int chosen_ = kColumns / 2;
};

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<FourInARowBoard>(Versions(), game, parent);
}

}  // namespace ludo::fourinarow
