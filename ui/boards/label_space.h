#pragma once

#include <QRectF>
#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace ludo {

/// Shares an area out among one frame's labels. The first to ask are served first, and the last may get nothing.
class LabelSpace {
 public:
  explicit LabelSpace(const QRectF& area) : area_(area) {}

  const QRectF& area() const { return area_; }
  void reserve(const QRectF& place) { taken_.push_back(place); }
  void give_back(const QRectF& place) { std::erase(taken_, place); }

  /// Takes the first place of that size around one of `centres` that is a pixel clear of the edges and of all that is
  /// taken. It starts on a whole pixel, which keeps the label sharp.
  std::optional<QRectF> claim(QSizeF size, std::span<const QPointF> centres) {
    for (const QPointF centre : centres) {
      const QRectF place((centre - QPointF(size.width(), size.height()) / 2).toPoint(), size);
      const QRectF apart = place.adjusted(-1, -1, 1, 1);
      const auto touches = [&](const QRectF& other) { return apart.intersects(other); };
      if (area_.contains(apart) && std::ranges::none_of(taken_, touches)) return taken_.emplace_back(place);
    }
    return std::nullopt;
  }

 private:
  QRectF area_;
  std::vector<QRectF> taken_;
};

}  // namespace ludo
