#pragma once

#include <QPainter>

#include "core/games/galax/view.h"

namespace ludo::galax {

/// Each empire's stars, factories and ships over the years of a finished game.
void draw_graphs(QPainter& painter, const QRectF& area, const View& view);

}  // namespace ludo::galax
