#include "ui/boards/cassebloc/overlays.h"

#include "core/games/cassebloc/blasts.h"
#include "core/games/cassebloc/paths.h"
#include "ui/boards/cassebloc/art.h"
#include "ui/boards/cassebloc/draft.h"
#include "ui/boards/cassebloc/order_queue.h"
#include "ui/boards/shapes.h"

namespace ludo::cassebloc {
namespace {

void outline_cell(QPainter& painter, const FieldGrid& geometry, Cell cell, const QPen& pen, const QBrush& brush) {
  painter.setPen(pen);
  painter.setBrush(brush);
  painter.drawRoundedRect(square_around(geometry.centre(cell), geometry.side * 0.88), geometry.side * 0.14,
                          geometry.side * 0.14);
}

}  // namespace

void paint_reach(QPainter& painter, const FieldGrid& geometry, const View& view, std::optional<Cell> hovered) {
  const State& state = view.state;
  const Seat seat = *view.seat;
  const int moves = view.settings.realtime ? 0 : state.actions_left;
  const Distances distances(state, seat, state.players[seat].cell);
  for (const Cell cell : std::span(distances.reached()).subspan(1)) {
    if (distances.to(cell) > moves) break;
    outline_cell(painter, geometry, cell, QPen(faded(theme().paper, theme().dark ? 0.3 : 0.8), 1),
                 faded(theme().paper, theme().dark ? 0.08 : 0.2));
  }
  if (!hovered) return;
  Cell cell = state.players[seat].cell;
  int taken = 0;
  for (const Direction direction : route_to(view, *hovered)) {
    cell = *landing(state, seat, cell, direction);
    const bool this_turn = ++taken <= moves || view.settings.realtime;
    draw_arrowhead(painter, square_around(geometry.centre(cell), geometry.side * (this_turn ? 0.32 : 0.18)),
                   unit_step(direction), theme().text);
  }
}

void paint_blast_preview(QPainter& painter, const FieldGrid& geometry, const View& view, Direction direction,
                         double opacity) {
  const Order order = Order::of(Verb::bomb, direction);
  if (hindrance(view.settings, view.state, *view.seat, order) != Hindrance::none) return;
  State state = view.state;
  const Cell spot = perform(view.settings, state, *view.seat, order).to;
  const std::vector<Blast> blasts = forecast(view.settings, state);
  const int phase = std::ranges::find(blasts, spot, &Blast::cell)->phase;

  painter.save();
  painter.setOpacity(opacity);
  const QPen dashes(theme().dark ? theme().paper : theme().ink, qMax(1.2, geometry.side * 0.05), Qt::DotLine);
  for (const Blast& blast : blasts) {
    if (blast.phase != phase || (blast.cell != spot && blast.link == 0)) continue;
    for_each_cell(state.grid, blast,
                  [&](Cell cell) { outline_cell(painter, geometry, cell, dashes, faded(flame_color(1), 0.35)); });
  }
  // The number is when it would really go off, which a chain may bring forward.
  if (opacity > 0.5) draw_bomb(painter, square_around(geometry.centre(spot), geometry.side * 0.8), *view.seat, phase);
  painter.restore();
}

void paint_action_mark(QPainter& painter, const FieldGrid& geometry, const View& view, Order order,
                       const QColor& color) {
  const Cell cell = view.state.grid.next(view.state.players[*view.seat].cell, order.direction());
  if (order.verb() == Verb::bomb) paint_blast_preview(painter, geometry, view, order.direction(), 0.8);
  const double width = qMax(2.5, geometry.side * 0.1);
  outline_cell(painter, geometry, cell, QPen(theme().window, width * 1.7), Qt::NoBrush);
  outline_cell(painter, geometry, cell, QPen(color, width), Qt::NoBrush);
  if (order.verb() == Verb::move || order.verb() == Verb::kick) {
    draw_arrowhead(painter, square_around(geometry.centre(cell), geometry.side * 0.45), unit_step(order.direction()),
                   color);
  }
}

void paint_footsteps(QPainter& painter, const FieldGrid& geometry, View view, std::span<const Order> orders) {
  for (const Order order : orders) {
    if (order.verb() == Verb::move) {
      const QPointF centre = geometry.centre(view.state.players[*view.seat].cell);
      painter.fillPath(disc_path(centre, geometry.side * 0.26), seat_color(*view.seat));
      draw_arrowhead(painter, square_around(centre, geometry.side * 0.3), unit_step(order.direction()), theme().ink);
    }
    if (order.is_action()) view = after_action(std::move(view), order);
  }
}

void paint_outcry(QPainter& painter, const FieldGrid& geometry, const View& view, const QString& word) {
  const Cell cell = view.state.players[*view.seat].cell;
  const bool below = cell.y == 0 || view.state.bomb_at(view.state.grid.next(cell, Direction::up)) != nullptr;
  const double pixels = qMax(11.0, geometry.side * 0.28);
  const double half = text_width(word, pixels) / 2 + pixels;
  const QPointF at = geometry.centre(cell) + QPointF(0, (below ? 1 : -1) * (geometry.side * 0.6 + pixels * 0.8));
  draw_pill(painter, {qMax(geometry.frame.left() + half, qMin(at.x(), geometry.frame.right() - half)), at.y()}, word,
            pixels, theme().danger);
}

}  // namespace ludo::cassebloc
