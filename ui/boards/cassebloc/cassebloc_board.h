#pragma once

#include <QPushButton>
#include <QTimer>

#include "ui/boards/board.h"
#include "ui/boards/cassebloc/layout.h"
#include "ui/boards/cassebloc/pilot.h"
#include "ui/boards/cassebloc/timeline.h"

namespace ludo::cassebloc {

class CasseBlocBoard final : public BoardOf<CasseBloc> {
 public:
  explicit CasseBlocBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  BoardLayout places() const { return BoardLayout::fit(view(), rect()); }

 protected:
  int animation_ms() const override;
  void refresh() override;

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  /// The line under the map.
  struct Prompt {
    Text words;
    bool alarming = false;
  };

  Timeline plan_timeline() const;
  /// Whether what the person does now can become an order, at once or when the table is ready.
  bool listens() const;
  /// The way from the seat to a cell next to it, or under it.
  std::optional<Direction> direction_of(std::optional<Cell> cell) const;
  bool can_lay(Direction direction) const;
  std::optional<Order> hinted() const;
  Prompt prompt() const;

  void press_arrow(Direction direction, bool shift);
  void press_space();
  void toggle_aim();
  void ask(Order order);
  void give_next_order();
  void update_controls();
  void paint_guides(QPainter& painter, const FieldGeometry& geometry) const;

  QPushButton* bomb_button_;
  QPushButton* end_button_;
  QTimer tap_timer_;  // While it runs, a key that is down is a tap and not yet a hold.
  Pilot pilot_;
  Timeline timeline_;
  Timeline previous_timeline_;
  std::optional<std::uint32_t> step_;
  std::optional<Seat> seat_;
  std::optional<Direction> aim_;  // Set while choosing where a bomb goes.
  std::optional<Cell> hovered_;
  std::optional<Item> last_item_;
  bool shift_down_ = false;
  bool played_ = false;  // It has accepted orders, so it is not in a viewer, whose own keys it must leave alone.
};

}  // namespace ludo::cassebloc
