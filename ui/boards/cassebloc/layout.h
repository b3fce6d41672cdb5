#pragma once

#include "core/games/cassebloc/cassebloc.h"
#include "ui/boards/cell_grid.h"

namespace ludo::cassebloc {

using FieldGrid = CellGrid<Cell>;

/// With a margin for the arrows of open edges.
FieldGrid fit_field(const Grid& grid, const QRectF& area);

/// One cell's length in that direction.
QPointF unit_step(Direction direction);

/// A player's card is designed at this size, and scaled.
inline constexpr QSizeF kCardSize(188, 76);

/// The cards stand beside the map or above it, whichever leaves it larger.
struct BoardLayout {
  QRectF header;
  QRectF footer;
  std::array<QRectF, kPlayersMax> cards;
  FieldGrid field;

  static BoardLayout fit(const View& view, const QRectF& area);
};

}  // namespace ludo::cassebloc
