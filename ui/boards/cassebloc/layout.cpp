#include "ui/boards/cassebloc/layout.h"

#include "ui/boards/board_scale.h"

namespace ludo::cassebloc {
namespace {

constexpr double kGap = 8;
constexpr double kHeaderHeight = 36;
constexpr double kFooterHeight = 40;
constexpr double kButtonHeight = 34;
constexpr double kOneLineWidth = 820;  // What the words and the buttons need side by side.
constexpr double kCellSideMax = 96;

BoardLayout arrange(const View& view, const QRectF& area, double scale, bool has_buttons, bool cards_beside) {
  const int players = view.settings.players;
  const bool stacked = has_buttons && area.width() < kOneLineWidth * scale;
  const double footer = (kFooterHeight + (stacked ? kButtonHeight : 0)) * scale;
  const QRectF body = area.adjusted(0, kHeaderHeight * scale + kGap, 0, -footer - kGap / 2);
  const double gaps = (players - 1) * kGap;
  const auto room_for = [&](QSizeF card) {
    return cards_beside ? qMin((body.height() - gaps) / players / card.height(), body.width() * 0.3 / card.width())
                        : (body.width() - gaps) / players / card.width();
  };
  const QSizeF design = room_for(kCardSize) >= 0.92 ? kCardSize : kSmallCardSize;
  const QSizeF card =
      design * qMin(room_for(design), qBound(0.92, qMin(area.width() / 860, area.height() / 560), 1.3 * scale));
  const QSizeF taken = cards_beside ? QSizeF(card.width() + kGap, 0) : QSizeF(0, card.height() + kGap);

  // The cards and the map stay together in the middle, whatever room is left over.
  const QSizeF field = fit_field(view.state.grid, {QPointF(), body.size() - taken}, scale).frame.size();
  const QSizeF spare = (body.size() - taken - field) / 2;
  const QPointF corner = body.topLeft() + QPointF(spare.width(), spare.height());
  const double buttons_top = area.bottom() - (kButtonHeight + (stacked ? 0 : 3)) * scale;
  BoardLayout layout{.scale = scale,
                     .header = {area.topLeft(), QSizeF(area.width(), kHeaderHeight * scale)},
                     .words = {area.left() + 4, area.bottom() - footer, area.width() - 4, (kFooterHeight - 1) * scale},
                     .buttons = {area.left(), buttons_top, area.width(), kButtonHeight * scale},
                     .card_design = design,
                     .field = fit_field(view.state.grid, body.adjusted(taken.width(), taken.height(), 0, 0), scale)};
  for (int seat = 0; seat < players; ++seat) {
    const double place = seat - players / 2.0;
    const QPointF at = cards_beside ? QPointF(corner.x(), body.center().y() + place * (card.height() + kGap) + kGap / 2)
                                    : QPointF(body.center().x() + place * (card.width() + kGap) + kGap / 2, corner.y());
    layout.cards[seat] = {at, card};
  }
  return layout;
}

}  // namespace

FieldGrid fit_field(const Grid& grid, const QRectF& area, double scale) {
  const QSize count(grid.width, grid.height);
  const double full_side = qMin(kCellSideMax * scale, qMin(area.width() / grid.width, area.height() / grid.height));
  const double margin = std::round(qBound(qMin(8.0, area.width() / 50), full_side * 0.3, 18 * scale));
  return {count, area, qMin(kCellSideMax * scale, cell_side(count, area.size() - QSizeF(2, 2) * margin)), margin};
}

QPointF unit_step(Direction direction) {
  constexpr std::array<QPointF, 5> kSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};
  return kSteps[static_cast<int>(direction)];
}

BoardLayout BoardLayout::fit(const View& view, const QRectF& area, bool has_buttons) {
  const QRectF inside = area.adjusted(kGap, kGap, -kGap, -kGap);
  const BoardLayout beside = arrange(view, inside, text_scale(area.size()), has_buttons, true);
  const BoardLayout above = arrange(view, inside, text_scale(area.size()), has_buttons, false);
  return beside.field.side >= above.field.side ? beside : above;
}

}  // namespace ludo::cassebloc
