#pragma once

#include <QRectF>
#include <optional>
#include <span>
#include <vector>

namespace ludo::regatta {

/// Shares the screen out among one frame's labels. The first to ask are served first, and the last may get nothing.
class LabelSpace {
 public:
  explicit LabelSpace(const QRectF& screen) : screen_(screen.adjusted(3, 3, -3, -3)) {}

  void reserve(const QRectF& area) { taken_.push_back(area); }
  /// The first of those `centres` where a label is wholly on the screen and covers nothing.
  std::optional<QRectF> claim(QSizeF size, std::span<const QPointF> centres);
  /// The nearest free place at least `gap` above or below a point.
  std::optional<QRectF> claim_near(QSizeF size, QPointF at, double gap);

 private:
  QRectF screen_;
  std::vector<QRectF> taken_;
};

}  // namespace ludo::regatta
