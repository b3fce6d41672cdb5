#pragma once

#include <QRectF>

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

/// The 4 x 13 places, as large as fits in an area.
class Grid {
 public:
  explicit Grid(const QRectF& area = {});
  QRectF place(Card card) const;

 private:
  QPointF centre_;
  QSizeF card_;
  QSizeF pitch_;
};

/// From the top: the players' plates, the felt, the hand or hands, and a bar for messages and buttons.
struct TableLayout {
  TableLayout(QSizeF size, int player_count);

  QRectF plate(Seat seat) const { return column(plates, seat); }
  /// Where a seat's cards lie when every hand is shown.
  QRectF shown_hand(Seat seat) const;
  QRectF column(const QRectF& row, Seat seat) const;

  int players;
  double scale;  // 1 in a small window.
  QRectF plates;
  QRectF felt;
  QRectF hand;
  QRectF bar;
  Grid grid;
};

/// Where `card` of `hand` lies in `area`: sorted, overlapping if need be, with a gap between suits.
QRectF place_in_hand(const QRectF& area, Cards hand, Card card, bool raised);

}  // namespace ludo::sevens
