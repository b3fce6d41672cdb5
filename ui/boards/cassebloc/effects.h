#pragma once

// What passes over the map: flames, flying bricks and pop-ups.

#include "ui/boards/cassebloc/field_painter.h"

namespace ludo::cassebloc {

/// Pop-ups stay within `bounds`.
void paint_effects(QPainter& painter, const FieldGrid& geometry, const StepAnimation& step, const QRectF& bounds);

}  // namespace ludo::cassebloc
