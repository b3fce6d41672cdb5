#pragma once

#include <QWidget>
#include <cmath>

namespace ludo {

/// How much larger than usual a board of that size draws its texts and panels: 1 up to a full HD screen. It goes by
/// quarters, so that resizing a window does not restyle its controls at every pixel.
inline double text_scale(QSizeF board) {
  return qBound(1.0, std::floor(4 * qMin(board.width() / 1300, board.height() / 820)) / 4, 3.0);
}

/// Gives the board's buttons, lists and labels letters of that scale.
inline void scale_controls(QWidget& board, double scale) {
  QString sheet;
  if (scale > 1) {
    sheet = QString("* { font-size: %1px; } QPushButton { padding: %2px %1px; }")
                .arg(qRound(13 * scale))
                .arg(qRound(7 * scale));
  }
  if (sheet != board.styleSheet()) board.setStyleSheet(sheet);
}

}  // namespace ludo
