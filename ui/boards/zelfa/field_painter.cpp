#include "ui/boards/zelfa/field_painter.h"

#include <cmath>

#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::zelfa {
namespace {

constexpr double kMarginCells = 0.25;

QColor facing_color() {
  return 0xfff04d;  // Brighter than anything that a character wears, in both themes.
}

QColor tool_color(const State& state, Tool tool) {
  if (tool != Tool::act) return theme().paper;
  return state.active().role == Class::medic ? theme().good : theme().accent;
}

}  // namespace

FieldGrid fit_field(const Map& map, const QRectF& area) {
  const QSize count(map.width, map.height);
  const double side = cell_side(count + QSizeF(2, 2) * kMarginCells, area.size());
  return {count, area, side, kMarginCells * side};
}

void FieldPainter::paint_ground() {
  const QPointF scroll = grid_.cells.topLeft() - grid_.frame.topLeft();
  const QString key =
      QString::asprintf("ground %zx %d %.2f %.2f %.3f", qHashBits(map_.obstacles.data(), map_.obstacles.size()),
                        map_.width, scroll.x(), scroll.y(), grid_.side);
  draw_cached(painter_, key, grid_.frame, [&](QPainter& artist) { FieldPainter(artist, map_, grid_).paint_cells(); });
}

void FieldPainter::paint_coordinates() {
  const QRectF& frame = grid_.frame;
  const double margin = grid_.margin;
  const QPointF scroll = grid_.cells.topLeft() - frame.topLeft();
  const QString key = QString::asprintf("coordinates %d %d %.2f %.2f %.3f", map_.width, map_.height, scroll.x(),
                                        scroll.y(), grid_.side);
  draw_recurring(painter_, key, frame, [&](QPainter& artist) {
    const QRectF top(frame.left() + margin, frame.top(), frame.width() - 2 * margin, margin);
    const QRectF left(frame.left(), frame.top() + margin, margin, frame.height() - 2 * margin);
    if (scroll.y() < margin - 1) artist.fillRect(top, theme().felt);
    if (scroll.x() < margin - 1) artist.fillRect(left, theme().felt);
    const LabelStyle style{margin * 0.66, mix(theme().felt, theme().text, 0.8), false, Qt::AlignHCenter};
    const auto label = [&](const QRectF& band, QPointF at, int number) {
      if (band.contains(at)) draw_label(artist, square_around(at, 2 * margin), QString::number(number), style);
    };
    const int every = grid_.side > 1.2 * margin ? 1 : 5;
    for (int x = 0; x < map_.width; x += every) label(top, {grid_.centre({x, 0}).x(), top.center().y()}, x);
    for (int y = 0; y < map_.height; y += every) label(left, {left.center().x(), grid_.centre({0, y}).y()}, y);
  });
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
  // Everything stays within the piece's own cell, so that in a melee no piece hides another's facing.
  layer([&](const Piece& piece, int /*team*/) {
    if (!piece.active) return;
    const QPainterPath cell = rounded_path(square_around(piece.centre, side), side * 0.14);
    painter_.fillPath(cell, faded(theme().accent, 0.6));
    painter_.strokePath(cell, QPen(theme().accent, side * 0.06));
  });
  layer([&](const Piece& piece, int team) {
    const QPointF back = QLineF::fromPolar(side * 0.05, 270 - piece.degrees).p2();
    draw_portrait(painter_, square_around(piece.centre + back, side * 0.88), team, piece.role);
    draw_facing_arrow(painter_, square_around(piece.centre, side), piece.degrees, facing_color());
  });
  layer([&](const Piece& piece, int /*team*/) { paint_figures(piece); });
}

void FieldPainter::paint_figures(const Piece& piece) {
  const double side = grid_.side;
  if (piece.hp == 0 || side < 20) return;
  const double pixels = qMax(8.0, side * 0.21);
  const QRectF cell = square_around(piece.centre, side - 1);
  draw_id(painter_, cell.topLeft(), pixels, piece.id);
  const QSizeF size(pixels * (piece.hp < 10 ? 1.25 : 1.6), pixels * 1.25);
  const QRectF plate(cell.right() - size.width(), cell.bottom() - size.height(), size.width(), size.height());
  const QColor color = hp_color(static_cast<double>(piece.hp) / facts_of(piece.role).hp);
  draw_recurring(painter_, QString::asprintf("hp %d %x", piece.hp, color.rgb()), plate, [&](QPainter& artist) {
    artist.setPen(QPen(theme().ink, 1));
    artist.setBrush(color);
    artist.drawPath(rounded_path(plate, pixels / 3));
    draw_label(artist, plate.adjusted(-pixels, 0, pixels, 0), QString::number(piece.hp),
               {pixels, theme().ink, true, Qt::AlignHCenter});
  });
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

void FieldPainter::paint_frame(Cell cell, const QColor& color) {
  const QPainterPath frame = rounded_path(square_around(grid_.centre(cell), grid_.side * 1.1), grid_.side * 0.18);
  painter_.fillPath(frame, faded(color, 0.3));
  painter_.strokePath(frame, QPen(color, qMax(2.5, grid_.side * 0.1)));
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

void FieldPainter::paint_tag(Cell cell, const QString& text, const QColor& color, double size) {
  const double pixels = qMax(9.0, grid_.side * 0.24) * size;
  const double half = text_width(text, pixels) / 2 + pixels / 2;
  const QPointF at = grid_.centre(cell);
  const QPointF centre(qMax(grid_.frame.left() + half, qMin(at.x(), grid_.frame.right() - half)), at.y());
  const QSizeF rim(qMax(2 * half, pixels * 1.6) + 3, pixels * 1.6 + 3);
  painter_.fillPath(rounded_path({centre - QPointF(rim.width(), rim.height()) / 2, rim}, rim.height() / 2),
                    theme().ink);
  draw_pill(painter_, centre, text, pixels, color);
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
                                   preview.tool == Tool::rotate ? 0.62 : 0);
    draw_facing_arrow(painter_, square_around(pushed, grid_.side), degrees_of(facing),
                      preview.facing == facing ? facing_color() : theme().paper);
  }
  for (const Hit& hit : preview.hits) {
    const bool ally = team_of(hit.victim) == team_of(state.active_id());
    paint_tag(state.characters[hit.victim].cell, QString(ally ? "−%1!" : "−%1").arg(hit.damage),
              ally ? seat_color(4) : theme().danger);
  }
  if (preview.patient) paint_tag(state.characters[*preview.patient].cell, "+", theme().good);
}

}  // namespace ludo::zelfa
