#pragma once

#include "core/games/cassebloc/cassebloc.h"
#include "ui/boards/cell_grid.h"

namespace ludo::cassebloc {

using FieldGrid = CellGrid<Cell>;

/// With a margin for the arrows of open edges.
FieldGrid fit_field(const Grid& grid, const QRectF& area, double scale = 1);

/// One cell's length in that direction.
QPointF unit_step(Direction direction);

/// A player's card is designed at one of these sizes, and scaled. The small one has no captions.
inline constexpr QSizeF kCardSize(188, 76);
inline constexpr QSizeF kSmallCardSize(150, 56);

/// The cards stand beside the map or above it, whichever leaves it larger.
struct BoardLayout {
  double scale = 1;
  QRectF header;
  QRectF words;
  QRectF buttons;  // Under the words on a narrow board, and otherwise on the same line.
  QSizeF card_design;
  std::array<QRectF, kPlayersMax> cards;
  FieldGrid field;

  static BoardLayout fit(const View& view, const QRectF& area, bool has_buttons);
};

}  // namespace ludo::cassebloc
