#pragma once

#include <cmath>
#include <optional>

#include "ui/widgets/drawing.h"

namespace ludo {

/// The largest cell of which that many fit in `room`. Whole pixels keep tiles crisp, where that costs little room.
inline double cell_side(QSizeF count, QSizeF room) {
  const double side = qMax(0.5, qMin(room.width() / count.width(), room.height() / count.height()));
  return side >= 8 ? std::floor(side) : side;
}

/// Where the square cells of a map lie on screen. `Cell` is the game's own type, with `x` and `y` from the top left.
template <class Cell>
struct CellGrid {
  /// The whole map, as large as fits in `area`.
  CellGrid(QSize count, const QRectF& area) : CellGrid(count, area, cell_side(count, area.size()), 0) {}
  /// In the middle of `area`. A map that is too large for it scrolls towards `focus`, as far as its edges allow.
  CellGrid(QSize count, const QRectF& area, double cell_pixels, double margin_pixels, Cell focus = {})
      : side(cell_pixels), margin(margin_pixels) {
    const auto start = [&](double from, double room, double length, int focused) {
      const double spare = room - length;
      const double towards_focus = qMax(spare - margin, qMin(room / 2 - (focused + 0.5) * side, margin));
      return std::round(from + (spare >= 2 * margin ? spare / 2 : towards_focus));
    };
    const QSizeF size = QSizeF(count) * side;
    cells = {QPointF(start(area.left(), area.width(), size.width(), focus.x),
                     start(area.top(), area.height(), size.height(), focus.y)),
             size};
    frame = cells.adjusted(-margin, -margin, margin, margin) & area;
  }

  QPointF centre(Cell cell) const { return cells.topLeft() + QPointF(cell.x + 0.5, cell.y + 0.5) * side; }
  QRectF square(Cell cell) const { return square_around(centre(cell), side); }
  std::optional<Cell> cell_at(QPointF point) const {
    if (!(cells.adjusted(0, 0, -0.01, -0.01) & frame).contains(point)) return std::nullopt;
    const QPointF place = (point - cells.topLeft()) / side;
    return Cell{static_cast<decltype(Cell::x)>(place.x()), static_cast<decltype(Cell::y)>(place.y())};
  }

  double side;
  double margin;
  QRectF cells;
  QRectF frame;  // The cells and their margin, as far as they show.
};

}  // namespace ludo
