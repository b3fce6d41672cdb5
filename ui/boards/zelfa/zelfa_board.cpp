#include "ui/boards/zelfa/zelfa_board.h"

#include <QKeyEvent>

#include "core/serialize/byte_archive.h"
#include "ui/boards/zelfa/panels.h"

namespace ludo::zelfa {

ZelfaBoard::ZelfaBoard(QWidget* parent)
    : BoardOf(parent), controls_(new Controls(this)), compose_(new ComposeScreen(this)) {
  setAccessibleName(tr("Zelfa battlefield"));
  controls_->hide();
  compose_->hide();
  connect(compose_, &ComposeScreen::composed, this, [this](const Order& order) { submit({order}); });
  connect(controls_, &Controls::tool_picked, this, &ZelfaBoard::pick_tool);
  connect(controls_, &Controls::taken_back, this, &ZelfaBoard::take_back);
  connect(controls_, &Controls::ended, this, [this] { submit({Order()}); });
  connect(controls_, &Controls::gave, this, [this](const Order& order) { give_order(encode(order)); });
  connect(controls_, &Controls::giving_toggled, this, [this] {
    giving_ = !giving_;
    refresh();
  });
}

bool ZelfaBoard::is_choosing() const {
  return has_scene() && accepts_orders() && !draft_.is_committed() && view().seat &&
         Zelfa::to_play(view().setup, view().state).contains(*view().seat);
}

bool ZelfaBoard::is_giving() const {
  return giving_ ||
         (view().state.phase == Phase::hand_over && view().seat && view().state.captains_asked.contains(*view().seat));
}

std::optional<Order> ZelfaBoard::advice() const {
  if (!hint() || !view().seat) return std::nullopt;
  const Result<Order> order = decode<Order>(*hint());
  if (!order || !Zelfa::check(view().setup, position(), *view().seat, *order)) return std::nullopt;
  return *order;
}

Preview ZelfaBoard::preview() const {
  const bool aiming = is_choosing() && !is_giving() && view().state.phase == Phase::turn;
  const std::optional<int> team = view().seat ? std::optional(team_of_seat(*view().seat)) : std::nullopt;
  return preview_of(view().setup, position(), aiming ? tool_ : Tool::none, cursor_, team);
}

void ZelfaBoard::follow_scene() {
  draft_.follow(view(), scene().step);
  if (const std::pair showing(scene().step, scene().viewpoint); showing != shown_) {
    shown_ = showing;
    giving_ = summary_hidden_ = false;
    focus_ = view().state.active().cell;
    tool_ = position().moved ? Tool::rotate : Tool::move;
    if (!underMouse()) cursor_.reset();
  }
  if (!is_unused(position(), tool_)) tool_ = Tool::none;
  if (cursor_ && !view().map().contains(*cursor_)) cursor_.reset();

  // A new hint is shown as the player's own gesture would be, so that Enter follows it.
  const std::optional<Order> order = advice();
  if (std::exchange(followed_advice_, order) == order || !order || draft_.is_committed()) return;
  if (order->kind == Order::Kind::compose) compose_->suggest(order->lineup);
  std::tie(tool_, cursor_) = gesture_for(position(), *order);
}

void ZelfaBoard::refresh() {
  if (!has_scene()) return;
  follow_scene();
  if (accepts_orders() && draft_.has_order_to_send()) {
    // Later, since whoever is showing a scene does not expect an order in the middle of it.
    QMetaObject::invokeMethod(this, &ZelfaBoard::send_next_order, Qt::QueuedConnection);
  } else if (accepts_orders() && draft_.is_awaiting_answer()) {
    draft_.reopen();
  }
  place_widgets();
  setAccessibleDescription(message());
  update();
}

void ZelfaBoard::place_widgets() {
  const Layout places = board_layout();
  const Phase phase = view().state.phase;
  if (phase == Phase::compose) {
    compose_->setGeometry(rect());
    compose_->show_view(view(), is_choosing(), places.scale);
  }
  compose_->setVisible(phase == Phase::compose);
  const bool plays = view().seat && (phase == Phase::turn || phase == Phase::hand_over);
  if (plays) {
    controls_->show_status({view().seat, view().setup, position()},
                           {is_choosing(), tool_, draft_.can_take_back(), is_giving()}, seat_names());
    QRect column = places.column.toRect();
    column.setTop(column.bottom() + 1 - controls_->sizeHint().height());
    controls_->setGeometry(column);
  }
  controls_->setVisible(plays);
}

void ZelfaBoard::send_next_order() {
  if (accepts_orders() && draft_.has_order_to_send()) give_order(encode(draft_.send()));
}

void ZelfaBoard::submit(const std::vector<Order>& orders) {
  if (!is_choosing() || orders.empty()) return;
  if (view().state.phase != Phase::turn) return give_order(encode(orders.front()));
  drop_hint();
  for (const Order& order : orders) draft_.add(order);
  if (!draft_.is_committed()) return pick_next_tool();
  cursor_.reset();
  send_next_order();
}

void ZelfaBoard::give_draft() {
  if (!is_choosing()) return;
  if (draft_.can_take_back()) return submit({Order()});
  const Lineup& lineup = compose_->lineup();
  if (view().state.phase == Phase::compose && lineup != kUsualLineup && is_allowed_lineup(view().setup, lineup)) {
    submit({Order::compose(lineup)});
  }
}

std::vector<Bytes> ZelfaBoard::rehearsed_orders() const {
  std::vector<Bytes> orders;
  orders.reserve(draft_.orders().size());
  for (const Order& order : draft_.orders()) orders.push_back(encode(order));
  return orders;
}

void ZelfaBoard::pick_tool(Tool tool) {
  tool_ = tool;
  if (tool == Tool::act) cursor_ = likely_target(view().setup, position());
  refresh();
}

void ZelfaBoard::pick_next_tool() {
  const State state = position();
  if (likely_target(view().setup, state)) return pick_tool(Tool::act);
  pick_tool(state.moved ? Tool::rotate : Tool::move);
}

void ZelfaBoard::take_back() {
  if (!is_choosing() || !draft_.can_take_back()) return;
  const bool had_moved = position().moved;
  drop_hint();
  draft_.take_back();
  pick_tool(had_moved == position().moved ? Tool::rotate : Tool::move);
}

void ZelfaBoard::point_at(std::optional<Cell> cell) {
  if (cell == cursor_) return;
  cursor_ = cell;
  setCursor(preview().orders.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  setAccessibleDescription(message());
  update();
}

void ZelfaBoard::use_cursor() {
  if (view().state.phase == Phase::over) {
    summary_hidden_ = !summary_hidden_;
    return refresh();
  }
  if (!is_choosing() || is_giving()) return;
  const State state = position();
  const Preview action = preview_of(view().setup, state, state.acted ? Tool::none : Tool::act, cursor_, {});
  if (tool_ != Tool::act && !action.orders.empty() && occupant(state, *cursor_) && preview().orders.empty()) {
    tool_ = Tool::act;  // A first click on a character in range aims, and only a second strikes.
    return refresh();
  }
  submit(preview().orders);
}

void ZelfaBoard::resizeEvent(QResizeEvent* /*event*/) {
  if (has_scene()) place_widgets();
}

void ZelfaBoard::mouseMoveEvent(QMouseEvent* event) {
  if (!has_scene()) return;
  const Grid cells = grid();
  const Cell cell = cells.cell_at(event->position());
  std::optional<Cell> pointed;
  if (cells.frame.contains(event->position()) && view().map().contains(cell)) pointed = cell;
  const State state = position();
  for (int place = 0; place < state.order_size; ++place) {
    const Character& one = state.characters[state.order[place]];
    if (one.hp > 0 && Panels::place_in_strip(board_layout().strip, place).contains(event->position()))
      pointed = one.cell;
  }
  point_at(pointed);
}

void ZelfaBoard::mousePressEvent(QMouseEvent* event) {
  if (!has_scene()) return;
  mouseMoveEvent(event);
  if (event->button() == Qt::RightButton) take_back();
  if (event->button() == Qt::LeftButton && grid().frame.contains(event->position())) use_cursor();
}

void ZelfaBoard::wheelEvent(QWheelEvent* event) {
  if (!has_scene() || event->angleDelta().y() == 0) return;
  if (overview_ && cursor_) focus_ = *cursor_;
  overview_ = event->angleDelta().y() < 0;
  update();
}

void ZelfaBoard::leaveEvent(QEvent* /*event*/) {
  if (has_scene()) point_at(std::nullopt);
}

void ZelfaBoard::press_arrow(Facing way) {
  const Character actor = position().active();
  if (preview().tool == Tool::rotate) {
    if (way != actor.facing) submit({Order::rotate(way)});
    return;
  }
  const bool aims_a_line = preview().tool == Tool::act && (actor.role == Class::warrior || actor.role == Class::archer);
  const Cell next = (aims_a_line ? actor.cell : cursor_.value_or(actor.cell)) + step_of(way);
  if (!view().map().contains(next)) return;
  if (!grid().frame.contains(grid().square(next))) focus_ = next;
  point_at(next);
  update();
}

bool ZelfaBoard::press(int key) {
  if (view().state.phase == Phase::compose) return compose_->press(key);
  if (!controls_->isHidden() && controls_->press(key)) return true;
  if (key == Qt::Key_Z) {
    overview_ = !overview_;
    update();
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
    if (!is_choosing() && view().state.phase != Phase::over) return false;
    use_cursor();
  } else {
    return false;
  }
  return true;
}

void ZelfaBoard::keyPressEvent(QKeyEvent* event) {
  constexpr std::array<int, 4> kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
  const auto* const arrow = std::ranges::find(kArrows, event->key());
  const bool plain = has_scene() && (event->modifiers() & ~(Qt::KeypadModifier | Qt::ShiftModifier)) == 0;
  if (event->matches(QKeySequence::Undo)) {
    take_back();
  } else if (plain && arrow != kArrows.end() && is_choosing() && view().state.phase != Phase::compose) {
    press_arrow(kFacings[arrow - kArrows.begin()]);
  } else if (!plain || event->isAutoRepeat() || !press(event->key())) {
    BoardOf::keyPressEvent(event);
  }
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<ZelfaBoard>(Versions(), game, parent);
}

}  // namespace ludo::zelfa
