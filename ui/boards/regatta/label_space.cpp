#include "ui/boards/regatta/label_space.h"

#include <algorithm>

namespace ludo::regatta {

std::optional<QRectF> LabelSpace::claim(QSizeF size, std::span<const QPointF> centres) {
  QRectF area({}, size);
  for (const QPointF centre : centres) {
    area.moveCenter(centre);
    const auto covers = [&](const QRectF& other) { return other.intersects(area); };
    if (screen_.contains(area) && std::ranges::none_of(taken_, covers)) return taken_.emplace_back(area);
  }
  return std::nullopt;
}

std::optional<QRectF> LabelSpace::claim_near(QSizeF size, QPointF at, double gap) {
  const double half = size.width() / 2 + 1;
  std::vector<QPointF> centres;
  for (int row = 0; row < 16; ++row) {
    for (const double shift : {0.0, half, -half}) {
      const double x = qMax(screen_.left() + half, qMin(at.x() + shift, screen_.right() - half));
      for (const int side : {-1, 1}) centres.emplace_back(x, at.y() + side * (gap + row * 8));
    }
  }
  return claim(size, centres);
}

}  // namespace ludo::regatta
