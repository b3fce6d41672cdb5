#include "ui/boards/zelfa/controller.h"

#include "ui/boards/input.h"
#include "ui/boards/zelfa/panels.h"

namespace ludo::zelfa {

Controller::Controller(BoardOf<Zelfa>& board)
    : board_(board), controls_(new Controls(&board)), compose_(new ComposeScreen(&board)) {
  board.installEventFilter(this);
  controls_->hide();
  compose_->hide();
  connect(compose_, &ComposeScreen::composed, this, [this](const Order& order) { submit({order}); });
  connect(controls_, &Controls::tool_picked, this, &Controller::pick_tool);
  connect(controls_, &Controls::taken_back, this, &Controller::take_back);
  connect(controls_, &Controls::ended, this, [this] { submit({Order()}); });
  connect(controls_, &Controls::gave, this, [this](const Order& order) { board_.give(order); });
  connect(controls_, &Controls::giving_toggled, this, [this] {
    giving_ = !giving_;
    refresh();
  });
}

bool Controller::is_choosing() const {
  return board_.accepts_orders() && !draft_.is_committed() && view().seat &&
         Zelfa::to_play(view().setup, view().state).contains(*view().seat);
}

bool Controller::is_giving() const {
  return giving_ ||
         (view().state.phase == Phase::hand_over && view().seat && view().state.captains_asked.contains(*view().seat));
}

std::optional<Order> Controller::usable_hint() const {
  const std::optional<Order> order = board_.hinted();
  return order && view().seat && Zelfa::check(view().setup, position(), *view().seat, *order) ? order : std::nullopt;
}

Preview Controller::preview() const {
  const bool aiming = is_choosing() && !is_giving() && view().state.phase == Phase::turn;
  const std::optional<int> team = view().seat ? std::optional(team_of_seat(*view().seat)) : std::nullopt;
  return preview_of(view().setup, position(), aiming ? tool_ : Tool::none, cursor_, team);
}

BoardLayout Controller::board_layout() const {
  const double scale = qBound(0.75, qMin(board_.width() / 760.0, board_.height() / 520.0), 1.5);
  const double gap = 8 * scale;
  const QRectF whole = QRectF(board_.rect()).adjusted(gap, gap, -gap, -gap / 2);
  const QRectF strip(whole.topLeft(), QSizeF(whole.width(), 54 * scale));
  const QRectF line(whole.left() + 2, whole.bottom() - 26 * scale, whole.width() - 4, 26 * scale);
  const QRectF column(QPointF(whole.right() - 176 * scale, strip.bottom() + gap),
                      QPointF(whole.right(), line.top() - 2));
  return {
      scale, strip, {QPointF(whole.left(), column.top()), QPointF(column.left() - gap, column.bottom())}, column, line};
}

FieldGrid Controller::grid() const {
  constexpr double kLegibleSide = 20;
  const QRectF area = board_layout().field;
  const FieldGrid whole = fit_field(view().map(), area);
  return overview_ || whole.side >= kLegibleSide ? whole : fit_field(view().map(), area, 1.5 * kLegibleSide, focus_);
}

void Controller::begin_scene() {
  draft_.follow(view(), board_.scene().step);
  giving_ = summary_hidden_ = false;
  focus_ = view().state.active().cell;
  tool_ = position().moved ? Tool::rotate : Tool::move;
  if (!board_.underMouse() || (cursor_ && !view().map().contains(*cursor_))) cursor_.reset();
}

void Controller::follow_hint() {
  // A new hint is shown as the player's own gesture would be, so that Enter follows it.
  const std::optional<Order> order = usable_hint();
  if (std::exchange(followed_hint_, order) == order || !order || draft_.is_committed()) return;
  if (order->kind == Order::Kind::compose) compose_->suggest(order->lineup);
  std::tie(tool_, cursor_) = gesture_for(position(), *order);
}

void Controller::refresh() {
  draft_.follow(view(), board_.scene().step);
  if (!is_unused(position(), tool_)) tool_ = Tool::none;
  follow_hint();
  if (board_.accepts_orders() && draft_.has_order_to_send()) {
    // Later, since whoever is showing a scene does not expect an order in the middle of it.
    QMetaObject::invokeMethod(this, &Controller::send_next_order, Qt::QueuedConnection);
  } else if (board_.accepts_orders() && draft_.is_awaiting_answer()) {
    draft_.reopen();
  }
  place_widgets();
  board_.redraw();
}

void Controller::place_widgets() {
  const BoardLayout places = board_layout();
  const Phase phase = view().state.phase;
  if (phase == Phase::compose) {
    compose_->setGeometry(board_.rect());
    compose_->show_view(view(), is_choosing(), places.scale);
  }
  compose_->setVisible(phase == Phase::compose);
  const bool plays = view().seat && (phase == Phase::turn || phase == Phase::hand_over);
  if (plays) {
    controls_->show_status({view().seat, view().setup, position()},
                           {is_choosing(), tool_, draft_.can_take_back(), is_giving()}, board_.seat_names());
    QRect column = places.column.toRect();
    column.setTop(column.bottom() + 1 - controls_->sizeHint().height());
    controls_->setGeometry(column);
  }
  controls_->setVisible(plays);
}

void Controller::send_next_order() {
  if (board_.accepts_orders() && draft_.has_order_to_send()) board_.give(draft_.send());
}

void Controller::submit(const std::vector<Order>& orders) {
  if (!is_choosing() || orders.empty()) return;
  if (view().state.phase != Phase::turn) return board_.give(orders.front());
  board_.drop_hint();
  for (const Order& order : orders) draft_.add(order);
  if (!draft_.is_committed()) return pick_next_tool();
  cursor_.reset();
  send_next_order();
}

void Controller::give_draft() {
  if (!is_choosing()) return;
  if (draft_.can_take_back()) return submit({Order()});
  const Lineup& lineup = compose_->lineup();
  if (view().state.phase == Phase::compose && lineup != kUsualLineup && is_allowed_lineup(view().setup, lineup)) {
    submit({Order::compose(lineup)});
  }
}

void Controller::pick_tool(Tool tool) {
  tool_ = tool;
  if (tool == Tool::act) cursor_ = likely_target(view().setup, position());
  refresh();
}

void Controller::pick_next_tool() {
  const State state = position();
  if (likely_target(view().setup, state)) return pick_tool(Tool::act);
  pick_tool(state.moved ? Tool::rotate : Tool::move);
}

void Controller::take_back() {
  if (!is_choosing() || !draft_.can_take_back()) return;
  const bool had_moved = position().moved;
  board_.drop_hint();
  draft_.take_back();
  pick_tool(had_moved == position().moved ? Tool::rotate : Tool::move);
}

void Controller::point_at(std::optional<Cell> cell) {
  if (cell == cursor_) return;
  cursor_ = cell;
  board_.setCursor(preview().orders.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  board_.redraw();
}

void Controller::use_cursor() {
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

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!board_.has_scene()) return false;
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyPress) return press_key(static_cast<QKeyEvent&>(*event));
  if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) click(static_cast<QMouseEvent&>(*event));
  if (type == QEvent::MouseMove) hover(static_cast<QMouseEvent&>(*event).position());
  if (type == QEvent::Leave) point_at(std::nullopt);
  if (type == QEvent::Wheel) zoom(static_cast<QWheelEvent&>(*event).angleDelta().y());
  return type == QEvent::Wheel;
}

void Controller::hover(QPointF point) {
  std::optional<Cell> pointed = grid().cell_at(point);
  const State state = position();
  for (int place = 0; place < state.order_size; ++place) {
    const Character& one = state.characters[state.order[place]];
    if (one.hp > 0 && Panels::place_in_strip(board_layout().strip, place).contains(point)) pointed = one.cell;
  }
  point_at(pointed);
}

void Controller::click(const QMouseEvent& event) {
  hover(event.position());
  if (event.button() == Qt::RightButton) take_back();
  if (event.button() == Qt::LeftButton && grid().frame.contains(event.position())) use_cursor();
}

void Controller::zoom(int wheel) {
  if (wheel == 0) return;
  if (overview_ && cursor_) focus_ = *cursor_;
  overview_ = wheel < 0;
  board_.update();
}

void Controller::press_arrow(Facing way) {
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
}

bool Controller::press_key(const QKeyEvent& event) {
  const int key = event.key();
  const QPoint arrow = arrow_of(key);
  const Phase phase = view().state.phase;
  if (event.matches(QKeySequence::Undo)) {
    take_back();
    return true;
  }
  if (is_chord(event) || (event.isAutoRepeat() && (arrow.isNull() || phase == Phase::compose))) return false;
  if (phase == Phase::compose) return compose_->press(key);
  if (!controls_->isHidden() && controls_->press(key)) return true;
  if (!arrow.isNull() && is_choosing()) {
    press_arrow(facing_towards({}, {arrow.x(), arrow.y()}));
  } else if (key == Qt::Key_Z) {
    overview_ = !overview_;
    board_.update();
  } else if ((is_enter(key) || key == Qt::Key_Space) && (is_choosing() || phase == Phase::over)) {
    use_cursor();
  } else {
    return false;
  }
  return true;
}

}  // namespace ludo::zelfa
