#pragma once

#include "ui/boards/galax/order_panel.h"

namespace ludo::galax {

/// Turns keys and clicks on the map into the two ends of a fleet, for the order panel.
class Controller : public QObject {
 public:
  Controller(BoardOf<Galax>& board, OrderPanel& panel);

  void begin_year(bool same_seat);

  /// The star that is being looked at.
  std::optional<StarId> cursor() const { return cursor_; }
  /// The star from which a fleet is about to leave, and the point to which the mouse has dragged it.
  std::optional<StarId> origin() const { return origin_; }
  std::optional<QPointF> dragged_to() const { return dragged_to_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const View& view() const { return board_.view(); }
  void use_mouse(const QMouseEvent& event);
  bool press_key(const QKeyEvent& event);
  void pick(StarId star);
  void move_cursor(QPoint direction);

  BoardOf<Galax>& board_;
  OrderPanel& panel_;
  std::optional<StarId> cursor_;
  std::optional<StarId> origin_;
  std::optional<QPointF> dragged_to_;
};

}  // namespace ludo::galax
