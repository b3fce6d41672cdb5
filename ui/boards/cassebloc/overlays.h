#pragma once

// Marks on the map that show a seat what it could do.

#include "ui/boards/cassebloc/layout.h"

class QPainter;

namespace ludo::cassebloc {

/// An outline on each cell within the actions left, and the way to the cell under the mouse.
void paint_reach(QPainter& painter, const FieldGrid& geometry, const View& view, std::optional<Cell> hovered);

/// What a bomb laid in that direction would cover, with the bombs that it would set off. Nothing if it cannot be laid.
void paint_blast_preview(QPainter& painter, const FieldGrid& geometry, const View& view, Direction direction,
                         double opacity);

/// Points out the cell that an action is aimed at.
void paint_action_mark(QPainter& painter, const FieldGrid& geometry, const View& view, Order order,
                       const QColor& color);

/// The way that the drafted `orders` take the seat from where `view` has it.
void paint_footsteps(QPainter& painter, const FieldGrid& geometry, View view, std::span<const Order> orders);

/// A word beside the view's seat, where it hides no bomb.
void paint_outcry(QPainter& painter, const FieldGrid& geometry, const View& view, const QString& word);

}  // namespace ludo::cassebloc
