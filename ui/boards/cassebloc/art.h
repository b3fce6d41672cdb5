#pragma once

// The tiles, pieces and icons. Each fills the square that it is given.

#include <QPainter>

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

QColor floor_color();
QColor wall_color();
QColor brick_color();
/// From 0, the outer edge of a flame, to 2, its core.
QColor flame_color(int layer);

void draw_tile(QPainter& painter, const QRectF& square, Tile tile);
/// Over a cell that the coming bomb phase will cover.
void draw_due_stripes(QPainter& painter, const QRectF& square, Tile tile);
/// For a player who stands in a coming blast.
void draw_warning_sign(QPainter& painter, const QRectF& square, bool due);

/// `gaze` is a unit step or nothing.
void draw_player(QPainter& painter, const QRectF& square, Seat seat, QPointF gaze = {});
/// A fuse of 0 is left blank.
void draw_bomb(QPainter& painter, const QRectF& square, Seat owner, int fuse, bool due = false);
void draw_item_icon(QPainter& painter, const QRectF& square, Item item);
void draw_crown(QPainter& painter, const QRectF& square);
void draw_arrowhead(QPainter& painter, const QRectF& square, QPointF towards, const QColor& color);

}  // namespace ludo::cassebloc
