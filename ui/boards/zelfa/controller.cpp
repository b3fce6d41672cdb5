#include "ui/boards/zelfa/controller.h"

#include "ui/boards/input.h"
#include "ui/boards/zelfa/panels.h"
#include "ui/widgets/display.h"

namespace ludo::zelfa {
namespace {

constexpr double kLegibleSide = 20;

}  // namespace

Controller::Controller(BoardOf<Zelfa>& board)
    : board_(board), controls_(new Controls(&board)), compose_(new ComposeScreen(&board)) {
  board.installEventFilter(this);
  controls_->hide();
  compose_->hide();
  connect(compose_, &ComposeScreen::composed, this, [this](const Order& order) { submit({order}); });
  connect(controls_, &Controls::tool_picked, this, [this](Tool tool) {
    board_.drop_hint();
    pick_tool(tool);
  });
  connect(controls_, &Controls::gift_changed, this, [this] {
    board_.drop_hint();
    board_.redraw();
  });
  connect(controls_, &Controls::taken_back, this, &Controller::take_back);
  connect(controls_, &Controls::ended, this, [this] { submit({Order()}); });
  connect(controls_, &Controls::gave, this, [this](const Order& order) { board_.give(order); });
  connect(controls_, &Controls::giving_toggled, this, [this] {
    board_.drop_hint();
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
  if (!order || draft_.is_committed()) return std::nullopt;
  const State state = position();
  for (const Seat seat : Zelfa::to_play(view().setup, state)) {
    if (Zelfa::check(view().setup, state, seat, *order)) return order;
  }
  return std::nullopt;
}

QString Controller::hint_words() const {
  const std::optional<Order> order = usable_hint();
  if (!order) return {};
  const auto member = [&](int i) { return display(class_name(order->lineup[i])); };
  switch (order->kind) {
    case Order::Kind::compose:
      return board_.hint_line(tr("%1, %2, %3, %4 and %5.").arg(member(0), member(1), member(2), member(3), member(4)));
    case Order::Kind::move:
      return board_.hint_line(tr("move to column %1, row %2.").arg(order->cell.x).arg(order->cell.y));
    case Order::Kind::rotate:
      return board_.hint_line(tr("face the marked cell."));
    case Order::Kind::attack:
      return board_.hint_line(tr("attack straight ahead."));
    case Order::Kind::fireball:
      return board_.hint_line(tr("cast a fireball at column %1, row %2.").arg(order->cell.x).arg(order->cell.y));
    case Order::Kind::heal:
      return board_.hint_line(tr("heal %1.").arg(Panels::name_of(view().state, order->id)));
    case Order::Kind::give:
      return board_.hint_line(
          tr("hand %1 over to %2.").arg(Panels::name_of(view().state, order->id), board_.seat_name(order->seat)));
    case Order::Kind::end:
      return board_.hint_line(tr("end the turn."));
    default:
      return {};
  }
}

bool Controller::enter_ends_turn() const {
  const State state = position();
  if (!is_choosing() || is_giving() || state.phase != Phase::turn) return false;
  const bool aims = tool_ != Tool::none && cursor_ && cursor_ != state.active().cell;
  return !aims && (state.moved || state.rotated || state.acted);
}

Preview Controller::preview() const {
  const State state = position();
  const bool aiming = is_choosing() && !is_giving() && state.phase == Phase::turn;
  const std::optional<int> team = view().seat ? std::optional(team_of_seat(*view().seat)) : std::nullopt;
  if (const std::optional<Order> hint = usable_hint(); hint && state.phase == Phase::turn && !(aiming && cursor_)) {
    const auto [tool, cell] = gesture_for(state, *hint);
    Preview advised = preview_of(view().setup, state, tool, cell, team_of(state.active_id()));
    advised.danger.clear();
    if (!aiming) advised.choices.clear();
    return advised;
  }
  return preview_of(view().setup, state, aiming ? tool_ : Tool::none, cursor_, team);
}

bool Controller::is_close_up() const {
  return close_up_.value_or(board_layout().grid(view().map()).side < kLegibleSide);
}

FieldGrid Controller::grid() const {
  const BoardLayout places = board_layout();
  const FieldGrid whole = places.grid(view().map());
  return is_close_up() ? places.grid(view().map(), std::round(1.5 * qMax(kLegibleSide, whole.side)), focus_) : whole;
}

void Controller::begin_scene() {
  draft_.follow(view(), board_.scene().step);
  giving_ = summary_hidden_ = false;
  focus_ = view().state.active().cell;
  tool_ = position().moved ? Tool::rotate : Tool::move;
  if (!board_.underMouse() || (cursor_ && !view().map().contains(*cursor_))) cursor_.reset();
}

void Controller::follow_hint() {
  // A new hint is shown as the player's own gesture would be, so that a click follows it too.
  const std::optional<Order> order = usable_hint();
  if (std::exchange(followed_hint_, order) == order || !order || draft_.is_committed()) return;
  if (order->kind == Order::Kind::compose) compose_->suggest(order->lineup);
  const auto [tool, cell] = gesture_for(position(), *order);
  if (tool != Tool::none && !grid().frame.contains(grid().square(cell))) focus_ = cell;
  if (tool == Tool::none || !is_choosing()) return;
  tool_ = tool;
  cursor_ = cell;
  giving_ = false;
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
    compose_->show_view(view(), is_choosing(), places.scale, hint_words());
  }
  compose_->setVisible(phase == Phase::compose);
  const bool plays = board_.has_played() && view().seat && (phase == Phase::turn || phase == Phase::hand_over);
  if (plays) {
    controls_->show_status({view().seat, view().setup, position()},
                           {is_choosing(), tool_, draft_.can_take_back(), is_giving()}, board_.seat_names());
    controls_->arrange(places.beside);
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
    board_.drop_hint();
    tool_ = Tool::act;  // A first click on a character in range aims, and only a second strikes.
    return refresh();
  }
  submit(preview().orders);
}

void Controller::press_enter() {
  if (const std::optional<Order> hint = usable_hint(); hint && is_choosing()) {
    return hint->kind == Order::Kind::give ? board_.give(*hint) : submit({*hint});
  }
  if (controls_->press(Qt::Key_Enter)) return;
  // A turn in which nothing has been done takes E, so that one Enter too many never costs the next character its turn.
  if (enter_ends_turn()) return submit({Order()});
  use_cursor();
}

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!board_.has_scene()) return false;
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyPress) return press_key(static_cast<QKeyEvent&>(*event));
  if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) click(static_cast<QMouseEvent&>(*event));
  if (type == QEvent::MouseMove) hover(static_cast<QMouseEvent&>(*event).position());
  if (type == QEvent::Leave) point_at(std::nullopt);
  if (const int wheel = type == QEvent::Wheel ? static_cast<QWheelEvent&>(*event).angleDelta().y() : 0) zoom(wheel > 0);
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

void Controller::zoom(bool in) {
  if (!is_close_up() && cursor_) focus_ = *cursor_;
  close_up_ = in;
  board_.update();
}

void Controller::press_arrow(Facing way) {
  const Character actor = position().active();
  if (preview().tool == Tool::rotate) {
    if (way != actor.facing) submit({Order::rotate(way)});
    return board_.redraw();
  }
  const bool aims_a_line = preview().tool == Tool::act && (actor.role == Class::warrior || actor.role == Class::archer);
  const Cell next = (aims_a_line ? actor.cell : cursor_.value_or(actor.cell)) + step_of(way);
  if (!view().map().contains(next)) return board_.redraw();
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
  if (is_enter(key) && is_choosing()) {
    press_enter();
    return true;
  }
  if (!controls_->isHidden() && controls_->press(key)) return true;
  if (!arrow.isNull() && is_choosing()) {
    board_.drop_hint();
    press_arrow(facing_towards({}, {arrow.x(), arrow.y()}));
  } else if (key == Qt::Key_Z) {
    zoom(!is_close_up());
  } else if ((is_enter(key) || key == Qt::Key_Space) && (is_choosing() || phase == Phase::over)) {
    use_cursor();
  } else {
    return false;
  }
  return true;
}

}  // namespace ludo::zelfa
