#include "ui/boards/cassebloc/layout.h"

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
  const QSizeF field = fit_field(view.state.grid, {QPointF(), body.size() - taken}).frame.size();
  const QSizeF spare = (body.size() - taken - field) / 2;
  const QPointF corner = body.topLeft() + QPointF(spare.width(), spare.height());
  BoardLayout layout{.header = {area.topLeft(), QSizeF(area.width(), kHeaderHeight)},
                     .footer = {area.left(), area.bottom() - kFooterHeight, area.width(), kFooterHeight},
                     .field = fit_field(view.state.grid, body.adjusted(taken.width(), taken.height(), 0, 0))};
  for (int seat = 0; seat < players; ++seat) {
    const double place = seat - players / 2.0;
    const QPointF at = cards_beside ? QPointF(corner.x(), body.center().y() + place * (card.height() + kGap) + kGap / 2)
                                    : QPointF(body.center().x() + place * (card.width() + kGap) + kGap / 2, corner.y());
    layout.cards[seat] = {at, card};
  }
  return layout;
}

}  // namespace

FieldGrid fit_field(const Grid& grid, const QRectF& area) {
  const QSize count(grid.width, grid.height);
  const double full_side = qMin(kCellSideMax, qMin(area.width() / grid.width, area.height() / grid.height));
  const double margin = std::round(qBound(qMin(8.0, area.width() / 50), full_side * 0.3, 18.0));
  return {count, area, qMin(kCellSideMax, cell_side(count, area.size() - QSizeF(2, 2) * margin)), margin};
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
