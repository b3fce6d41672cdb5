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
      end_button_(board_button(
          &board, "end", {}, display(i18n("Give up the actions that are left (Enter)")),
          [this] { ask(Order::of(Verb::end)); }, Qt::NoFocus)),
      tap_timer_(&board) {
  board.installEventFilter(this);
  bomb_button_->setCheckable(true);
  end_button_->setProperty("primary", true);
  for (QPushButton* const button : {bomb_button_, end_button_}) {
    button->hide();
    connect(button, &QPushButton::pressed, this, [this] { board_.setFocus(); });
  }
  tap_timer_.setSingleShot(true);
  tap_timer_.setInterval(kTapMs);
  connect(&tap_timer_, &QTimer::timeout, this, &Controller::give_next_order);
}

void Controller::refresh() {
  played_ = played_ || board_.accepts_orders();
  queue_.observe(view(), board_.scene().step);
  if (std::exchange(seat_, view().seat) != view().seat || !listens()) aim_.reset();
  update_controls();
  // Not at once: whoever shows this step is still in the middle of doing so.
  if (board_.accepts_orders()) QTimer::singleShot(0, this, &Controller::give_next_order);
}

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!played_) return false;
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
  board_.update();
}

bool Controller::listens() const {
  if (!played_ || !view().seat) return false;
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
  return hindrance(view().settings, view().state, *view().seat, Order::of(Verb::bomb, direction)) == Hindrance::none;
}

void Controller::ask(Order order) {
  if (!listens()) return;
  aim_.reset();
  queue_.ask(order);
  give_next_order();
}

void Controller::give_next_order() {
  if (!listens()) return;
  const std::optional<Order> order =
      board_.accepts_orders() ? queue_.next(view(), !tap_timer_.isActive()) : std::nullopt;
  update_controls();
  if (order) board_.give(*order);
}

void Controller::toggle_aim() {
  if (!listens()) return;
  const auto first = std::ranges::find_if(kAims, [&](Direction direction) { return can_lay(direction); });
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
  const std::optional<Order> deadly = queue_.deadly();
  if (aim_) {
    ask(Order::of(Verb::bomb, *aim_));
  } else if (deadly && deadly->verb() == Verb::bomb) {
    ask(*deadly);
  } else if (view().settings.realtime) {
    ask(Order::of(Verb::bomb, view().settings.own_cell ? Direction::here : queue_.facing()));
  } else {
    toggle_aim();
  }
}

bool Controller::press_key(const QKeyEvent& event) {
  const int key = event.key();
  const std::optional<Direction> arrow = direction_of_key(key);
  const bool enter = is_enter(key);
  const bool cancel = key == Qt::Key_Escape && (aim_ || queue_.deadly());
  if (key == Qt::Key_Shift) shift_down_ = true;
  board_.update();
  const bool ours = arrow || enter || cancel || key == Qt::Key_Space;
  if (!ours || is_chord(event)) return false;
  // The keyboard's own repeat is too quick for a tick, and would answer a warning before it is read.
  if (event.isAutoRepeat() || !listens()) return true;
  hovered_.reset();
  if (arrow) {
    press_arrow(*arrow, event.modifiers().testFlag(Qt::ShiftModifier));
  } else if (cancel) {
    aim_.reset();
    queue_.stop();
    update_controls();
  } else if (!enter || aim_) {
    press_space();
  } else if (!view().settings.realtime) {
    ask(Order::of(Verb::end));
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
  } else if (direction && direction != Direction::here && board_.accepts_orders()) {
    ask(Order::of(Verb::move, *direction));
  } else {
    queue_.walk_to(*cell);
    give_next_order();
  }
}

void Controller::update_controls() {
  const View& shown = view();
  const bool has_controls = shown.seat && !shown.state.over && shown.state.players[*shown.seat].alive();
  bomb_button_->setVisible(has_controls);
  bomb_button_->setEnabled(listens() && shown.state.bombs_free(*shown.seat) > 0);
  bomb_button_->setChecked(aim_.has_value());
  end_button_->setText(display(queue_.deadly() == Order::of(Verb::end) ? i18n("End anyway") : i18n("End turn")));
  end_button_->setVisible(has_controls && !shown.settings.realtime);
  end_button_->setEnabled(listens());

  const QRect footer = places().footer.toRect();
  int right = footer.right() + 1;
  for (QPushButton* const button : {end_button_, bomb_button_}) {
    if (button->isHidden()) continue;
    const int width = qMax(button->sizeHint().width(), 112);
    button->setGeometry(right - width, footer.top() + 2, width, footer.height() - 4);
    right -= width + 8;
  }
  board_.redraw();
}

void Controller::paint_overlays(QPainter& painter, const FieldGrid& geometry) const {
  if (!listens()) return;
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
  if (queue_.deadly()) paint_action_mark(painter, geometry, view(), *queue_.deadly(), theme().danger);
}

QRectF Controller::room_for_words() const {
  QRectF room = places().footer.adjusted(4, 0, 0, 0);
  if (!bomb_button_->isHidden()) room.setRight(bomb_button_->x() - 8);
  return room;
}

}  // namespace ludo::cassebloc
