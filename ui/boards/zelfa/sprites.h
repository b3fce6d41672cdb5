#pragma once

#include "core/games/zelfa/state.h"
#include "ui/widgets/drawing.h"

namespace ludo::zelfa {

QColor team_color(int team);

/// Round for team A and square for team B.
QPainterPath team_shape(int team, const QRectF& area);

/// A character's bust on its team's shape, in a square.
void draw_portrait(QPainter& painter, const QRectF& area, int team, Class role);

/// Clockwise from north.
inline double degrees_of(Facing facing) {
  return 90.0 * static_cast<int>(facing);
}

/// An arrowhead at the edge of a cell.
void draw_facing_arrow(QPainter& painter, const QRectF& cell, double degrees, const QColor& color);

void draw_hp_bar(QPainter& painter, const QRectF& area, double share);

/// `variant` picks the outline and the moss.
void draw_rock(QPainter& painter, const QRectF& cell, int variant);

}  // namespace ludo::zelfa
