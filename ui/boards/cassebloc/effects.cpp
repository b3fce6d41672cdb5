#include "ui/boards/cassebloc/effects.h"

#include <cmath>

#include "ui/boards/cassebloc/art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/display.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::cassebloc {
namespace {

constexpr double kRubbleMs = 420;

void paint_flame_at(QPainter& painter, QPointF centre, double side, const Blast& blast, double share, int layer) {
  const double grown = phase(share, 0, 0.2);
  const double thickness = (0.92 - 0.27 * layer) * (0.6 + 0.4 * grown) * (1 - eased(phase(share, 0.55, 1)));
  const double radius = thickness * side / 2;
  painter.setBrush(flame_color(layer));
  painter.setPen(Qt::NoPen);
  painter.drawEllipse(centre, radius * 1.35, radius * 1.35);
  for (const Direction direction : kDirections) {
    const double reach = blast.reach[static_cast<int>(direction)] * grown;
    const QPointF along = unit_step(direction) * side;
    // Puffs of uneven size along the arm make it fire rather than a pipe.
    for (int puff = 1; puff <= reach * 2; ++puff) {
      const double swell = 1 + 0.16 * std::sin(puff * 2.4 + share * 14 + static_cast<int>(direction));
      painter.drawEllipse(centre + along * puff / 2, radius * swell, radius * swell);
    }
    const QRectF arm = QRectF(centre, centre + along * reach).normalized();
    painter.drawRoundedRect(arm + QMarginsF(1, 1, 1, 1) * radius * 0.8, radius, radius);
  }
}

void paint_flame(QPainter& painter, const FieldGrid& geometry, const Blast& blast, double share, int layer) {
  const auto& [up, down, left, right] = blast.reach;
  const QString key = QString::asprintf("flame %d %d %d %d %g %d", up, down, left, right, share, layer);
  const double reach = std::ranges::max(blast.reach) + 0.45;
  at_each_wrap(geometry, geometry.centre(blast.cell), reach, [&](QPointF centre) {
    draw_recurring(painter, key, square_around(centre, 2 * reach * geometry.side),
                   [&](QPainter& artist) { paint_flame_at(artist, centre, geometry.side, blast, share, layer); });
  });
}

void paint_rubble(QPainter& painter, const FieldGrid& geometry, const StepAnimation& step) {
  const Grid& before = step.before.state.grid;
  for (std::size_t i = 0; i < before.tiles.size(); ++i) {
    const Cell cell = before.cell(i);
    if (before.at(cell) != Tile::brick || step.after.state.grid.at(cell) == Tile::brick) continue;
    const double start = step.burn_time(cell).value_or(0);
    const double share = phase(step.now(), start, qMin<double>(start + kRubbleMs, step.duration_ms()));
    if (share == 0 || share == 1) continue;
    for (int piece = 0; piece < 5; ++piece) {
      const double angle = piece * 1.26 + static_cast<double>(i);
      const QPointF flight =
          QPointF(std::cos(angle), std::sin(angle)) * (0.25 + 0.65 * share) + QPointF(0, share * (share - 0.7));
      painter.save();
      painter.translate(geometry.centre(cell) + flight * geometry.side);
      painter.rotate(angle * 60 + share * 200);
      painter.scale(geometry.side * (1 - share * share), geometry.side * (1 - share * share));
      painter.setPen(QPen(brick_color().darker(170), 0.03));
      painter.setBrush(brick_color());
      painter.drawRoundedRect(QRectF(-0.16, -0.1, 0.32, 0.2), 0.04, 0.04);
      painter.restore();
    }
  }
}

struct PopUp {
  Text words;
  std::optional<Item> icon;
};

PopUp pop_up_for(const Event& event) {
  switch (event.kind) {
    case Event::Kind::picked_up:
      return {item_name(event.item), event.item};
    case Event::Kind::shielded:
      return {i18n("Unharmed"), Item::invincibility};
    case Event::Kind::heart_spent:
      return {i18n("Saved by a Heart"), Item::heart};
    case Event::Kind::hurt:
      return {event.count == 1 ? i18n("A life lost") : i18n("%1 lives lost", event.count), Item::life};
    case Event::Kind::eliminated:
      return {i18n("Blown up!")};
    case Event::Kind::resigned:
      return {i18n("Resigned")};
    default:
      return {};
  }
}

void paint_pop_up(QPainter& painter, const FieldGrid& geometry, const Cue<Event>& cue, double now,
                  const QRectF& bounds) {
  const PopUp pop_up = pop_up_for(cue.event);
  if (pop_up.words.empty()) return;
  const double share = cue.share(now);
  const QString words = display(pop_up.words);
  const double pixels = qBound(13.0, geometry.side * 0.34, qMax(20.0, geometry.side * 0.24));
  const double icon = pop_up.icon ? pixels * 1.9 : 0;
  QRectF plate(0, 0, text_width(words, pixels) + icon + pixels * 1.6, pixels * 2.3);
  const double rise = geometry.side * (0.55 + 0.25 * share) + plate.height() / 2;
  // A hit is told below the player, since an item picked up in the same step is told above.
  plate.moveCenter(geometry.centre(cue.event.to) + QPointF(0, cue.event.kind == Event::Kind::picked_up ? -rise : rise));
  plate.moveLeft(qMax(bounds.left(), qMin(plate.left(), bounds.right() - plate.width())));
  plate.moveTop(qMax(bounds.top(), qMin(plate.top(), bounds.bottom() - plate.height())));

  painter.save();
  painter.setOpacity(phase(share, 0, 0.08) * (1 - phase(share, 0.86, 1)));
  draw_plate(painter, plate, true);
  const QRectF inside = plate.adjusted(pixels * 0.7, 0, 0, 0);
  if (pop_up.icon) {
    draw_item_icon(painter, square_around({inside.left() + pixels * 0.75, inside.center().y()}, pixels * 1.5),
                   *pop_up.icon);
  }
  draw_label(painter, inside.adjusted(icon, 0, 0, 0), words, {.pixels = pixels, .bold = true});
  painter.restore();
}

}  // namespace

void paint_effects(QPainter& painter, const FieldGrid& geometry, const StepAnimation& step, const QRectF& bounds) {
  std::vector<Cue<Event>> showing = step.all_cues();
  std::erase_if(showing, [&](const Cue<Event>& cue) { return !cue.shows(step.now()); });

  painter.save();
  painter.setClipRect(geometry.cells, Qt::IntersectClip);
  for (int layer = 0; layer < 3; ++layer) {
    for (const Cue<Event>& cue : showing) {
      if (cue.event.kind != Event::Kind::exploded) continue;
      paint_flame(painter, geometry, cue.event.blast, cue.share(step.now()), layer);
    }
  }
  paint_rubble(painter, geometry, step);
  painter.restore();
  for (const Cue<Event>& cue : showing) paint_pop_up(painter, geometry, cue, step.now(), bounds);
}

}  // namespace ludo::cassebloc
