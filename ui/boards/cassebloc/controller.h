#pragma once

#include <QTimer>

#include "ui/boards/board.h"
#include "ui/boards/cassebloc/draft.h"
#include "ui/boards/cassebloc/layout.h"
#include "ui/boards/cassebloc/order_queue.h"
#include "ui/boards/input.h"

namespace ludo::cassebloc {

/// Turns a board's keys, clicks and buttons into orders: through a draft in turns, and at once in real time.
class Controller : public QObject {
 public:
  explicit Controller(BoardOf<CasseBloc>& board);

  void refresh();
  void give_draft();
  /// Whether what the person does now can become an order, at once or when the match is ready for it.
  bool listens() const;
  bool is_aiming() const { return aim_.has_value(); }
  const Draft& draft() const { return draft_; }
  /// The position after the drafted actions, and after the bomb that is being aimed.
  View outlook() const;
  /// The board's hint. One for the last action of a full draft, which the player has already chosen, means `end`.
  std::optional<Order> advice() const;
  /// Why the last thing asked was not done; empty if it was.
  Text refusal() const;
  BoardLayout places() const { return BoardLayout::fit(board_.view(), board_.rect(), board_.has_played()); }
  /// What the buttons leave of the footer.
  QRectF room_for_words() const;
  /// Shows what the person is about to do.
  void paint_overlays(QPainter& painter, const FieldGrid& geometry) const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const View& view() const { return draft_.position(); }
  /// The way from the seat to a cell next to it, or under it.
  std::optional<Direction> direction_of(std::optional<Cell> cell) const;
  bool can_lay(Direction direction) const;

  bool press_key(const QKeyEvent& event);
  void press_arrow(Direction direction, bool shift);
  void press_space();
  void press_enter();
  void click(const QMouseEvent& event);
  void hover(std::optional<Cell> cell);
  void toggle_aim();
  void ask(Order order);
  void walk_to(Cell goal);
  void take_back();
  void end_turn();
  void give_next_order();
  void update_controls();

  BoardOf<CasseBloc>& board_;
  QPushButton* bomb_button_;
  QPushButton* back_button_;
  QPushButton* end_button_;
  QTimer tap_timer_;  // While it runs, a key that is down is a tap and not yet a hold.
  OrderQueue queue_;
  Draft draft_;
  Text refusal_;
  std::uint32_t step_ = 0;
  std::optional<Seat> seat_;
  std::optional<Direction> aim_;  // Set while choosing where a bomb goes.
  std::optional<Cell> hovered_;
  bool shift_down_ = false;
};

}  // namespace ludo::cassebloc
