#pragma once

#include <QRectF>
#include <optional>

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// Where the cells of a map lie on screen.
struct FieldGeometry {
  QRectF cells;
  double side = 1;  // Of a cell.
  double rim = 0;   // Around the cells, for the arrows of open edges.

  static FieldGeometry fit(const Grid& grid, const QRectF& area);

  QRectF frame() const { return cells.adjusted(-rim, -rim, rim, rim); }
  QPointF centre(Cell cell) const { return cells.topLeft() + QPointF(cell.x + 0.5, cell.y + 0.5) * side; }
  QRectF square(Cell cell) const { return {cells.topLeft() + QPointF(cell.x, cell.y) * side, QSizeF(side, side)}; }
  std::optional<Cell> cell_at(QPointF point) const;
};

/// One cell's length in that direction.
QPointF unit_step(Direction direction);

/// A player's card is designed at this size, and scaled.
inline constexpr QSizeF kCardSize(188, 76);

/// The cards stand beside the map or above it, whichever leaves it larger.
struct BoardLayout {
  QRectF header;
  QRectF footer;
  std::array<QRectF, kPlayersMax> cards;
  FieldGeometry field;

  static BoardLayout fit(const View& view, const QRectF& area);
};

}  // namespace ludo::cassebloc
