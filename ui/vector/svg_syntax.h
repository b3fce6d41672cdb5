#pragma once

// How Qt's drawing values are spelled in SVG. An attribute comes with the space before it.

#include <QPainter>
#include <QPainterPath>
#include <string>

namespace ludo::svg {

/// Rounded to that many decimals, without zeros at the end.
std::string number(double value, int decimals = 2);
std::string attribute(std::string_view name, double value, int decimals = 2);
std::string escaped_text(QString text);

std::string transform_attribute(std::string_view name, const QTransform& transform);

/// The path's data after its first "M". It is relative, and so the same wherever the path stands.
std::string path_after_start(const QPainterPath& path, int decimals);

/// A `<linearGradient>` or a `<radialGradient>`; empty for any other brush.
std::string gradient_element(const QBrush& brush);

/// All of a stroke but its colour. `scale` is the painter's, which a cosmetic pen must undo.
std::string stroke_attributes(const QPen& pen, double scale);

std::string font_attributes(const QFont& font);

/// `#rrggbb`, without the alpha.
std::string color_name(const QColor& color);

}  // namespace ludo::svg
