#include "ui/boards/cassebloc/layout.h"

#include <cmath>

namespace ludo::cassebloc {
namespace {

constexpr double kGap = 8;
constexpr double kHeaderHeight = 36;
constexpr double kFooterHeight = 40;
constexpr double kCellSideMax = 96;

BoardLayout arrange(const View& view, const QRectF& area, bool cards_beside) {
  const int players = view.settings.players;
  const QRectF body = area.adjusted(0, kHeaderHeight + kGap, 0, -kFooterHeight - kGap);
  const double gaps = (players - 1) * kGap;
  const double room =
      cards_beside ? qMin((body.height() - gaps) / players / kCardSize.height(), body.width() * 0.3 / kCardSize.width())
                   : (body.width() - gaps) / players / kCardSize.width();
  const QSizeF card = kCardSize * qMin(room, qBound(0.92, qMin(area.width() / 860, area.height() / 560), 1.4));
  const QSizeF taken = cards_beside ? QSizeF(card.width() + kGap, 0) : QSizeF(0, card.height() + kGap);

  // The cards and the map stay together in the middle, whatever room is left over.
  const QSizeF field = FieldGeometry::fit(view.state.grid, {QPointF(), body.size() - taken}).frame().size();
  const QSizeF spare = (body.size() - taken - field) / 2;
  const QPointF corner = body.topLeft() + QPointF(spare.width(), spare.height());
  BoardLayout layout{.header = {area.topLeft(), QSizeF(area.width(), kHeaderHeight)},
                     .footer = {area.left(), area.bottom() - kFooterHeight, area.width(), kFooterHeight},
                     .field = FieldGeometry::fit(view.state.grid, body.adjusted(taken.width(), taken.height(), 0, 0))};
  for (int seat = 0; seat < players; ++seat) {
    const double place = seat - players / 2.0;
    const QPointF at = cards_beside ? QPointF(corner.x(), body.center().y() + place * (card.height() + kGap) + kGap / 2)
                                    : QPointF(body.center().x() + place * (card.width() + kGap) + kGap / 2, corner.y());
    layout.cards[seat] = {at, card};
  }
  return layout;
}

}  // namespace

FieldGeometry FieldGeometry::fit(const Grid& grid, const QRectF& area) {
  const auto side_within = [&](double rim) {
    return qBound(0.5, qMin((area.width() - 2 * rim) / grid.width, (area.height() - 2 * rim) / grid.height),
                  kCellSideMax);
  };
  const double rim = std::round(qBound(qMin(8.0, area.width() / 50), side_within(0) * 0.3, 18.0));
  // Whole pixels keep the tiles crisp, where that does not cost much of the room.
  const double side = side_within(rim) >= 8 ? std::floor(side_within(rim)) : side_within(rim);
  const QSizeF size(side * grid.width, side * grid.height);
  const QPointF corner = (area.center() - QPointF(size.width(), size.height()) / 2).toPoint();
  return {{corner, size}, side, rim};
}

std::optional<Cell> FieldGeometry::cell_at(QPointF point) const {
  if (!cells.adjusted(0, 0, -0.01, -0.01).contains(point)) return std::nullopt;
  const QPointF place = (point - cells.topLeft()) / side;
  return Cell{static_cast<std::uint8_t>(place.x()), static_cast<std::uint8_t>(place.y())};
}

QPointF unit_step(Direction direction) {
  constexpr std::array<QPointF, 5> kSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};
  return kSteps[static_cast<int>(direction)];
}

BoardLayout BoardLayout::fit(const View& view, const QRectF& area) {
  const QRectF inside = area.adjusted(kGap, kGap, -kGap, -kGap);
  const BoardLayout beside = arrange(view, inside, true);
  const BoardLayout above = arrange(view, inside, false);
  return beside.field.side >= above.field.side ? beside : above;
}

}  // namespace ludo::cassebloc
