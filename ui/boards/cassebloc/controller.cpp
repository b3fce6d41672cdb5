#include "ui/boards/cassebloc/controller.h"

#include "ui/boards/cassebloc/overlays.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::cassebloc {
namespace {

constexpr int kTapMs = 170;
constexpr std::array kAims{Direction::here, Direction::right, Direction::down, Direction::left, Direction::up};

std::optional<Direction> direction_of_key(int key) {
  const auto* const found = std::ranges::find(kDirections, QPointF(arrow_of(key)), unit_step);
  return found == kDirections.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

// The buttons take no focus: each has a key, and the arrows must stay with the board.
Controller::Controller(BoardOf<CasseBloc>& board)
    : board_(board),
      bomb_button_(board_button(
          &board, "bomb", display(i18n("Aim a bomb")), display(i18n("See a bomb's blast before laying it (Space)")),
          [this] { toggle_aim(); }, Qt::NoFocus)),
      back_button_(board_button(
          &board, "take_back", display(i18n("Take back")), display(i18n("Take back the last action (Backspace)")),
          [this] { take_back(); }, Qt::NoFocus)),
      end_button_(board_button(
          &board, "end", display(i18n("End turn")), display(i18n("Play these actions and end the turn (Enter or E)")),
          [this] { end_turn(); }, Qt::NoFocus)),
      tap_timer_(&board) {
  board.installEventFilter(this);
  bomb_button_->setCheckable(true);
  end_button_->setProperty("primary", true);
  for (QPushButton* const button : {bomb_button_, back_button_, end_button_}) {
    button->hide();
    connect(button, &QPushButton::pressed, this, [this] { board_.setFocus(); });
  }
  tap_timer_.setSingleShot(true);
  tap_timer_.setInterval(kTapMs);
  connect(&tap_timer_, &QTimer::timeout, this, &Controller::give_next_order);
}

void Controller::refresh() {
  queue_.observe(board_.view(), board_.scene().step);
  draft_.follow(board_.view(), board_.scene().step);
  if (board_.accepts_orders() && draft_.is_awaiting_answer()) draft_.reopen();
  if (draft_.can_take_back() && draft_.is_full() && advice() && board_.hinted() != draft_.orders().back()) {
    draft_.take_back();  // The hint is for that last action.
  }
  if (std::exchange(step_, board_.scene().step) != board_.scene().step || board_.hint()) refusal_ = {};
  if (std::exchange(seat_, view().seat) != view().seat || !listens() || board_.hint()) aim_.reset();
  update_controls();
  // Not at once: whoever shows this step is still in the middle of doing so.
  if (board_.accepts_orders()) QTimer::singleShot(0, this, &Controller::give_next_order);
}

std::optional<Order> Controller::advice() const {
  const std::optional<Order> order = board_.hinted();
  if (!order || !order->well_formed() || view().state.over) return std::nullopt;
  if (!draft_.can_take_back() || !draft_.is_full()) return order;
  return order == draft_.orders().back() ? Order::of(Verb::end) : *order;
}

View Controller::outlook() const {
  return aim_ && can_lay(*aim_) ? after_action(view(), Order::of(Verb::bomb, *aim_)) : view();
}

Text Controller::refusal() const {
  return queue_.hindrance() == Hindrance::none ? refusal_ : i18n("Not possible: %1.", explain(queue_.hindrance()));
}

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!board_.has_scene() || !board_.has_played()) return false;
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyPress) return press_key(static_cast<QKeyEvent&>(*event));
  if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) click(static_cast<QMouseEvent&>(*event));
  if (type == QEvent::MouseMove) hover(places().field.cell_at(static_cast<QMouseEvent&>(*event).position()));
  if (type == QEvent::Leave) hover(std::nullopt);
  if (type == QEvent::KeyRelease && !static_cast<QKeyEvent&>(*event).isAutoRepeat()) {
    const int key = static_cast<QKeyEvent&>(*event).key();
    if (key == Qt::Key_Shift) shift_down_ = false;
    if (const std::optional<Direction> arrow = direction_of_key(key)) queue_.release(*arrow);
    board_.update();
  } else if (type == QEvent::FocusOut) {
    shift_down_ = false;
    queue_.stop();  // The release of a held key would go elsewhere.
    update_controls();
  }
  return false;
}

void Controller::hover(std::optional<Cell> cell) {
  if (std::exchange(hovered_, cell) == cell) return;
  if (const std::optional<Direction> direction = aim_ ? direction_of(cell) : std::nullopt) aim_ = direction;
  board_.redraw();
}

bool Controller::listens() const {
  if (!board_.has_played() || !view().seat || draft_.is_committed()) return false;
  const State& state = view().state;
  if (state.over || !state.players[*view().seat].alive()) return false;
  return view().settings.realtime ? board_.accepts_orders() : state.turn == view().seat;
}

std::optional<Direction> Controller::direction_of(std::optional<Cell> cell) const {
  const State& state = view().state;
  for (const Direction direction : kAims) {
    if (state.grid.next(state.players[*view().seat].cell, direction) == cell) return direction;
  }
  return std::nullopt;
}

bool Controller::can_lay(Direction direction) const {
  return !draft_.is_full() && hindrance_for(view(), Order::of(Verb::bomb, direction)) == Hindrance::none;
}

void Controller::ask(Order order) {
  if (!listens()) return;
  aim_.reset();
  refusal_ = {};
  if (view().settings.realtime) {
    queue_.ask(order);
    return give_next_order();
  }
  if (order.verb() == Verb::move) order = heading(view(), order.direction());
  if (draft_.is_full()) {
    refusal_ = i18n("No actions are left: end the turn with Enter, or take one back with Backspace.");
  } else if (const Hindrance found = hindrance_for(view(), order); found != Hindrance::none) {
    refusal_ = i18n("Not possible: %1.", explain(found));
  } else {
    draft_.add(order);
  }
  board_.drop_hint();
  board_.finish_animation();
  give_next_order();
}

void Controller::walk_to(Cell goal) {
  if (view().settings.realtime) {
    queue_.walk_to(goal);
    return give_next_order();
  }
  const std::vector<Direction> route = route_to(view(), goal);
  for (std::size_t i = 0; i < route.size() && (i == 0 || !draft_.is_full()); ++i) ask(Order::of(Verb::move, route[i]));
}

void Controller::take_back() {
  if (!listens() || !draft_.can_take_back()) return;
  aim_.reset();
  refusal_ = {};
  board_.drop_hint();
  draft_.take_back();
  update_controls();
}

void Controller::end_turn() {
  if (!listens() || view().settings.realtime) return;
  aim_.reset();
  refusal_ = {};
  board_.drop_hint();
  draft_.end_turn();
  give_next_order();
}

void Controller::give_draft() {
  if (draft_.can_take_back()) end_turn();
}

void Controller::give_next_order() {
  std::optional<Order> order;
  if (board_.accepts_orders() && draft_.has_order_to_send()) order = draft_.send();
  if (board_.accepts_orders() && view().settings.realtime && listens()) {
    order = queue_.next(view(), !tap_timer_.isActive());
  }
  update_controls();
  if (order) board_.give(*order);
}

void Controller::toggle_aim() {
  if (!listens()) return;
  const auto first = std::ranges::find_if(kAims, [&](Direction direction) { return can_lay(direction); });
  refusal_ = {};
  board_.drop_hint();
  if (aim_) {
    aim_.reset();
  } else if (first != kAims.end()) {
    aim_ = *first;
  } else {
    ask(Order::of(Verb::bomb, queue_.facing()));  // To be told why not.
  }
  update_controls();
}

void Controller::press_arrow(Direction direction, bool shift) {
  if (shift) {
    ask(Order::of(Verb::bomb, direction));
  } else if (aim_) {
    aim_ = direction;
    update_controls();
  } else {
    if (view().settings.realtime) {
      queue_.hold(direction);
      tap_timer_.start();
    }
    ask(Order::of(Verb::move, direction));
  }
}

void Controller::press_space() {
  if (aim_) {
    ask(Order::of(Verb::bomb, *aim_));
  } else if (view().settings.realtime) {
    ask(Order::of(Verb::bomb, view().settings.own_cell ? Direction::here : queue_.facing()));
  } else {
    toggle_aim();
  }
}

void Controller::press_enter() {
  const std::optional<Order> hint = advice();
  if (aim_) return ask(Order::of(Verb::bomb, *aim_));
  if (hint && hint->is_action()) return ask(*hint);
  if (view().settings.realtime) return;
  if (hint || view().state.actions_left < view().settings.actions()) return end_turn();
  // One Enter too many, meant for the last turn, must not cost this one.
  refusal_ = i18n("You have done nothing yet. To stay where you are, press E.");
  update_controls();
}

bool Controller::press_key(const QKeyEvent& event) {
  const int key = event.key();
  const std::optional<Direction> arrow = direction_of_key(key);
  const bool enter = is_enter(key);
  const bool cancel = key == Qt::Key_Escape && aim_;
  const bool undo = key == Qt::Key_Backspace || event.matches(QKeySequence::Undo);
  if (key == Qt::Key_Shift) shift_down_ = true;
  board_.update();
  const bool ours = arrow || enter || cancel || key == Qt::Key_Space || key == Qt::Key_E;
  if (!undo && (!ours || is_chord(event))) return false;
  // The keyboard's own repeat is too quick for a tick, and would spend a turn's actions at once.
  if (event.isAutoRepeat() || !listens()) return true;
  hovered_.reset();
  if (arrow) {
    press_arrow(*arrow, event.modifiers().testFlag(Qt::ShiftModifier));
  } else if (cancel) {
    aim_.reset();
    queue_.stop();
    update_controls();
  } else if (undo) {
    take_back();
  } else if (enter) {
    press_enter();
  } else if (key == Qt::Key_E) {
    end_turn();
  } else {
    press_space();
  }
  return true;
}

void Controller::click(const QMouseEvent& event) {
  const std::optional<Cell> cell = listens() ? places().field.cell_at(event.position()) : std::nullopt;
  if (!cell) return;
  const std::optional<Direction> direction = direction_of(cell);
  if (aim_ || event.button() == Qt::RightButton || event.modifiers().testFlag(Qt::ShiftModifier)) {
    aim_.reset();
    if (direction) ask(Order::of(Verb::bomb, *direction));
    update_controls();
  } else if (direction && direction != Direction::here) {
    ask(Order::of(Verb::move, *direction));
  } else {
    walk_to(*cell);
  }
}

void Controller::update_controls() {
  const View& shown = view();
  const bool has_controls =
      board_.has_played() && shown.seat && !shown.state.over && shown.state.players[*shown.seat].alive();
  bomb_button_->setVisible(has_controls);
  bomb_button_->setEnabled(listens() && !draft_.is_full() && shown.state.bombs_free(*shown.seat) > 0);
  bomb_button_->setChecked(aim_.has_value());
  for (QPushButton* const button : {back_button_, end_button_}) {
    button->setVisible(has_controls && !shown.settings.realtime);
  }
  back_button_->setEnabled(listens() && draft_.can_take_back());
  end_button_->setEnabled(listens());

  const BoardLayout layout = places();
  const QRect row = layout.buttons.toRect();
  int right = row.right() + 1;
  for (QPushButton* const button : {end_button_, back_button_, bomb_button_}) {
    if (button->isHidden()) continue;
    const int width = qMax(button->sizeHint().width(), qRound(100 * layout.scale));
    button->setGeometry(right - width, row.top(), width, row.height());
    right -= width + 8;
  }
  board_.redraw();
}

void Controller::paint_overlays(QPainter& painter, const FieldGrid& geometry) const {
  paint_footsteps(painter, geometry, board_.view(), draft_.orders());
  if (!listens() || draft_.is_full()) return;
  const std::optional<Direction> pointed = direction_of(hovered_);
  if (aim_) {
    paint_action_mark(painter, geometry, view(), Order::of(Verb::bomb, *aim_), theme().text);
  } else if (shift_down_ && pointed && can_lay(*pointed)) {
    paint_blast_preview(painter, geometry, view(), *pointed, 1);
  } else if (shift_down_) {
    for (const Direction direction : kDirections) paint_blast_preview(painter, geometry, view(), direction, 0.7);
  } else if (!board_.is_animating() || view().settings.realtime) {
    paint_reach(painter, geometry, view(), hovered_);
    if (pointed) paint_blast_preview(painter, geometry, view(), *pointed, 0.45);
  }
}

QRectF Controller::room_for_words() const {
  const BoardLayout layout = places();
  QRectF room = layout.words;
  if (!bomb_button_->isHidden() && room.intersects(layout.buttons)) room.setRight(bomb_button_->x() - 8);
  return room;
}

}  // namespace ludo::cassebloc
