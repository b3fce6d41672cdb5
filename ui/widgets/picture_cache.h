#pragma once

// Qt copies pixels many times faster than it fills curves, so art that stays the same between frames is drawn once.
// A key names all that the art depends on, apart from its size, the screen's resolution and the theme.

#include <QPainter>
#include <functional>

namespace ludo {

using Artist = std::function<void(QPainter&)>;

/// What `draw` paints on a transparent picture of that many pixels.
QImage cached_picture(const QString& key, QSize pixels, const Artist& draw);

/// Shows what `draw` would paint with `painter`, to a quarter of a device pixel. The art must stay within `bounds` and
/// move with them. A vector device gets the curves themselves.
void draw_cached(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw);

bool paints_pixels(const QPainter& painter);

}  // namespace ludo
