#include "ui/boards/zelfa/layout.h"

#include "ui/boards/board_scale.h"

namespace ludo::zelfa {

BoardLayout BoardLayout::fit(const Map& map, QSizeF size, bool has_buttons) {
  const double scale = qBound(0.9, qMin(size.width() / 920, size.height() / 600), 3.2);
  const double gap = 7 * scale;
  const double line = 30 * scale;
  const QRectF whole = QRectF(QPointF(), size).adjusted(gap, gap, -gap, -gap);

  BoardLayout wide{.scale = scale};
  wide.strip = {whole.right() - 176 * scale, whole.top(), 176 * scale, 112 * scale};
  wide.column = {wide.strip.bottomLeft() + QPointF(0, gap / 2), whole.bottomRight()};
  wide.field = {whole.topLeft(), QPointF(wide.strip.left() - gap, size.height() - line)};
  wide.line = {whole.left() + 2, wide.field.bottom(), wide.field.width() - 2, line};

  BoardLayout tall{.scale = scale, .beside = false};
  const double foot = has_buttons ? 66 * text_scale(size) : 30 * scale;
  tall.strip = {whole.topLeft(), QSizeF(whole.width(), 48 * scale)};
  tall.column = {whole.left(), whole.bottom() - foot, whole.width(), foot};
  tall.line = {whole.left() + 2, tall.column.top() - line - 2, whole.width() - 4, line};
  tall.field = {tall.strip.bottomLeft() + QPointF(0, gap / 2), QPointF(whole.right(), tall.line.top())};
  // The cards are worth a little of the field.
  return tall.grid(map).side > 1.1 * wide.grid(map).side ? tall : wide;
}

FieldGrid BoardLayout::grid(const Map& map, double side_min, Cell focus) const {
  const QSize count(map.width, map.height);
  const double margin = std::round(15 * scale);
  return {count, field, qMax(side_min, cell_side(count, field.size() - QSizeF(2, 2) * margin)), margin, focus};
}

}  // namespace ludo::zelfa
