#include "ui/boards/sevens/table_layout.h"

#include <cmath>

#include "ui/boards/board_scale.h"
#include "ui/boards/sevens/card_art.h"

namespace ludo::sevens {
namespace {

/// How many times the suit changes along `hand` up to `last`.
int suit_changes(Cards hand, Card last) {
  SmallSet suits;
  for (const Card card : hand) {
    if (card <= last) suits.insert(suit_of(card));
  }
  return suits.size() - 1;
}

/// Words grow more slowly than cards.
double scale_for(QSizeF size) {
  const double growth = qMin(size.width() / 760, size.height() / 560);
  return qMax(0.8, qMin(growth, 0.45 + 0.7 * growth));
}

}  // namespace

Grid::Grid(const QRectF& area) : centre_(area.center()) {
  const double width = std::floor(qMin(area.width() / kRanks / 1.08, area.height() / kSuits / (kCardAspect + 0.08)));
  card_ = {width, width * kCardAspect};
  pitch_ = {qMin(area.width() / kRanks, width * 1.25), qMin(area.height() / kSuits, card_.height() * 1.18)};
}

QRectF Grid::place(Card card) const {
  QRectF area({}, card_);
  area.moveCenter(centre_ +
                  QPointF((rank_of(card) - kSevenRank) * pitch_.width(), (suit_of(card) - 1.5) * pitch_.height()));
  return area;
}

TableLayout::TableLayout(QSizeF size, int player_count) : players(player_count), scale(scale_for(size)) {
  const double gap = 8 * scale;
  const double width = size.width() - 2 * gap;
  const double hand_height = qMin(size.height() * 0.205, width * 0.2);
  const double bar_height = 32 * text_scale(size);
  plates = {gap, gap, width, 56 * scale};
  bar = {gap, size.height() - gap - bar_height, width, bar_height};
  hand = {gap, bar.top() - gap - hand_height, width, hand_height};
  felt = {QPointF(gap, plates.bottom() + gap), hand.topRight() - QPointF(0, gap / 2)};
  grid = Grid(felt.adjusted(gap, gap, -gap, -gap));
}

QRectF TableLayout::column(const QRectF& row, Seat seat) const {
  const double gap = 8 * scale;
  const double pitch = (row.width() + gap) / players;
  return {row.left() + seat * pitch, row.top(), pitch - gap, row.height()};
}

QRectF TableLayout::shown_hand(Seat seat) const {
  QRectF area = column(hand, seat).adjusted(6 * scale, 0, -6 * scale, 0);
  // A full hand must leave the index of every card in sight.
  const double height = qMin(area.height() * 0.9, area.width() * players * 0.11);
  area.setTop(area.center().y() - height / 2 + 6 * scale);
  area.setHeight(height);
  return area;
}

QRectF place_in_hand(const QRectF& area, Cards hand, Card card, bool raised) {
  constexpr double kSuitGap = 0.25;  // In steps.
  const double height = area.height() * 0.84;
  const double width = std::floor(height / kCardAspect);
  const double steps = hand.size() - 1 + kSuitGap * suit_changes(hand, kCards);
  const double step = qMin(width * 0.86, (area.width() - width) / qMax(steps, 1.0));
  const int lower = (hand & Cards{(std::uint64_t{1} << card) - 1}).size();
  const double left =
      area.center().x() - (steps * step + width) / 2 + (lower + kSuitGap * suit_changes(hand, card)) * step;
  return {left, raised ? area.top() + area.height() * 0.02 : area.bottom() - height, width, width * kCardAspect};
}

}  // namespace ludo::sevens
