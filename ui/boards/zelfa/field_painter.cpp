#include "ui/boards/zelfa/field_painter.h"

#include <cmath>

#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::zelfa {
namespace {

constexpr double kMarginCells = 0.25;

QColor tool_color(const State& state, Tool tool) {
  if (tool != Tool::act) return theme().paper;
  return state.active().role == Class::medic ? theme().good : theme().accent;
}

}  // namespace

FieldGrid fit_field(const Map& map, const QRectF& area, double side_min, Cell focus) {
  const QSize count(map.width, map.height);
  const double side = qMax(side_min, cell_side(count + QSizeF(2, 2) * kMarginCells, area.size()));
  return {count, area, side, kMarginCells * side, focus};
}

void FieldPainter::paint_ground() {
  const QPointF scroll = grid_.cells.topLeft() - grid_.frame.topLeft();
  const QString key =
      QString::asprintf("ground %zx %d %.2f %.2f %.3f", qHashBits(map_.obstacles.data(), map_.obstacles.size()),
                        map_.width, scroll.x(), scroll.y(), grid_.side);
  draw_cached(painter_, key, grid_.frame, [&](QPainter& artist) { FieldPainter(artist, map_, grid_).paint_cells(); });
}

void FieldPainter::paint_cells() {
  draw_surface(painter_, grid_.frame, theme().felt);
  for (int index = 0; index < map_.width * map_.height; ++index) {
    const Cell cell = map_.cell_at(index);
    const QRectF square = grid_.square(cell);
    if (!square.intersects(grid_.frame)) continue;
    const bool pale = (cell.x + cell.y) % 2 == 0;
    painter_.fillRect(square, faded(theme().paper, (pale ? 0.07 : 0.025) * (theme().dark ? 1 : 3.5)));
    const int variant = Dice(index).draw(48);
    if (!map_.is_open(cell)) {
      draw_rock(painter_, square, variant);
    } else if (variant < 10 && grid_.side > 12) {
      paint_tuft(cell, variant);
    }
  }
}

void FieldPainter::paint_tuft(Cell cell, int variant) {
  const double unit = grid_.side / 12;
  const QPointF root = grid_.centre(cell) + QPointF(variant % 5 - 2, variant % 3 * 2) * unit * 1.2;
  QPainterPath blades;
  for (const double lean : {-1.2, 0.1, 1.3}) {
    blades.moveTo(root + QPointF(lean / 2, 0) * unit);
    blades.quadTo(root + QPointF(lean / 2, -1) * unit, root + QPointF(lean, std::abs(lean) / 2 - 2.2) * unit);
  }
  const QColor color = theme().dark ? theme().felt.lighter(160) : theme().felt.darker(118);
  painter_.strokePath(blades, QPen(color, unit * 0.36, Qt::SolidLine, Qt::RoundCap));
}

void FieldPainter::paint_start(const Lineup& lineup, SmallSet ids) {
  std::vector<Piece> pieces;
  for (const int id : ids) {
    pieces.push_back(
        {id, lineup[id % kTeamSize], grid_.centre(map_.starts[id]), degrees_of(map_.facings[team_of(id)])});
  }
  paint_pieces(pieces);
}

std::vector<Piece> FieldPainter::pieces_of(const State& state) const {
  std::vector<Piece> pieces;
  for (const int id : state.living()) {
    const Character& one = state.characters[id];
    pieces.push_back({id, one.role, grid_.centre(one.cell), degrees_of(one.facing), one.hp, 1,
                      state.phase == Phase::turn && id == state.active_id()});
  }
  return pieces;
}

void FieldPainter::paint_pieces(const std::vector<Piece>& pieces) {
  const auto layer = [&](const auto& paint) {
    for (const Piece& piece : pieces) {
      painter_.setOpacity(piece.opacity);
      paint(piece, team_of(piece.id));
    }
    painter_.setOpacity(1);
  };
  const double side = grid_.side;
  layer([&](const Piece& piece, int team) {
    if (piece.active) {
      painter_.fillPath(team_shape(team, square_around(piece.centre, side * 1.2)), faded(theme().accent, 0.35));
      painter_.fillPath(team_shape(team, square_around(piece.centre, side * 0.98)), theme().accent);
    }
    painter_.fillPath(team_shape(team, square_around(piece.centre + QPointF(0, side * 0.05), side * 0.84)),
                      faded(theme().ink, 0.35));
  });
  layer([&](const Piece& piece, int team) {
    draw_portrait(painter_, square_around(piece.centre, side * 0.8), team, piece.role);
  });
  layer([&](const Piece& piece, int team) {
    draw_facing_arrow(painter_, square_around(piece.centre, side), piece.degrees,
                      mix(team_color(team), theme().paper, theme().dark ? 0.5 : 0));
  });
  layer([&](const Piece& piece, int /*team*/) { paint_hp(piece); });
}

void FieldPainter::paint_hp(const Piece& piece) {
  const double side = grid_.side;
  if (piece.hp == 0 || side < 14) return;
  draw_hp_bar(painter_, QRectF(piece.centre + QPointF(-0.44, 0.25) * side, QSizeF(0.66, 0.14) * side),
              static_cast<double>(piece.hp) / facts_of(piece.role).hp);
  const double pixels = qMax(9.0, side * 0.22);
  const QRectF plate =
      square_around(piece.centre + QPointF(0.33, 0.3) * side, pixels * 1.25).adjusted(-pixels / 6, 0, pixels / 6, 0);
  painter_.fillPath(rounded_path(plate, pixels / 3), theme().ink);
  draw_label(painter_, plate.adjusted(-9, 0, 9, 0), QString::number(piece.hp),
             {pixels, theme().paper, true, Qt::AlignHCenter});
}

void FieldPainter::paint_trail(const std::vector<Cell>& path, const QColor& color) {
  if (path.empty()) return;
  QPainterPath trail(grid_.centre(path.front()));
  for (const Cell cell : path) trail.lineTo(grid_.centre(cell));
  painter_.strokePath(trail, round_pen(color, grid_.side * 0.11));
  painter_.fillPath(symbol_path(Symbol::circle, square_around(grid_.centre(path.front()), grid_.side * 0.4)), color);
}

void FieldPainter::paint_zone(const std::vector<Cell>& cells, const QColor& color, double opacity,
                              Qt::BrushStyle pattern) {
  QPainterPath zone;
  const double gap = grid_.side * 0.05;
  for (const Cell cell : cells)
    zone.addRoundedRect(grid_.square(cell).adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap);
  painter_.fillPath(zone, faded(color, opacity));
  if (pattern != Qt::SolidPattern) painter_.fillPath(zone, QBrush(faded(color, 0.6), pattern));
  painter_.strokePath(zone, QPen(faded(color, opacity * 1.6), 1));
}

void FieldPainter::paint_cursor(Cell cell, const QColor& color) {
  QPainterPath corners;
  for (const QPointF way : {QPointF(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    const QPointF corner = grid_.centre(cell) + way * grid_.side / 2;
    corners.moveTo(corner - QPointF(way.x(), 0) * grid_.side / 4);
    corners.lineTo(corner);
    corners.lineTo(corner - QPointF(0, way.y()) * grid_.side / 4);
  }
  painter_.strokePath(corners, round_pen(color, qMax(2.0, grid_.side / 20)));
}

void FieldPainter::paint_tag(Cell cell, const QString& text, const QColor& color, double rise) {
  const double pixels = qBound(10.0, grid_.side * 0.26, 20.0);
  const double half = text_width(text, pixels) / 2 + pixels;
  const QPointF at = grid_.centre(cell) - QPointF(0, grid_.side * (0.46 + rise));
  draw_pill(painter_,
            {qMax(grid_.frame.left() + half, qMin(at.x(), grid_.frame.right() - half)),
             qMax(at.y(), grid_.frame.top() + pixels)},
            text, pixels, color);
}

void FieldPainter::paint_preview_under(const State& state, const Preview& preview) {
  const QColor color = tool_color(state, preview.tool);
  paint_zone(preview.choices, color, theme().dark ? 0.17 : preview.tool == Tool::act ? 0.3 : 0.5);
  paint_zone(preview.danger, theme().danger, 0.16, Qt::BDiagPattern);
  paint_zone(preview.covered, theme().danger, 0.55);
  for (const Cell cell : preview.in_range) {
    if (occupant(state, cell) && cell != state.active().cell) {
      paint_zone({cell}, tool_color(state, Tool::act), 0.8);
    } else {
      painter_.fillPath(symbol_path(Symbol::diamond, square_around(grid_.centre(cell), grid_.side * 0.24)),
                        theme().accent);
    }
  }
  paint_trail(preview.path, theme().text);
}

void FieldPainter::paint_preview_over(const State& state, const Preview& preview) {
  const Character& actor = state.active();
  if (!preview.path.empty()) {
    paint_pieces(
        {{state.active_id(), actor.role, grid_.centre(preview.path.back()), degrees_of(actor.facing), 0, 0.75}});
  }
  for (const Facing facing : kFacings) {
    if (facing == actor.facing || (preview.tool != Tool::rotate && preview.facing != facing)) continue;
    const QPointF pushed = between(grid_.centre(actor.cell), grid_.centre(actor.cell + step_of(facing)),
                                   preview.tool == Tool::rotate ? 0.42 : 0);
    draw_facing_arrow(painter_, square_around(pushed, grid_.side), degrees_of(facing),
                      preview.facing == facing ? theme().accent : faded(theme().paper, 0.6));
  }
  for (const Hit& hit : preview.hits) {
    const bool ally = team_of(hit.victim) == team_of(state.active_id());
    paint_tag(state.characters[hit.victim].cell,
              ally ? tr("Ally! −%1").arg(hit.damage) : QString("−%1").arg(hit.damage),
              ally ? seat_color(4) : theme().danger);
  }
  if (preview.patient) paint_tag(state.characters[*preview.patient].cell, "+", theme().good);
}

}  // namespace ludo::zelfa
