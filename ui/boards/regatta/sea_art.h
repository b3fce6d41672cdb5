#pragma once

// The things on the sea that stay where they are.

#include <QPainter>

#include "ui/boards/regatta/camera.h"

namespace ludo::regatta {

void draw_arrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width);

void draw_water(QPainter& painter, const Camera& camera);

/// The streams and reefs that the view knows.
void draw_features(QPainter& painter, const Camera& camera, const View& view);

/// The camera moved by less than a device pixel, so that pictures of the sea serve again wherever it scrolls to.
Camera on_whole_pixels(const QPainter& painter, Camera camera);

/// The water and its features, in tiles that are kept for as long as the scale stays. The camera is on whole pixels.
void draw_sea_in_tiles(QPainter& painter, const Camera& camera, const View& view);

/// The checkpoints, joined in order, for a ship that has taken `taken` of them.
void draw_checkpoints(QPainter& painter, const Camera& camera, const Course& course, int taken);
QColor checkpoint_color(int index, int taken);
QColor stream_color();

}  // namespace ludo::regatta
