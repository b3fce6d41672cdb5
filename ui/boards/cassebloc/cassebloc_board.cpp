// What the board shows. What it does with keys and clicks is in board_input.cpp.

#include "ui/boards/cassebloc/cassebloc_board.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

#include "core/games/cassebloc/blasts.h"
#include "core/serialize/byte_archive.h"
#include "ui/boards/cassebloc/effects.h"
#include "ui/boards/cassebloc/guides.h"
#include "ui/boards/cassebloc/panels.h"
#include "ui/widgets/display.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo::cassebloc {
namespace {

constexpr int kTapMs = 170;

Text hint_words(Order order) {
  if (order.verb() == Verb::move) return i18n("Hint: move to the marked cell.");
  if (order.verb() == Verb::kick) return i18n("Hint: kick the marked bomb.");
  if (order.verb() == Verb::bomb) return i18n("Hint: lay a bomb on the marked cell.");
  return order.verb() == Verb::end ? i18n("Hint: end the turn.") : i18n("Hint: stay where you are.");
}

}  // namespace

CasseBlocBoard::CasseBlocBoard(QWidget* parent)
    : BoardOf(parent), bomb_button_(new QPushButton(this)), end_button_(new QPushButton(this)), tap_timer_(this) {
  setAccessibleName(display(i18n("CasseBloc board")));
  bomb_button_->setObjectName("bomb");
  bomb_button_->setCheckable(true);
  bomb_button_->setToolTip(display(i18n("See a bomb's blast before laying it (Space)")));
  end_button_->setObjectName("end");
  end_button_->setProperty("primary", true);
  end_button_->setToolTip(display(i18n("Give up the actions that are left (Enter)")));
  for (QPushButton* const button : {bomb_button_, end_button_}) {
    button->setFocusPolicy(Qt::NoFocus);  // Each has a key, and the arrows must stay with the board.
    button->hide();
    connect(button, &QPushButton::pressed, this, [this] { setFocus(); });
  }
  connect(bomb_button_, &QPushButton::clicked, this, [this] { toggle_aim(); });
  connect(end_button_, &QPushButton::clicked, this, [this] { ask(Order::of(Verb::end)); });
  tap_timer_.setSingleShot(true);
  tap_timer_.setInterval(kTapMs);
  connect(&tap_timer_, &QTimer::timeout, this, [this] { give_next_order(); });
}

Timeline CasseBlocBoard::plan_timeline() const {
  const bool hurried = view().settings.realtime && !view().state.over;
  return {view_before(), events(), !hurried ? 0 : tick_ms() > 0 ? tick_ms() : kTickMs};
}

int CasseBlocBoard::animation_ms() const {
  return qRound(plan_timeline().length());
}

void CasseBlocBoard::refresh() {
  if (!has_scene()) return;
  const bool follows = step_ && scene().step == *step_ + 1;
  if (scene().step != step_) previous_timeline_ = follows ? timeline_ : Timeline();
  if ((scene().step != step_ && !follows) || view().seat != seat_) last_item_.reset();
  for (const Event& event : events()) {
    if (event.seat != view().seat) continue;
    if (event.kind == Event::Kind::picked_up) last_item_ = event.item;
    if (event.kind == Event::Kind::laid) last_item_.reset();
  }
  timeline_ = plan_timeline();
  timeline_.carry_on_from(previous_timeline_);

  played_ = played_ || accepts_orders();
  pilot_.observe(view(), scene().step);
  if (view().seat != seat_ || !listens()) aim_.reset();
  step_ = scene().step;
  seat_ = view().seat;
  update_controls();
  // Not at once: the table is still in the middle of showing this step.
  if (accepts_orders()) QTimer::singleShot(0, this, [this] { give_next_order(); });
}

void CasseBlocBoard::update_controls() {
  const View& shown = view();
  const bool has_controls = shown.seat && !shown.state.over && shown.state.players[*shown.seat].alive();
  bomb_button_->setText(display(i18n("Aim a bomb")));
  bomb_button_->setVisible(has_controls);
  bomb_button_->setEnabled(listens() && shown.state.bombs_free(*shown.seat) > 0);
  bomb_button_->setChecked(aim_.has_value());
  end_button_->setText(display(pilot_.deadly() == Order::of(Verb::end) ? i18n("End anyway") : i18n("End turn")));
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
  setAccessibleDescription(display(i18n("%1\n%2", headline(shown), prompt().words), seat_names()));
  update();
}

std::optional<Order> CasseBlocBoard::hinted() const {
  if (!hint() || !view().seat) return std::nullopt;
  const Result<Order> order = decode<Order>(*hint());
  return order && order->well_formed() ? std::optional(*order) : std::nullopt;
}

CasseBlocBoard::Prompt CasseBlocBoard::prompt() const {
  const View& shown = view();
  if (shown.state.over) {
    if (shown.state.living().size() > 1) return {i18n("Time is up: lives decide, then bricks broken.")};
    return {shown.state.living().empty() ? i18n("The last players fell together.")
                                         : i18n("The last one standing wins.")};
  }
  if (const std::optional<Order> order = hinted()) return {hint_words(*order)};
  if (pilot_.deadly()) return {i18n("That ends your turn in a blast that is due! Do it again if you mean it."), true};
  if (pilot_.hindrance() != Hindrance::none) return {i18n("Not possible: %1.", explain(pilot_.hindrance())), true};
  if (aim_) return {i18n("Aim with the arrows or the mouse. Space or a click lays the bomb; Esc cancels.")};
  if (listens() && !shown.settings.realtime && is_due_to_be_hit(shown.settings, shown.state, *shown.seat)) {
    return {i18n("You are in a blast that is due this round: get off the striped cells!"), true};
  }
  if (last_item_) return {item_words(*last_item_)};
  if (!played_ || !shown.seat || !shown.state.players[*shown.seat].alive()) {
    return {i18n("Striped cells explode first, then solid lines, then dashed ones.")};
  }
  return {i18n("Arrows or a click move. Shift + arrow, or a right click next to you, lays a bomb.")};
}

void CasseBlocBoard::paint_guides(QPainter& painter, const FieldGeometry& geometry) const {
  if (!listens()) return;
  const std::optional<Direction> pointed = direction_of(hovered_);
  if (aim_) {
    paint_action_mark(painter, geometry, view(), Order::of(Verb::bomb, *aim_), theme().text);
  } else if (shift_down_ && pointed && can_lay(*pointed)) {
    paint_blast_preview(painter, geometry, view(), *pointed, 1);
  } else if (shift_down_) {
    for (const Direction direction : kDirections) paint_blast_preview(painter, geometry, view(), direction, 0.7);
  } else if (!is_animating() || view().settings.realtime) {
    paint_reach(painter, geometry, view(), hovered_);
    if (pointed) paint_blast_preview(painter, geometry, view(), *pointed, 0.45);
  }
  if (pilot_.deadly()) paint_action_mark(painter, geometry, view(), *pilot_.deadly(), theme().danger);
}

void CasseBlocBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().window);
  if (!has_scene()) return;
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  const BoardLayout layout = places();
  // At 0 nothing has happened yet, not even what takes no time.
  const Moment moment{view_before(), view(), timeline_, progress() == 0 ? -1 : progress() * timeline_.length()};
  const bool realtime = view().settings.realtime;
  // The turn passes only when its last action has been seen.
  const View& told = !realtime && moment.now < timeline_.phase_start() ? view_before() : moment.shown();
  paint_header(painter, layout.header, told, seat_names());
  for (Seat seat = 0; seat < told.settings.players; ++seat) {
    paint_card(painter, layout.cards[seat], told, seat, seat_name(seat));
  }

  const FieldPainter field(painter, layout.field, moment);
  field.paint_ground();
  paint_guides(painter, layout.field);
  if (const std::optional<Order> order = hinted()) {
    paint_action_mark(painter, layout.field, view(), *order, theme().accent);
  }
  field.paint_pieces(told.state.over ? std::nullopt : realtime ? told.seat : told.state.turn);
  paint_effects(painter, layout.field, moment, rect());

  const Prompt line = prompt();
  QRectF room = layout.footer.adjusted(4, 0, 0, 0);
  if (!bomb_button_->isHidden()) room.setRight(bomb_button_->x() - 8);
  painter.setFont(font_of_size(room.width() < 300 ? 10 : 13, line.alarming));
  painter.setPen(line.alarming ? theme().danger : theme().muted);
  painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap, display(line.words));
}

void CasseBlocBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  if (!has_scene()) return;
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  const Timeline still;
  const FieldPainter field(painter, FieldGeometry::fit(view().state.grid, area), {view(), view(), still});
  field.paint_ground();
  field.paint_pieces(std::nullopt);
  painter.restore();
}

void CasseBlocBoard::resizeEvent(QResizeEvent* /*event*/) {
  if (has_scene()) update_controls();
}

bool CasseBlocBoard::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || !has_scene()) return Board::event(event);
  const auto* const help = static_cast<QHelpEvent*>(event);
  const BoardLayout layout = places();
  QString tip;
  for (Seat seat = 0; seat < view().settings.players; ++seat) {
    if (!layout.cards[seat].contains(help->pos())) continue;
    tip = Qt::convertFromPlainText(display(card_words(view(), seat), seat_names()), Qt::WhiteSpaceNormal);
  }
  QToolTip::showText(help->globalPos(), tip, this);
  return true;
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<CasseBlocBoard>(Versions(), game, parent);
}

}  // namespace ludo::cassebloc
