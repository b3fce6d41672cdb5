#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "core/games/galax/view.h"

namespace ludo::galax {

/// The year, the viewer's production and a plate for each empire: in one row, or in two on a narrow board.
class MapHeader {
  Q_DECLARE_TR_FUNCTIONS(ludo::galax::MapHeader)

 public:
  /// `unit` is 1 on a laptop.
  MapHeader(const View& view, double width, double unit);

  double height() const { return (stacked_ ? 64 : 42) * unit_; }
  /// `stars` are as the animation has them.
  void paint(QPainter& painter, const std::vector<StarView>& stars, const std::vector<std::string>& seat_names) const;

 private:
  const View& view_;
  double width_;  // In units.
  double unit_;
  bool stacked_;
};

}  // namespace ludo::galax
