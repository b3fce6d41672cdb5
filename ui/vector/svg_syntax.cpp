#include "ui/vector/svg_syntax.h"

#include <fmt/compile.h>

#include <QFontInfo>
#include <cmath>

namespace ludo::svg {
namespace {

constexpr std::array<std::int64_t, 6> kPowersOfTen{1, 10, 100, 1'000, 10'000, 100'000};

std::int64_t in_units(double value, int decimals) {
  // The nudge keeps a half from rounding either way with the error of a subtraction.
  return std::llround(value * static_cast<double>(kPowersOfTen[decimals]) + 1e-6);
}

void append_units(std::string& text, std::int64_t units, int decimals) {
  if (units < 0) text += '-';
  units = std::abs(units);
  const std::int64_t whole = units / kPowersOfTen[decimals];
  std::int64_t fraction = units % kPowersOfTen[decimals];
  if (whole != 0 || fraction == 0) text += fmt::format_int(whole).c_str();
  if (fraction != 0) text += '.';
  while (fraction != 0) {
    --decimals;
    text += static_cast<char>('0' + fraction / kPowersOfTen[decimals]);
    fraction %= kPowersOfTen[decimals];
  }
}

std::string point_attributes(std::string_view x, std::string_view y, QPointF point) {
  return attribute(x, point.x()) + attribute(y, point.y());
}

}  // namespace

std::string number(double value, int decimals) {
  std::string text;
  append_units(text, in_units(value, decimals), decimals);
  return text;
}

std::string attribute(std::string_view name, double value, int decimals) {
  return fmt::format(FMT_COMPILE(" {}=\"{}\""), name, number(value, decimals));
}

std::string escaped_text(QString text) {
  for (QChar& letter : text) {
    if (letter < u' ' || letter.unicode() >= 0xfffe) letter = u' ';  // XML has no way to write these.
  }
  return text.toHtmlEscaped().toStdString();
}

std::string transform_attribute(std::string_view name, const QTransform& transform) {
  if (transform.isIdentity()) return {};
  return fmt::format(FMT_COMPILE(" {}=\"matrix({} {} {} {} {} {})\""), name, number(transform.m11(), 4),
                     number(transform.m12(), 4), number(transform.m21(), 4), number(transform.m22(), 4),
                     number(transform.dx()), number(transform.dy()));
}

std::string path_after_start(const QPainterPath& path, int decimals) {
  using Point = std::array<std::int64_t, 2>;
  const QPointF origin = path.elementAt(0);
  const int count = path.elementCount();
  std::string data;
  data.reserve(static_cast<std::size_t>(count) * 12);
  Point start{};
  Point pen{};
  int controls_left = 0;
  for (int i = 1; i < count; ++i) {
    const QPainterPath::Element element = path.elementAt(i);
    const Point point{in_units(element.x - origin.x(), decimals), in_units(element.y - origin.y(), decimals)};
    if (element.isCurveTo()) controls_left = 2;
    data += element.isMoveTo() ? 'm' : element.isLineTo() ? 'l' : element.isCurveTo() ? 'c' : ' ';
    append_units(data, point[0] - pen[0], decimals);
    data += ' ';
    append_units(data, point[1] - pen[1], decimals);
    if (controls_left > 0) {
      --controls_left;
      continue;
    }
    pen = point;
    if (element.isMoveTo()) {
      start = point;
    } else if (point == start && (i + 1 == count || path.elementAt(i + 1).isMoveTo())) {
      data += 'z';
    }
  }
  return data;
}

std::string gradient_element(const QBrush& brush) {
  std::string name = "linearGradient";
  std::string geometry;
  if (brush.style() == Qt::LinearGradientPattern) {
    const auto& line = *static_cast<const QLinearGradient*>(brush.gradient());
    geometry = point_attributes("x1", "y1", line.start()) + point_attributes("x2", "y2", line.finalStop());
  } else if (brush.style() == Qt::RadialGradientPattern) {
    const auto& disc = *static_cast<const QRadialGradient*>(brush.gradient());
    name = "radialGradient";
    geometry = point_attributes("cx", "cy", disc.center()) + attribute("r", disc.radius()) +
               point_attributes("fx", "fy", disc.focalPoint());
  } else {
    return {};
  }
  const QGradient& gradient = *brush.gradient();
  std::string stops;
  for (const auto& [offset, color] : gradient.stops()) {
    stops += fmt::format(R"(<stop{} stop-color="{}"{}/>)", attribute("offset", offset, 3), color_name(color),
                         attribute("stop-opacity", color.alphaF(), 3));
  }
  constexpr std::array kSpreads{"pad", "reflect", "repeat"};
  return fmt::format(R"(<{0} gradientUnits="{1}" spreadMethod="{2}"{3}{4}>{5}</{0}>)", name,
                     gradient.coordinateMode() == QGradient::LogicalMode ? "userSpaceOnUse" : "objectBoundingBox",
                     kSpreads.at(gradient.spread()), geometry,
                     transform_attribute("gradientTransform", brush.transform()), stops);
}

std::string stroke_attributes(const QPen& pen, double scale) {
  const double width = pen.isCosmetic() ? qMax(1.0, pen.widthF()) / scale : pen.widthF();
  std::string text = attribute("stroke-width", width, 3);
  if (pen.capStyle() == Qt::RoundCap) text += R"( stroke-linecap="round")";
  if (pen.capStyle() == Qt::SquareCap) text += R"( stroke-linecap="square")";
  if (pen.joinStyle() == Qt::RoundJoin) text += R"( stroke-linejoin="round")";
  if (pen.joinStyle() == Qt::BevelJoin) text += R"( stroke-linejoin="bevel")";
  if (pen.style() == Qt::SolidLine) return text;
  text += R"( stroke-dasharray=")";
  for (const double length : pen.dashPattern()) text += number(length * width) + ' ';
  text.back() = '"';
  return text + attribute("stroke-dashoffset", pen.dashOffset() * width);
}

std::string font_attributes(const QFont& font) {
  std::string text = attribute("font-size", font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize());
  if (font.bold()) text += R"( font-weight="bold")";
  if (font.italic()) text += R"( font-style="italic")";
  return text;
}

std::string color_name(const QColor& color) {
  return fmt::format(FMT_COMPILE("#{:06x}"), color.rgb() & RGB_MASK);
}

}  // namespace ludo::svg
