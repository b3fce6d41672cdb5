#include "ui/boards/cassebloc/cassebloc_board.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

#include "core/games/cassebloc/blasts.h"
#include "ui/boards/cassebloc/effects.h"
#include "ui/boards/cassebloc/overlays.h"
#include "ui/boards/cassebloc/panels.h"
#include "ui/widgets/display.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo::cassebloc {
namespace {

Text hint_words(Order order) {
  const char* const arrow = std::array{"↑", "↓", "←", "→", ""}[static_cast<int>(order.direction())];
  if (order.verb() == Verb::move) return i18n("move %1.", arrow);
  if (order.verb() == Verb::kick) return i18n("kick the bomb %1.", arrow);
  if (order.code == Order::kBombHere) return i18n("lay a bomb underfoot.");
  if (order.verb() == Verb::bomb) return i18n("lay a bomb %1.", arrow);
  return order.verb() == Verb::end ? i18n("end the turn.") : i18n("stay where you are.");
}

}  // namespace

CasseBlocBoard::CasseBlocBoard(QWidget* parent) : BoardOf(parent), controller_(*this) {
  setAccessibleName(display(i18n("CasseBloc board")));
}

QString CasseBlocBoard::description() const {
  const std::optional<Seat> seat = featured_seat(view());
  return display(i18n("%1\n%2", headline(view(), seat, addresses(seat)), prompt().words), seat_names());
}

std::vector<Bytes> CasseBlocBoard::rehearsed_orders() const {
  std::vector<Bytes> orders;
  std::ranges::transform(draft().orders(), std::back_inserter(orders), encode<Order>);
  // Nothing of this turn comes after a third action, so a hint is for that action itself.
  if (draft().can_take_back() && draft().is_full()) orders.pop_back();
  return orders;
}

StepAnimation CasseBlocBoard::animation() const {
  const View* const acted = draft().already_shown(scene().step);
  if (acted != nullptr && !events().empty() && events().front().kind <= Event::Kind::kicked) {
    return {*acted, view(), std::span(events()).subspan(1), progress()};
  }
  const bool hurried = view().settings.realtime && !view().state.over;
  StepAnimation step(view_before(), view(), events(), progress(), !hurried ? 0 : tick_ms() > 0 ? tick_ms() : kTickMs);
  step.carried = carried_;
  return step;
}

void CasseBlocBoard::begin_scene() {
  const bool follows = scene().step == last_step_ + 1 && view().seat == last_seat_;
  last_step_ = scene().step;
  last_seat_ = view().seat;
  carried_ = follows ? left_over_ : std::vector<Cue<Event>>();
  left_over_ = animation().left_over();
  if (!follows) last_item_.reset();
  for (const Event& event : events()) {
    if (event.seat != view().seat) continue;
    if (event.kind == Event::Kind::picked_up) last_item_ = event.item;
    if (event.kind == Event::Kind::laid) last_item_.reset();
  }
}

std::optional<Seat> CasseBlocBoard::featured_seat(const View& shown) const {
  if (!shown.state.over) return shown.settings.realtime ? shown.seat : shown.state.turn;
  const SeatSet winners = seats_with(Outcome::win);
  return winners.empty() ? std::nullopt : std::optional(winners.front());
}

bool CasseBlocBoard::addresses(std::optional<Seat> seat) const {
  return seat && is_own(*seat) && (view().settings.realtime || has_played());
}

CasseBlocBoard::Prompt CasseBlocBoard::prompt() const {
  const View& shown = view();
  if (shown.state.over) {
    if (shown.state.living().size() > 1) return {i18n("Time is up: lives decide, then bricks broken.")};
    return {shown.state.living().empty() ? i18n("The last players fell together.")
                                         : i18n("The last one standing wins.")};
  }
  if (const std::optional<Order> order = controller_.advice()) {
    const Text line = hint_line(display(hint_words(*order))).toStdString();
    return {controller_.listens() ? i18n("%1 Enter plays it.", line) : line, theme().good};
  }
  if (const Text refusal = controller_.refusal(); !refusal.empty()) return {refusal, theme().warning};
  if (const Text words = warning(); !words.empty()) return {words, theme().danger};
  if (controller_.is_aiming())
    return {i18n("Aim with the arrows or the mouse. Space or a click lays the bomb; Esc cancels.")};
  if (draft().can_take_back()) {
    return {i18n("Enter plays these actions and ends your turn. Backspace takes one back."),
            draft().is_full() ? theme().text : QColor()};
  }
  if (last_item_) return {item_words(*last_item_)};
  if (!has_played() || !shown.seat || !shown.state.players[*shown.seat].alive()) {
    return {i18n("Striped cells explode first, then solid lines, then dashed ones.")};
  }
  return {i18n("Arrows or a click move. Shift + arrow, or a right click next to you, lays a bomb.")};
}

Text CasseBlocBoard::warning() const {
  if (!controller_.listens()) return {};
  const View outlook = controller_.outlook();
  const Peril peril = peril_of(outlook);
  const bool due = is_due_to_be_hit(outlook.settings, outlook.state, *outlook.seat);
  if (peril == Peril::must_move && !outlook.settings.realtime) {
    return due ? i18n("You are in a blast that is due this round: get off the striped cells!")
               : i18n("Keep moving: if you end your turn here, a blast will catch you.");
  }
  if (peril != Peril::trapped) return {};
  if (peril_of(view()) == Peril::trapped) return i18n("You are trapped: no safe cell is within reach.");
  if (controller_.is_aiming()) return i18n("A bomb there would trap you: no safe cell would be within reach.");
  return draft().orders().back().verb() == Verb::bomb
             ? i18n("This bomb traps you! Backspace takes it back.")
             : i18n("A blast will catch you there! Backspace takes an action back.");
}

void CasseBlocBoard::paint_hint(QPainter& painter, const FieldGrid& geometry) const {
  const std::optional<Order> order = controller_.advice();
  if (!order) return;
  View shown = draft().position();
  if (!shown.settings.realtime) shown.seat = shown.state.turn;
  if (shown.seat) paint_action_mark(painter, geometry, shown, *order, theme().good);
}

void CasseBlocBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().window);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  const BoardLayout layout = places();
  const View& drafted = draft().position();
  const StepAnimation step = draft().orders().empty() ? animation() : StepAnimation(drafted, drafted, {}, 1);
  const bool realtime = view().settings.realtime;
  // The turn passes only when its last action has been seen.
  const View& told = !realtime && step.is_acting() ? step.before : step.shown();
  const std::optional<Seat> featured = featured_seat(told);
  painter.save();
  painter.scale(layout.scale, layout.scale);
  paint_header(painter, {layout.header.topLeft() / layout.scale, layout.header.size() / layout.scale}, told, featured,
               addresses(featured), seat_names());
  painter.restore();
  for (Seat seat = 0; seat < told.settings.players; ++seat) {
    paint_card(painter, layout.cards[seat], layout.card_design, told, seat, seat_name(seat), featured == seat);
  }

  const FieldPainter field(painter, layout.field, step);
  field.paint_ground();
  controller_.paint_overlays(painter, layout.field);
  paint_hint(painter, layout.field);
  field.paint_pieces(told.state.over ? std::nullopt : featured, featured_seat(view()));
  paint_effects(painter, layout.field, step, rect());
  if (controller_.listens() && peril_of(controller_.outlook()) == Peril::trapped) {
    paint_outcry(painter, layout.field, controller_.outlook(), display(i18n("Trapped!")));
  }

  const Prompt line = prompt();
  const QRectF room = controller_.room_for_words();
  painter.setFont(font_of_size((room.width() < 400 ? 11 : 13) * layout.scale, line.color.isValid()));
  painter.setPen(line.color.isValid() ? line.color : theme().muted);
  painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap, display(line.words));
}

void CasseBlocBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  const StepAnimation still(view(), view(), {}, 1);
  const FieldPainter field(painter, fit_field(view().state.grid, area), still);
  field.paint_ground();
  field.paint_pieces(std::nullopt, std::nullopt);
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
