#include "ui/boards/zelfa/zelfa_board.h"

#include "ui/boards/zelfa/step_animation.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::zelfa {

ZelfaBoard::ZelfaBoard(QWidget* parent) : BoardOf(parent), controller_(*this) {
  setAccessibleName(tr("Zelfa battlefield"));
}

std::vector<Bytes> ZelfaBoard::rehearsed_orders() const {
  std::vector<Bytes> orders;
  std::ranges::transform(controller_.draft().orders(), std::back_inserter(orders), encode<Order>);
  return orders;
}

int ZelfaBoard::animation_ms() const {
  return controller_.draft().has_shown(scene().step) ? 0 : StepAnimation(events(), 1).duration_ms();
}

QString ZelfaBoard::prompt() const {
  const Preview shown = controller_.preview();
  const State state = controller_.position();
  const QString name = Panels::name_of(state, state.active_id());
  if (controller_.enter_ends_turn()) {
    if (shown.tool == Tool::move) return tr("Pick a lit cell to move to, or end your turn with Enter.");
    if (shown.tool == Tool::rotate) return tr("Pick the way that %1 faces, or end your turn with Enter.").arg(name);
    if (shown.tool == Tool::none) return tr("End your turn with Enter.");
  }
  if (shown.tool == Tool::move) return tr("Your turn with %1: pick a lit cell to move to.").arg(name);
  if (shown.tool == Tool::rotate) return tr("Pick the way that %1 faces, or end your turn.").arg(name);
  if (shown.tool == Tool::none) {
    return state.acted ? tr("End your turn when you are ready.") : tr("End your turn, or take your move back.");
  }
  if (state.active().role == Class::medic) {
    return shown.choices.empty() ? tr("No wounded ally is within reach.") : tr("Pick the ally to heal.");
  }
  if (shown.choices.empty()) return tr("There is nothing to attack this way.");
  const auto is_ally = [&](const Hit& hit) { return team_of(hit.victim) == team_of(state.active_id()); };
  if (std::ranges::any_of(shown.hits, is_ally)) return tr("Careful: this attack hits your own team.");
  if (shown.hits.size() == 1) {
    return tr("%1. %2. Click there or press Enter to attack.")
        .arg(Panels::name_of(state, shown.hits[0].victim), Panels::describe(state, shown.hits[0]));
  }
  return tr("Pick a lit cell to attack. An attack cannot be taken back.");
}

QString ZelfaBoard::message() const {
  const State& state = view().state;
  if (state.phase == Phase::compose) return tr("The captains are composing their teams.");
  if (state.phase == Phase::over) {
    if (state.round == 0) return Panels::verdict(seats_with(Outcome::win), seats_with(Outcome::draw));
    return controller_.hides_summary() ? tr("Click the field to see the figures.")
                                       : tr("Click the figures to see the field.");
  }
  if (const QString hint = controller_.hint_words(); !hint.isEmpty()) {
    return controller_.is_choosing() ? display(i18n("%1 Enter plays it.", hint.toStdString())) : hint;
  }
  if (state.phase == Phase::hand_over) {
    const int team = controller_.is_giving() ? *view().seat : state.captains_asked.front();
    const QString waiting = seat_name(seats_left_empty_handed(state, team).front());
    return controller_.is_giving()
               ? tr("%1 has no character left. Hand one over, or go on to the next round.").arg(waiting)
               : tr("%1 has no character left, and the captain may hand one over.").arg(waiting);
  }
  if (controller_.is_choosing() && controller_.is_giving())
    return tr("The character changes hands from the next round.");
  if (const Preview shown = controller_.preview(); !shown.danger.empty() && is_at_rest()) {
    return tr("Hatched: what %1 could hit in its next turn.")
        .arg(Panels::name_of(state, *occupant(controller_.position(), *controller_.cursor())));
  }
  if (controller_.is_choosing()) return prompt();
  return tr("%1 plays %2.").arg(seat_name(state.active().seat), Panels::name_of(state, state.active_id()));
}

void ZelfaBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  draw_surface(painter, area, theme().felt);
  // The map in the middle, and where there is room a hero of each team beside it.
  FieldGrid cells = fit_field(view().map(), area);
  const double spare = cells.frame.left() - area.left();
  cells.frame = area;
  FieldPainter field(painter, view().map(), cells);
  field.paint_ground();
  if (view().state.round == 0) field.paint_start(kUsualLineup, SmallSet::first(kCharacters));
  field.paint_pieces(field.pieces_of(view().state));
  const double side = qMin(spare * 0.8, area.height() / 3);
  for (int i = 0; i < std::ssize(kClasses) && side >= 16; ++i) {
    const int team = i / 2;
    const QPointF centre(team == 0 ? area.left() + spare * 0.56 : area.right() - spare * 0.56,
                         area.center().y() + (i % 2 == 0 ? -0.2 : 0.2) * area.height());
    draw_portrait(painter, square_around(centre, side), team, kClasses[i]);
  }
}

bool ZelfaBoard::shows_summary() const {
  return view().state.phase == Phase::over && view().state.round > 0 && is_at_rest() && !controller_.hides_summary();
}

void ZelfaBoard::paint_field(QPainter& painter, const Preview& shown) const {
  const State state = controller_.position();
  FieldPainter field(painter, view().map(), controller_.grid());
  const StepAnimation step(events(), progress());
  painter.save();
  painter.setClipRect(field.grid().frame);
  field.paint_ground();
  if (shows_summary()) {  // No numbers are left to peep out from under it.
    std::vector<Piece> pieces = field.pieces_of(state);
    for (Piece& piece : pieces) piece.hp = 0;
    field.paint_pieces(pieces);
    return painter.restore();
  }
  if (progress() < 1) {
    step.paint(field, view_before().state, view().state);
  } else {
    field.paint_preview_under(state, shown);
    if (const std::optional<Cell> destination = controller_.draft().destination()) {
      field.paint_trail(Reach(view().map(), view().state, state.active_id()).path_to(*destination),
                        mix(theme().felt, theme().text, 0.45));
    }
    paint_hint(field, state);
    field.paint_pieces(field.pieces_of(state));
    if (controller_.cursor()) field.paint_cursor(*controller_.cursor(), theme().text);
    field.paint_preview_over(state, shown);
  }
  if (shown.hits.empty() && !shown.patient && state == view().state) step.paint_numbers(field, view().state);
  field.paint_coordinates();
  painter.restore();
}

void ZelfaBoard::paint_hint(FieldPainter& field, const State& state) const {
  const std::optional<Order> order = controller_.usable_hint();
  if (!order || order->kind == Order::Kind::compose) return;
  const bool gives = order->kind == Order::Kind::give;
  if (!gives && state.phase != Phase::turn) return;
  const Cell cell = gives ? state.characters[order->id].cell : gesture_for(state, *order).second;
  if (order->kind == Order::Kind::move) {
    field.paint_trail(Reach(view().map(), state, state.active_id()).path_to(cell), theme().good);
  }
  field.paint_frame(cell, theme().good);
}

void ZelfaBoard::paint_column(Panels& panels, const State& state, const Preview& shown) const {
  const BoardLayout places = controller_.board_layout();
  QRectF card = places.column;
  if (!places.beside) {
    if (controller_.controls().isHidden())
      panels.paint_teams(card.adjusted(0, card.height() - 30 * places.scale, 0, 0));
    return;
  }
  if (!controller_.controls().isHidden()) card.setBottom(controller_.controls().y() - 6);
  if (card.height() < 110 * places.scale) return;
  if (!shown.covered.empty() || shown.patient) return panels.paint_forecast(card, shown);
  const double teams_height = 54 * places.scale;
  if (card.height() > 172 * places.scale + teams_height) {
    card.setHeight(qMin(card.height() - teams_height - 4, 200 * places.scale));
    panels.paint_teams({card.left(), card.bottom() + 4, card.width(), teams_height});
  }
  panels.paint_character(
      card, (controller_.cursor() ? occupant(state, *controller_.cursor()) : std::nullopt).value_or(state.active_id()));
}

void ZelfaBoard::paintEvent(QPaintEvent* /*event*/) {
  if (view().state.phase == Phase::compose) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const BoardLayout places = controller_.board_layout();
  const Preview shown = is_at_rest() ? controller_.preview() : Preview();
  paint_field(painter, shown);

  const bool early = progress() < StepAnimation::kImpact && view_before().state.round > 0;
  const View seen{view().seat, view().setup, early ? view_before().state : controller_.position()};
  if (seen.state.round > 0) {
    Panels panels(painter, seen, seat_names(), places.scale);
    panels.paint_strip(places.strip);
    paint_column(panels, seen.state, shown);
    if (shows_summary()) {
      QRectF table(QPointF(), QSizeF(400 * places.scale, 390 * places.scale).boundedTo(places.field.size()));
      table.moveCenter(places.field.center());
      panels.paint_summary(table, Panels::verdict(seats_with(Outcome::win), seats_with(Outcome::draw)));
    }
  }
  if (view().state.phase == Phase::over && !is_at_rest()) return;
  const bool advises = controller_.usable_hint().has_value();
  const QColor color = advises ? theme().good : controller_.is_choosing() ? theme().text : theme().muted;
  Panels::write_line(painter, places.line, message(), {13 * places.scale, color, advises || controller_.is_choosing()});
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<ZelfaBoard>(Versions(), game, parent);
}

}  // namespace ludo::zelfa
