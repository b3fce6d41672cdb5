#include <QKeyEvent>

#include "core/serialize/byte_archive.h"
#include "ui/boards/cassebloc/cassebloc_board.h"

namespace ludo::cassebloc {
namespace {

constexpr std::array kAims{Direction::here, Direction::right, Direction::down, Direction::left, Direction::up};

std::optional<Direction> arrow_of(int key) {
  if (key == Qt::Key_Up) return Direction::up;
  if (key == Qt::Key_Down) return Direction::down;
  if (key == Qt::Key_Left) return Direction::left;
  if (key == Qt::Key_Right) return Direction::right;
  return std::nullopt;
}

}  // namespace

bool CasseBlocBoard::listens() const {
  if (!played_ || !has_scene() || !view().seat) return false;
  const State& state = view().state;
  if (state.over || !state.players[*view().seat].alive()) return false;
  return view().settings.realtime ? accepts_orders() : state.turn == view().seat;
}

std::optional<Direction> CasseBlocBoard::direction_of(std::optional<Cell> cell) const {
  const State& state = view().state;
  for (const Direction direction : kAims) {
    if (state.grid.next(state.players[*view().seat].cell, direction) == cell) return direction;
  }
  return std::nullopt;
}

bool CasseBlocBoard::can_lay(Direction direction) const {
  return hindrance(view().settings, view().state, *view().seat, Order::of(Verb::bomb, direction)) == Hindrance::none;
}

void CasseBlocBoard::ask(Order order) {
  if (!listens()) return;
  aim_.reset();
  pilot_.ask(order);
  give_next_order();
}

void CasseBlocBoard::give_next_order() {
  if (!listens()) return;
  const std::optional<Order> order = accepts_orders() ? pilot_.next(view(), !tap_timer_.isActive()) : std::nullopt;
  update_controls();
  if (order) give_order(encode(*order));
}

void CasseBlocBoard::toggle_aim() {
  if (!listens()) return;
  const auto first = std::ranges::find_if(kAims, [&](Direction direction) { return can_lay(direction); });
  if (aim_) {
    aim_.reset();
  } else if (first != kAims.end()) {
    aim_ = *first;
  } else {
    ask(Order::of(Verb::bomb, pilot_.facing()));  // To be told why not.
  }
  update_controls();
}

void CasseBlocBoard::press_arrow(Direction direction, bool shift) {
  if (shift) {
    ask(Order::of(Verb::bomb, direction));
  } else if (aim_) {
    aim_ = direction;
    update_controls();
  } else {
    if (view().settings.realtime) {
      pilot_.hold(direction);
      tap_timer_.start();
    }
    ask(Order::of(Verb::move, direction));
  }
}

void CasseBlocBoard::press_space() {
  const std::optional<Order> deadly = pilot_.deadly();
  if (aim_) {
    ask(Order::of(Verb::bomb, *aim_));
  } else if (deadly && deadly->verb() == Verb::bomb) {
    ask(*deadly);
  } else if (view().settings.realtime) {
    ask(Order::of(Verb::bomb, view().settings.own_cell ? Direction::here : pilot_.facing()));
  } else {
    toggle_aim();
  }
}

void CasseBlocBoard::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const std::optional<Direction> arrow = arrow_of(key);
  const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
  const bool cancel = key == Qt::Key_Escape && (aim_ || pilot_.deadly());
  if (key == Qt::Key_Shift) shift_down_ = true;
  update();
  const bool ours = arrow || enter || cancel || key == Qt::Key_Space;
  if (!played_ || !ours || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
    event->ignore();
    return;
  }
  // The keyboard's own repeat is too quick for a tick, and would answer a warning before it is read.
  if (event->isAutoRepeat() || !listens()) return;
  hovered_.reset();
  if (arrow) {
    press_arrow(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
  } else if (cancel) {
    aim_.reset();
    pilot_.stop();
    update_controls();
  } else if (!enter || aim_) {
    press_space();
  } else if (!view().settings.realtime) {
    ask(Order::of(Verb::end));
  }
}

void CasseBlocBoard::keyReleaseEvent(QKeyEvent* event) {
  event->ignore();
  if (event->isAutoRepeat()) return;
  if (event->key() == Qt::Key_Shift) shift_down_ = false;
  if (const std::optional<Direction> arrow = arrow_of(event->key())) pilot_.release(*arrow);
  update();
}

void CasseBlocBoard::focusOutEvent(QFocusEvent* /*event*/) {
  shift_down_ = false;
  pilot_.stop();  // The release of a held key would go elsewhere.
  if (has_scene()) update_controls();
}

void CasseBlocBoard::mousePressEvent(QMouseEvent* event) {
  const std::optional<Cell> cell = listens() ? places().field.cell_at(event->position()) : std::nullopt;
  if (!cell) return;
  const std::optional<Direction> direction = direction_of(cell);
  if (aim_ || event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
    aim_.reset();
    if (direction) ask(Order::of(Verb::bomb, *direction));
    update_controls();
  } else if (direction && direction != Direction::here && accepts_orders()) {
    ask(Order::of(Verb::move, *direction));
  } else {
    pilot_.walk_to(*cell);
    give_next_order();
  }
}

void CasseBlocBoard::mouseMoveEvent(QMouseEvent* event) {
  const std::optional<Cell> cell = has_scene() ? places().field.cell_at(event->position()) : std::nullopt;
  if (cell == hovered_) return;
  hovered_ = cell;
  if (const std::optional<Direction> direction = aim_ ? direction_of(cell) : std::nullopt) aim_ = direction;
  update();
}

void CasseBlocBoard::leaveEvent(QEvent* /*event*/) {
  hovered_.reset();
  update();
}

}  // namespace ludo::cassebloc
