#pragma once

#include <QTimer>

#include "ui/boards/board.h"
#include "ui/boards/cassebloc/layout.h"
#include "ui/boards/cassebloc/order_queue.h"
#include "ui/boards/input.h"

namespace ludo::cassebloc {

/// Turns a board's keys, clicks and buttons into orders.
class Controller : public QObject {
 public:
  explicit Controller(BoardOf<CasseBloc>& board);

  void refresh();
  /// Whether what the person does now can become an order, at once or when the match is ready for it.
  bool listens() const;
  /// Whether the board has ever taken orders. In a viewer it has not, and must leave the viewer's keys alone.
  bool has_played() const { return played_; }
  bool is_aiming() const { return aim_.has_value(); }
  const OrderQueue& queue() const { return queue_; }
  /// What the buttons leave of the footer.
  QRectF room_for_words() const;
  /// Shows what the person is about to do.
  void paint_overlays(QPainter& painter, const FieldGrid& geometry) const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const View& view() const { return board_.view(); }
  BoardLayout places() const { return BoardLayout::fit(view(), board_.rect()); }
  /// The way from the seat to a cell next to it, or under it.
  std::optional<Direction> direction_of(std::optional<Cell> cell) const;
  bool can_lay(Direction direction) const;

  bool press_key(const QKeyEvent& event);
  void press_arrow(Direction direction, bool shift);
  void press_space();
  void click(const QMouseEvent& event);
  void hover(std::optional<Cell> cell);
  void toggle_aim();
  void ask(Order order);
  void give_next_order();
  void update_controls();

  BoardOf<CasseBloc>& board_;
  QPushButton* bomb_button_;
  QPushButton* end_button_;
  QTimer tap_timer_;  // While it runs, a key that is down is a tap and not yet a hold.
  OrderQueue queue_;
  std::optional<Seat> seat_;
  std::optional<Direction> aim_;  // Set while choosing where a bomb goes.
  std::optional<Cell> hovered_;
  bool shift_down_ = false;
  bool played_ = false;
};

}  // namespace ludo::cassebloc
