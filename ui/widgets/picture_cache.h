#pragma once

// Qt copies pixels many times faster than it fills curves, so art that stays the same between frames is drawn once.
// A key names all that the art depends on, apart from its size, the screen's resolution and the theme.

#include "ui/vector/vector_recorder.h"

namespace ludo {

/// Shows what `draw` would paint with `painter`, to a quarter of a device pixel. The art must stay within `bounds` and
/// move with them. A VectorRecorder gets the curves themselves.
void draw_cached(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw);

/// As draw_cached(), for art that changes too often to be worth a picture. Only a VectorRecorder, which goes through a
/// whole match several times, gains by it.
void draw_recurring(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw);

/// Stretches over `area` what `draw` paints on a transparent picture of that many pixels. For art that stands in so
/// many places that one picture must serve them all. A VectorRecorder gets the curves here too.
void draw_stretched(QPainter& painter, const QString& key, const QRectF& area, QSize pixels, const Artist& draw);

}  // namespace ludo
