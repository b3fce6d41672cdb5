#pragma once

// The outlines, pens and measures from which the boards' art is made.

#include <QFontMetricsF>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

inline double text_width(const QString& text, double pixels, bool bold = true) {
  return QFontMetricsF(font_of_size(pixels, bold)).horizontalAdvance(text);
}

inline QPen round_pen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
  return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

inline QPainterPath oval_path(QPointF centre, double across, double down) {
  QPainterPath path;
  path.addEllipse(centre, across, down);
  return path;
}

inline QPainterPath disc_path(QPointF centre, double radius) {
  return oval_path(centre, radius, radius);
}

inline QPainterPath rounded_path(const QRectF& area, double radius) {
  QPainterPath path;
  path.addRoundedRect(area, radius, radius);
  return path;
}

inline QPainterPath line_path(const QPolygonF& points) {
  QPainterPath path;
  path.addPolygon(points);
  return path;
}

inline QPainterPath polygon_path(const QPolygonF& corners) {
  QPainterPath path = line_path(corners);
  path.closeSubpath();
  return path;
}

/// While it lasts, the painter draws with the origin in the middle of `area`, which is `units` wide and high.
class Sketch {
 public:
  Sketch(QPainter& painter, const QRectF& area, double units = 100) : painter_(painter) {
    painter.save();
    painter.translate(area.center());
    painter.scale(area.width() / units, area.height() / units);
  }
  Sketch(const Sketch&) = delete;
  ~Sketch() { painter_.restore(); }

  void shape(const QPainterPath& path, const QBrush& brush, const QPen& pen = Qt::NoPen) const {
    painter_.setPen(pen);
    painter_.setBrush(brush);
    painter_.drawPath(path);
  }
  void box(const QRectF& area, double radius, const QBrush& brush, const QPen& pen = Qt::NoPen) const {
    shape(rounded_path(area, radius), brush, pen);
  }
  void oval(QPointF centre, double across, double down, const QBrush& brush, const QPen& pen = Qt::NoPen) const {
    shape(oval_path(centre, across, down), brush, pen);
  }
  void line(const QPainterPath& path, const QPen& pen) const { painter_.strokePath(path, pen); }
  void clip(const QRectF& area) const { painter_.setClipRect(area, Qt::IntersectClip); }

 private:
  QPainter& painter_;
};

}  // namespace ludo
