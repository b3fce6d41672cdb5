#include "ui/boards/zelfa/step_animation.h"

#include <cmath>
#include <numbers>

#include "ui/widgets/theme.h"

namespace ludo::zelfa {

StepAnimation::StepAnimation(std::span<const Event> events, double progress) : CueList(progress) {
  // A step is one order, so all that it leads to shares that order's time.
  for (const Event& event : events) {
    if (length_ > 0) break;
    if (event.kind == Event::Kind::moved) length_ = 100 + 65 * static_cast<double>(event.cells.size());
    if (event.kind == Event::Kind::rotated) length_ = 180;
    if (event.kind == Event::Kind::attacked) length_ = 1000;
    if (event.kind == Event::Kind::healed) length_ = 800;
    if (event.kind == Event::Kind::round_began) length_ = 700;
  }
  for (const Event& event : events) add(event, 0, length_);
}

void StepAnimation::paint(FieldPainter& field, const State& before, const State& after) const {
  std::vector<Piece> pieces = field.pieces_of(before.round == after.round ? before : after);
  for (Piece& piece : pieces) {
    if (progress_ >= kImpact) piece.hp = after.characters[piece.id].hp;
    for (const auto& [event, start, length] : cues()) animate(field, piece, event, before, after);
  }
  field.paint_pieces(pieces);

  const FieldGrid& grid = field.grid();
  for (const auto& [event, start, length] : cues()) {
    const QPointF target = grid.centre(before.characters[event.target.id].cell);
    if (event.kind == Event::Kind::attacked) paint_attack(field, event, before.characters[event.actor.id]);
    if (event.kind == Event::Kind::hit) paint_sparks(field, target, Symbol::star, seat_color(4));
    if (event.kind == Event::Kind::blocked) paint_sparks(field, target, Symbol::diamond, theme().paper);
    if (event.kind == Event::Kind::healed) {
      const QPointF medic = grid.centre(before.characters[event.actor.id].cell);
      paint_glow(field, between(medic, target, eased(phase(progress_, 0, kImpact))), grid.side * (0.3 + progress_ / 2),
                 faded(seat_color(2), 1 - progress_));
      paint_sparks(field, target, Symbol::cross, seat_color(2));
    }
    if (event.kind == Event::Kind::round_began) {
      draw_pill(field.painter(), grid.frame.center(), tr("Round %1").arg(event.amount), grid.frame.height() / 16,
                faded(theme().accent, phase(progress_, 0, 0.15) - phase(progress_, 0.75, 1)));
    }
  }
}

void StepAnimation::animate(FieldPainter& field, Piece& piece, const Event& event, const State& before,
                            const State& after) const {
  const FieldGrid& grid = field.grid();
  const bool acts = event.actor.id == piece.id;
  const bool suffers = event.target.id == piece.id;
  if (event.kind == Event::Kind::moved && acts) {
    const double walked = eased(progress_) * static_cast<double>(event.cells.size() - 1);
    const std::size_t leg = qMin(static_cast<std::size_t>(walked), event.cells.size() - 2);
    piece.centre =
        between(grid.centre(event.cells[leg]), grid.centre(event.cells[leg + 1]), walked - static_cast<double>(leg));
    piece.centre.ry() -= std::abs(std::sin(walked * std::numbers::pi)) * grid.side * 0.07;
  } else if (event.kind == Event::Kind::rotated && acts) {
    piece.degrees +=
        std::remainder(degrees_of(after.characters[piece.id].facing) - piece.degrees, 360) * eased(progress_);
  } else if (event.kind == Event::Kind::attacked && acts && piece.role == Class::warrior) {
    const Character& warrior = before.characters[piece.id];
    piece.centre = between(piece.centre, grid.centre(warrior.cell + step_of(warrior.facing)),
                           0.4 * (eased(phase(progress_, 0.1, kImpact)) - phase(progress_, kImpact, 0.6)));
  } else if (event.kind == Event::Kind::hit && suffers) {
    const double shake = phase(progress_, kImpact, 0.7);
    piece.centre.rx() += std::sin(shake * 5 * std::numbers::pi) * (1 - shake) * grid.side * 0.12;
  } else if (event.kind == Event::Kind::fell && suffers) {
    piece.opacity = 1 - phase(progress_, 0.6, 1);
  }
}

void StepAnimation::paint_attack(FieldPainter& field, const Event& event, const Character& attacker) const {
  QPainter& painter = field.painter();
  const FieldGrid& grid = field.grid();
  const QPointF from = grid.centre(attacker.cell);
  const double flight = phase(progress_, 0, kImpact);
  const double fade = 1 - phase(progress_, kImpact, 0.8);
  if (attacker.role == Class::sorcerer) {
    for (int tail = 4; tail >= 0 && flight < 1; --tail) {
      const double share = qMax(0.0, flight - 0.05 * tail);
      const QPointF arc(0, -std::sin(share * std::numbers::pi) * grid.side * 0.6);
      paint_glow(field, between(from, grid.centre(event.cells.front()), share) + arc, grid.side * (0.4 - 0.06 * tail),
                 seat_color(7));
    }
    if (flight < 1) return;
    for (const Cell cell : event.cells)
      paint_glow(field, grid.centre(cell), grid.side * (1 - 0.35 * fade), faded(seat_color(7), fade));
    return;
  }
  const QPen pen(faded(theme().text, fade), grid.side * 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  QPainterPath stroke;
  double ahead = 0;  // In cells. The stroke is drawn pointing north.
  if (attacker.role == Class::warrior) {
    const QRectF swing = square_around({}, 2.3);
    stroke.arcMoveTo(swing, 130);
    stroke.arcTo(swing, 130, -80 * phase(progress_, 0.15, kImpact));
  } else {
    ahead = flight * qMax(0.6, static_cast<double>(event.cells.size()) - 0.2);
    for (const QLineF& part :
         {QLineF(0, 0, 0, 0.7), {0, 0, -0.12, 0.17}, {0, 0, 0.12, 0.17}, {0, 0.6, -0.1, 0.76}, {0, 0.6, 0.1, 0.76}}) {
      stroke.moveTo(part.p1());
      stroke.lineTo(part.p2());
    }
  }
  QTransform place;
  place.translate(from.x(), from.y())
      .rotate(degrees_of(attacker.facing))
      .scale(grid.side, grid.side)
      .translate(0, -ahead);
  painter.strokePath(place.map(stroke), pen);
}

void StepAnimation::paint_glow(FieldPainter& field, QPointF centre, double radius, const QColor& color) const {
  QRadialGradient glow(centre, radius);
  glow.setStops({{0, faded(theme().paper, color.alphaF())}, {0.45, faded(color, 0.9)}, {1, faded(color, 0)}});
  field.painter().fillRect(square_around(centre, 2 * radius), glow);
}

void StepAnimation::paint_sparks(FieldPainter& field, QPointF centre, Symbol symbol, const QColor& color) const {
  if (progress_ < kImpact) return;
  const double spread = phase(progress_, kImpact, 0.85);
  const double side = field.grid().side;
  for (int spark = 0; spark < 6; ++spark) {
    const QPointF way = QLineF::fromPolar(side * (0.3 + 0.5 * spread), 20 + 60 * spark).p2();
    field.painter().fillPath(symbol_path(symbol, square_around(centre + way, side * 0.26)), faded(color, 1 - spread));
  }
}

void StepAnimation::paint_numbers(FieldPainter& field, const State& state) const {
  if (progress_ < kImpact) return;
  const double size = 1.4 - 0.4 * eased(phase(progress_, kImpact, 0.6));
  // Words are wider than a cell, so they are for a blow that has a single victim.
  const bool alone = std::ranges::count_if(cues(), [](const Cue<Event>& cue) {
                       return cue.event.kind == Event::Kind::hit || cue.event.kind == Event::Kind::blocked;
                     }) == 1;
  for (const auto& [event, start, length] : cues()) {
    const Cell cell = state.characters[event.target.id].cell;
    if (event.kind == Event::Kind::hit) {
      const bool doubled = alone && event.side == Side::back && event.target.role == Class::sorcerer;
      field.paint_tag(cell, doubled ? tr("Back ×2  −%1").arg(event.amount) : QString("−%1").arg(event.amount),
                      theme().danger, size);
    }
    if (event.kind == Event::Kind::blocked) field.paint_tag(cell, alone ? tr("Blocked") : "0", theme().paper, size);
    if (event.kind == Event::Kind::healed) field.paint_tag(cell, QString("+%1").arg(event.amount), theme().good, size);
    if (event.kind == Event::Kind::missed) {
      field.paint_tag(state.characters[event.actor.id].cell, tr("Missed"), theme().muted, size);
    }
  }
}

}  // namespace ludo::zelfa
