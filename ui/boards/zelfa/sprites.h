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

/// An arrowhead just inside the edge of a cell.
void draw_facing_arrow(QPainter& painter, const QRectF& cell, double degrees, const QColor& color);

/// A character's number, as the list of moves gives it, on a small disc.
void draw_id(QPainter& painter, QPointF top_left, double pixels, int id);

QColor hp_color(double share);
void draw_hp_bar(QPainter& painter, const QRectF& area, double share);

/// `variant` picks the outline and the moss.
void draw_rock(QPainter& painter, const QRectF& cell, int variant);

}  // namespace ludo::zelfa
