#pragma once

#include "ui/boards/zelfa/field_painter.h"

namespace ludo::zelfa {

/// The panels stand beside the field, or above and below it, whichever leaves it larger.
struct BoardLayout {
  double scale = 1;
  bool beside = true;
  QRectF strip;  // The round and its order.
  QRectF field;
  QRectF column;  // The cards and the buttons.
  QRectF line;

  static BoardLayout fit(const Map& map, QSizeF size, bool has_buttons);
  /// The whole map, or with a `side_min` the part around `focus`, with a margin for its coordinates.
  FieldGrid grid(const Map& map, double side_min = 0, Cell focus = {}) const;
};

}  // namespace ludo::zelfa
