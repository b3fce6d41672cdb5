#pragma once

#include <QSizeF>
#include <cmath>

namespace ludo {

/// How much larger than usual a board of that size draws its texts and panels: 1 up to a full HD screen. Board gives
/// its controls this scale. It goes by quarters, so that resizing a window does not restyle its controls at every
/// pixel.
inline double text_scale(QSizeF board) {
  return qBound(1.0, std::floor(4 * qMin(board.width() / 1300, board.height() / 820)) / 4, 3.0);
}

}  // namespace ludo
