#pragma once

// The things on the sea that stay where they are.

#include <QPainter>

#include "qtclient/boards/regatta/chart.h"

namespace ludo::regatta {

QPen round_pen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
QPainterPath disc_path(QPointF centre, double radius);
QPainterPath line_path(const QPolygonF& points);
void draw_arrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width);

/// The water, and the streams and reefs that the view knows.
void draw_waters(QPainter& painter, const Camera& camera, const View& view);

/// The checkpoints, numbered and joined in order, for a ship that has taken `taken` of them.
void draw_checkpoints(QPainter& painter, const Camera& camera, const Course& course, int taken, double label_pixels);

}  // namespace ludo::regatta
