#include "ui/boards/cassebloc/field_painter.h"

#include <cmath>
#include <numbers>

#include "core/games/cassebloc/blasts.h"
#include "ui/boards/cassebloc/art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::cassebloc {
namespace {

enum class Urgency : std::uint8_t { due, next, later };

/// A third of the fuse for each, which in turns is one bomb phase.
Urgency urgency_of(const Settings& settings, const Blast& blast) {
  return static_cast<Urgency>(qMin(2, (blast.phase - 1) * 3 / settings.fuse()));
}

double arc_height(double share) {
  return std::sin(share * std::numbers::pi);
}

}  // namespace

void at_each_wrap(const FieldGrid& geometry, QPointF point, double reach, const std::function<void(QPointF)>& draw) {
  const QRectF& cells = geometry.cells;
  for (const QPointF shift : {QPointF(), QPointF(cells.width(), 0), QPointF(-cells.width(), 0),
                              QPointF(0, cells.height()), QPointF(0, -cells.height())}) {
    if (square_around(point + shift, 2 * reach * geometry.side).intersects(cells)) draw(point + shift);
  }
}

FieldPainter::FieldPainter(QPainter& painter, const FieldGrid& geometry, const StepAnimation& step)
    : painter_(painter),
      geometry_(geometry),
      step_(step),
      grid_(step.after.state.grid),
      coming_(step.shown().state.over ? std::vector<Blast>() : forecast(step.after.settings, step.shown().state)) {}

void FieldPainter::paint_ground() const {
  QString key = QString::asprintf("ground %d ", grid_.width);
  for (std::size_t i = 0; i < grid_.tiles.size(); ++i) key += QChar(static_cast<int>(tile_at(grid_.cell(i))));
  draw_recurring(painter_, key, geometry_.frame, [&](QPainter& artist) {
    artist.fillPath(rounded_path(geometry_.frame, geometry_.margin), wall_color().darker(theme().dark ? 175 : 140));
    artist.fillRect(geometry_.cells, floor_color());
    paint_open_edges(artist);
    paint_tiles(artist);
  });
  paint_danger();
  for (std::size_t i = 0; i < grid_.tiles.size(); ++i) {
    const Cell cell = grid_.cell(i);
    if (tile_at(cell) == Tile::item) draw_tile(painter_, geometry_.square(cell), Tile::item);
  }
}

void FieldPainter::paint_open_edges(QPainter& painter) const {
  const auto mark = [&](Cell edge, Direction out, Direction back) {
    const Cell opposite = grid_.next(edge, out);
    if (grid_.at(edge) == Tile::wall || grid_.at(opposite) == Tile::wall) return;
    for (const auto& [cell, direction] : {std::pair(edge, out), std::pair(opposite, back)}) {
      const QPointF step = unit_step(direction);
      const QPointF centre = geometry_.centre(cell) + step * (geometry_.side + geometry_.margin) / 2;
      draw_arrowhead(painter, square_around(centre, qMin(geometry_.margin * 1.1, geometry_.side)), step,
                     flame_color(1));
    }
  };
  for (std::uint8_t x = 0; x < grid_.width; ++x) mark({x, 0}, Direction::up, Direction::down);
  for (std::uint8_t y = 0; y < grid_.height; ++y) mark({0, y}, Direction::left, Direction::right);
}

Tile FieldPainter::tile_at(Cell cell) const {
  const Tile before = step_.before.state.grid.at(cell);
  if (before == grid_.at(cell)) return before;
  const Cue<Event>* const taken = step_.find(Event::Kind::picked_up, cell);
  const double change = taken != nullptr ? taken->start : step_.burn_time(cell).value_or(0);
  return step_.now() < change ? before : grid_.at(cell);
}

void FieldPainter::paint_tiles(QPainter& painter) const {
  const QColor chequer = floor_color().lighter(theme().dark ? 112 : 105);
  for (std::size_t i = 0; i < grid_.tiles.size(); ++i) {
    const Cell cell = grid_.cell(i);
    const QRectF square = geometry_.square(cell);
    const Tile tile = tile_at(cell);
    if (tile != Tile::wall && (cell.x + cell.y) % 2 == 0) painter.fillRect(square, chequer);
    if (tile != Tile::wall && cell.y > 0 && grid_.at(grid_.next(cell, Direction::up)) == Tile::wall) {
      painter.fillRect(QRectF(square.topLeft(), QSizeF(square.width(), square.height() * 0.12)),
                       faded(theme().ink, 0.22));
    }
    if (tile != Tile::item) draw_tile(painter, square, tile);
  }
}

void FieldPainter::paint_danger() const {
  painter_.save();
  painter_.setClipRect(geometry_.cells, Qt::IntersectClip);
  std::vector<bool> due(grid_.tiles.size());
  for (const Blast& blast : coming_) {
    const Urgency urgency = urgency_of(step_.after.settings, blast);
    if (urgency == Urgency::due) {
      for_each_cell(grid_, blast, [&](Cell cell) { due[grid_.index(cell)] = true; });
    } else {
      paint_fire_line(blast, urgency == Urgency::later);
    }
  }
  for (std::size_t i = 0; i < due.size(); ++i) {
    if (due[i]) draw_due_stripes(painter_, geometry_.square(grid_.cell(i)), tile_at(grid_.cell(i)));
  }
  painter_.restore();
}

void FieldPainter::paint_fire_line(const Blast& blast, bool dashed) const {
  const double width = qMax(2.0, geometry_.side * (dashed ? 0.1 : 0.24));
  // The dashes lie on a dark band, so that they show on bricks too.
  const QPen glow(dashed ? faded(flame_color(0).darker(300), 0.8) : flame_color(0), width * (dashed ? 2.4 : 1.5),
                  Qt::SolidLine, Qt::RoundCap);
  QPen core(flame_color(1), width * (dashed ? 1 : 0.6), Qt::SolidLine, Qt::RoundCap);
  if (dashed) core.setDashPattern({1.2, 2.1});
  at_each_wrap(geometry_, geometry_.centre(blast.cell), std::ranges::max(blast.reach) + 0.45, [&](QPointF centre) {
    QPainterPath cross;
    for (const Direction direction : kDirections) {
      cross.moveTo(centre);
      cross.lineTo(centre + unit_step(direction) * geometry_.side * (blast.reach[static_cast<int>(direction)] + 0.2));
    }
    painter_.strokePath(cross, glow);
    painter_.strokePath(cross, core);
  });
}

void FieldPainter::paint_pieces(std::optional<Seat> marked, std::optional<Seat> winner) const {
  painter_.save();
  painter_.setClipRect(geometry_.frame, Qt::IntersectClip);
  paint_bombs();
  for (Seat seat = 0; seat < step_.after.settings.players; ++seat) paint_player(seat, seat == marked, seat == winner);
  painter_.restore();
}

QPointF FieldPainter::on_the_way(const Cue<Event>& action, double share) const {
  const double cells = cells_travelled(grid_, action.event) * share;
  return geometry_.centre(action.event.from) + unit_step(action.event.order.direction()) * cells * geometry_.side;
}

void FieldPainter::paint_bombs() const {
  const State& before = step_.before.state;
  const State& after = step_.after.state;
  const bool fuses_yet_to_burn = after.round != before.round && step_.is_acting();
  for (Bomb bomb : after.bombs) {
    bomb.fuse += fuses_yet_to_burn ? 1 : 0;
    const auto blast = std::ranges::find(coming_, bomb.cell, &Blast::cell);
    paint_bomb(bomb, blast != coming_.end() && urgency_of(step_.after.settings, *blast) == Urgency::due);
  }
  for (const Cue<Event>& cue : step_.cues()) {
    if (cue.event.kind != Event::Kind::exploded || step_.now() >= cue.start) continue;
    const Bomb* const known = before.bomb_at(cue.event.blast.cell);
    paint_bomb(known != nullptr ? *known : Bomb{cue.event.blast.cell, cue.event.seat}, true);
  }
}

void FieldPainter::paint_bomb(const Bomb& bomb, bool due) const {
  QPointF centre = geometry_.centre(bomb.cell);
  double size = geometry_.side;
  if (const Cue<Event>* const kicked = step_.find(Event::Kind::kicked, bomb.cell)) {
    centre = on_the_way(*kicked, 1 - std::pow(1 - kicked->share(step_.now()), 2));
  } else if (const Cue<Event>* const laid = step_.find(Event::Kind::laid, bomb.cell)) {
    const double share = laid->share(step_.now());
    if (share == 0) return;
    centre = on_the_way(*laid, share) - QPointF(0, 0.3 * size * arc_height(share));
    size *= 0.4 + 0.6 * share;
  }
  // Under a player, it peeps out from a corner so that its fuse can still be read.
  for (const Seat seat : step_.shown().state.living()) {
    if (step_.shown().state.players[seat].cell != bomb.cell) continue;
    centre += QPointF(-0.36, 0.26) * geometry_.side;
    size *= 0.7;
  }
  at_each_wrap(geometry_, centre, 0.45,
               [&](QPointF at) { draw_bomb(painter_, square_around(at, size), bomb.owner, bomb.fuse, due); });
}

void FieldPainter::paint_player(Seat seat, bool marked, bool crowned) const {
  const Player& player = step_.after.state.players[seat];
  const double side = geometry_.side;
  QPointF centre = geometry_.centre(player.cell);
  QPointF gaze;
  double lift = 0;
  double gone = player.alive() ? 0 : 1;
  for (const Cue<Event>& cue : step_.cues()) {
    if (cue.event.seat != seat) continue;
    const Event::Kind kind = cue.event.kind;
    const double share = cue.share(step_.now());
    if (kind == Event::Kind::eliminated || kind == Event::Kind::resigned) gone = qMin(1.0, share * 2);
    if (kind <= Event::Kind::kicked) gaze = unit_step(cue.event.order.direction());
    if (kind == Event::Kind::moved || kind == Event::Kind::jumped) {
      // In real time one step runs into the next, so the pace is even.
      centre = on_the_way(cue, step_.after.settings.realtime ? share : eased(share));
      lift = arc_height(share) * (kind == Event::Kind::jumped ? 0.7 : 0.07);
    }
  }
  if (gone > 0) {
    painter_.fillPath(symbol_path(seat_symbol(seat), square_around(geometry_.centre(player.cell), side * 0.42)),
                      faded(seat_color(seat).darker(theme().dark ? 100 : 160), 0.45 * gone));
  }
  if (gone == 1) return;

  const View& shown = step_.shown();
  // The player hides the marks on the cell, so a sign repeats the first of them.
  const Player& standing = shown.state.players[seat];
  const auto threat = std::ranges::find_if(coming_, [&](const Blast& blast) {
    return blast.phase > standing.invincible && covers(grid_, blast, standing.cell);
  });
  const bool due = threat != coming_.end() && urgency_of(shown.settings, *threat) == Urgency::due;
  at_each_wrap(geometry_, centre, 0.45, [&](QPointF at) {
    painter_.save();
    painter_.translate(at);
    if (marked) {
      const double radius = qMax(side * 0.56, 10.0);
      painter_.setPen(QPen(theme().paper, qMax(1.5, side * 0.055)));
      painter_.setBrush(faded(theme().paper, 0.2));
      painter_.drawEllipse(QPointF(), radius, radius);
    }
    painter_.translate(0, -lift * side);
    painter_.rotate(gone * 400);
    const QRectF square = square_around({}, side * (1 - gone));
    draw_player(painter_, square, seat, gaze);
    const QRectF corner = square_around(QPointF(0.36, -0.34) * side, side * 0.46);
    if (shown.state.players[seat].invincible > 0) draw_item_icon(painter_, corner, Item::invincibility);
    if (threat != coming_.end() && gone == 0) {
      draw_warning_sign(painter_, square_around(QPointF(-0.36, -0.34) * side, qMax(12.0, side * (due ? 0.6 : 0.48))),
                        due);
    }
    if (crowned && shown.state.over) draw_crown(painter_, square_around({0, -0.58 * side}, side * 0.55));
    painter_.restore();
  });
}

}  // namespace ludo::cassebloc
