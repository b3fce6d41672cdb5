#include "ui/boards/galax/star_map.h"

#include <QCoreApplication>

#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::galax {
namespace {

QPointF unit_vector(QPointF vector) {
  return vector / std::max(1.0, std::hypot(vector.x(), vector.y()));
}

QString known_number(std::optional<int> number) {
  return number ? QString::number(*number) : "?";
}

void draw_space(QPainter& painter, const QRectF& area) {
  draw_surface(painter, area,
               theme().dark ? mix(theme().window, theme().water, 0.3) : mix(theme().paper, theme().water, 0.6));
  painter.setPen(Qt::NoPen);
  Dice dust(7);
  for (int i = 0; i < 140; ++i) {
    const double x = area.left() + 6 + (area.width() - 12) * dust.draw(1000) / 1000;
    const double y = area.top() + 6 + (area.height() - 12) * dust.draw(1000) / 1000;
    painter.setBrush(faded(theme().text, 0.06 + dust.draw(20) / 100.0));
    painter.drawEllipse(QPointF(x, y), 0.8, 0.8);
  }
}

/// On a whole pixel, so that an empire's stars share one picture.
void draw_glow(QPainter& painter, QPoint centre, double reach, const QColor& color) {
  const QRectF bounds = square_around(centre, 2 * reach);
  draw_cached(painter, QString::asprintf("glow %x", color.rgb()), bounds, [&](QPainter& artist) {
    QRadialGradient glow(centre, reach);
    glow.setStops({{0, faded(color, 0.3)}, {0.4, faded(color, 0.1)}, {1, faded(color, 0)}});
    artist.setPen(Qt::NoPen);
    artist.setBrush(glow);
    artist.drawEllipse(bounds);
  });
}

/// Takes the first of `places` that covers the least of what is `taken`.
QRectF claim_clearest(std::initializer_list<QRectF> places, std::vector<QRectF>& taken) {
  const auto covered = [&](const QRectF& place) {
    double sum = 0;
    for (const QRectF& other : taken) {
      const QRectF both = place.adjusted(0, 2, 0, -2) & other;  // A line is taller than its letters.
      sum += both.width() * both.height();
    }
    return qRound(sum);
  };
  return taken.emplace_back(std::ranges::min(places, {}, covered));
}

}  // namespace

QColor empire_color(Empire empire) {
  if (empire == Empire::independent) return theme().muted;
  const QColor color = seat_color(is_human(empire) ? index_of(empire) : empire == Empire::gubru ? 7 : 8);
  return theme().dark ? color : color.darker(165);
}

void draw_emblem(QPainter& painter, const QRectF& area, Empire empire) {
  if (is_human(empire)) {
    draw_seat_badge(painter, area, index_of(empire));
    return;
  }
  const Symbol symbol = empire == Empire::gubru  ? Symbol::triangle
                        : empire == Empire::czin ? Symbol::hexagon
                                                 : Symbol::circle;
  painter.fillPath(
      symbol_path(symbol, square_around(area.center(), area.width() * (is_automatic(empire) ? 1.2 : 0.72))),
      empire_color(empire));
}

StarMap::StarMap(const QRectF& area, const View& view, double margin)
    : view_(view),
      area_(area),
      cell_(
          std::min((area.width() - 2 * margin) / (view.width - 1), (area.height() - 2.4 * margin) / (view.height - 1))),
      radius_(std::clamp(cell_ * 0.4, 5.0, 17.0)),
      pixels_(std::clamp(cell_ * 0.42, 9.0, 15.0)),
      origin_(area.center() - QPointF(view.width - 1, view.height - 1) * cell_ / 2 - QPointF(0, margin * 0.25)) {}

QPointF StarMap::centre_of(StarId star) const {
  return origin_ + QPointF(view_.stars[star].place.x, view_.stars[star].place.y) * cell_;
}

std::optional<StarId> StarMap::star_at(QPointF point) const {
  for (const StarView& star : view_.stars) {
    if (QLineF(point, centre_of(star.id)).length() < cell_) return star.id;
  }
  return std::nullopt;
}

void StarMap::draw_sky(QPainter& painter, const std::vector<StarView>& stars) const {
  draw_cached(painter, "space", area_, [&](QPainter& artist) { draw_space(artist, area_); });
  painter.save();
  painter.setClipRect(area_, Qt::IntersectClip);
  for (const StarView& star : stars) {
    draw_glow(painter, centre_of(star.id).toPoint(), cell_ * (star.owner == Empire::independent ? 0.9 : 2.6),
              empire_color(star.owner));
  }
  painter.restore();
}

void StarMap::draw_star(QPainter& painter, const StarView& star) const {
  draw_emblem(painter, square_around(centre_of(star.id), 2 * radius_), star.owner);
}

void StarMap::draw_legends(QPainter& painter, const std::vector<StarView>& stars) const {
  std::vector<QRectF> taken;
  for (const StarView& star : stars) {
    draw_level(painter, star);
    taken.push_back(square_around(centre_of(star.id), 2 * radius_).adjusted(0, 0, 7, 0));
  }
  // Widths are typical ones, so that nothing jumps when a number gains a digit.
  for (const StarView& star : stars) {
    const QSizeF size(pixels_ * (star.ships ? 4 : 0.6), pixels_ * (star.seen ? 2 : 1) + 2);
    const QRectF below(centre_of(star.id) + QPointF(-size.width() / 2, radius_ + 1), size);
    draw_figures(painter, star,
                 claim_clearest({below, below.translated(0, -size.height() - 2 * radius_ - 2)}, taken).top());
  }
  for (const StarView& star : stars) {
    const QString name = QString::fromStdString(star_name(star.id));
    const QSizeF size(0.8 * (pixels_ + 1) * static_cast<double>(name.size()), pixels_ + 2);
    const auto at = [&](double x, double y) {
      return QRectF(centre_of(star.id) + QPointF(x - size.width() / 2, y - size.height() / 2), size);
    };
    const double aside = radius_ + 3 + size.width() / 2;
    const double over = radius_ + 1 + size.height() / 2;
    const QRectF place = claim_clearest({at(-aside, 0), at(0, -over), at(aside + 6, 0), at(0, over)}, taken);
    draw_label(painter, square_around(place.center(), 40), name, {pixels_ + 1, {}, true, Qt::AlignHCenter});
  }
}

void StarMap::draw_level(QPainter& painter, const StarView& star) const {
  const double pip = radius_ * 0.16 + 0.3;
  const QPointF middle = centre_of(star.id) + QPointF(radius_ + 5, 0);
  draw_cached(painter, QString::asprintf("level %d", star.level), square_around(middle, 9 * pip),
              [&](QPainter& artist) {
                artist.setPen(Qt::NoPen);
                for (int level = 1; level <= kLiveLevel; ++level) {
                  artist.setBrush(level <= star.level ? theme().text : faded(theme().muted, 0.25));
                  artist.drawEllipse(middle + QPointF(0, (2 - level) * pip * 3), pip, pip);
                }
              });
}

void StarMap::draw_figures(QPainter& painter, const StarView& star, double top) const {
  const bool live = star.ships && !star.seen;
  const QString figures = star.ships ? known_number(star.ships) + " +" + known_number(star.factories) : "?";
  QRectF line(centre_of(star.id).x() - 60, top, 120, pixels_ + 2);
  draw_label(painter, line, figures, {pixels_, live ? theme().text : theme().muted, live, Qt::AlignHCenter});
  if (!star.seen) return;
  line.translate(0, pixels_);
  draw_label(painter, line, "(" + QString::fromStdString(date_of(*star.seen)) + ")",
             {std::max(9.0, pixels_ - 2), theme().muted, false, Qt::AlignHCenter});
}

void StarMap::draw_ring(QPainter& painter, StarId star, const QPen& pen, double scale) const {
  painter.strokePath(disc_path(centre_of(star), (radius_ + 2.5) * scale), pen);
}

void StarMap::draw_arrowhead(QPainter& painter, QPointF tip, QPointF direction, const QColor& color) const {
  const QPointF back = -direction * (radius_ * 0.7 + 4);
  const QPointF side = QPointF(back.y(), -back.x()) * 0.45;
  painter.fillPath(line_path({tip, tip + back + side, tip + back * 0.72, tip + back - side}), color);
}

void StarMap::draw_course(QPainter& painter, StarId from, QPointF to, const QColor& color, const QString& label) const {
  const QPointF direction = unit_vector(to - centre_of(from));
  const QPointF start = centre_of(from) + direction * (radius_ + 2);
  const QPointF tip = to - direction * (radius_ + 2);
  painter.setPen(QPen(color, 2, Qt::DashLine));
  painter.drawLine(start, tip - direction * 6);
  draw_arrowhead(painter, tip, direction, color);
  if (!label.isEmpty()) draw_pill(painter, between(start, tip, 0.45), label, pixels_ - 1, color);
}

void StarMap::draw_fleet(QPainter& painter, const Fleet& fleet, double tick, bool labelled) const {
  const QPointF direction = unit_vector(centre_of(fleet.to) - centre_of(fleet.from));
  const QPointF end = centre_of(fleet.to) - direction * radius_;
  const QPointF here =
      between(centre_of(fleet.from) + direction * radius_ * 2, end, phase(tick, fleet.departure, fleet.arrival));
  const QColor color = empire_color(fleet.owner);
  painter.setPen(QPen(faded(color, 0.54), 1));  // Qt draws a wider line many times slower.
  painter.drawLine(here, end);
  draw_arrowhead(painter, here, direction, color);
  if (!labelled) return;
  // The label takes the side of the arrow that is clearest of the stars' own figures.
  const auto clearance = [&](QPointF offset) {
    double least = 1e9;
    for (const StarView& star : view_.stars) {
      const QPointF gap = here + offset * pixels_ - centre_of(star.id) - QPointF(0, pixels_ / 2);
      least = std::min(least, std::hypot(gap.x() / 1.8, gap.y()));
    }
    return std::min(least, 3.5 * pixels_);
  };
  const QPointF label =
      here + pixels_ * std::ranges::max({QPointF(0, -1.2), {0, 1.2}, {3.2, 0}, {-3.2, 0}}, {}, clearance);
  draw_label(painter, square_around(label, 120),
             QString("%1 ▸%2").arg(fleet.ships).arg(QString::fromStdString(date_of(fleet.arrival))),
             {std::max(9.0, pixels_ - 2), color, false, Qt::AlignHCenter});
}

void StarMap::draw_landing(QPainter& painter, const StepAnimation& step, bool shots) const {
  const StarId star = *star_of(*step.landing);
  const auto* fought = std::get_if<Fought>(step.landing);
  const QColor ripple = std::holds_alternative<Joined>(*step.landing) ? theme().good : theme().danger;
  draw_ring(painter, star, QPen(faded(ripple, 1 - step.share * 0.7), 2.5), 1 + step.share);
  if (!fought || !shots) return;

  const Battle& battle = fought->battle;
  QRectF plate(0, 0, 210, 66);
  plate.moveCenter(centre_of(star) +
                   QPointF(0, (centre_of(star).y() > area_.center().y() ? -1 : 1) * (2 * radius_ + 48)));
  plate.moveLeft(std::max(area_.left() + 4, std::min(plate.left(), area_.right() - plate.width() - 4)));
  draw_plate(painter, plate, true);
  const Fight& now = step.fight;
  const QString caption = now.is_over()     ? (battle.captured ? QCoreApplication::translate("Galax", "%1 is taken")
                                                               : QCoreApplication::translate("Galax", "%1 holds"))
                          : battle.surprise ? QCoreApplication::translate("Galax", "Surprise attack on %1")
                                            : QCoreApplication::translate("Galax", "Battle for %1");
  draw_label(painter, {plate.left() + 6, plate.top() + 5, plate.width() - 12, 18},
             caption.arg(QString::fromStdString(star_name(star))), {12, {}, true, Qt::AlignHCenter});
  const QPointF left(plate.left() + 20, plate.top() + 43);
  const QPointF right(plate.right() - 20, left.y());
  draw_emblem(painter, square_around(left, 20), battle.attacker);
  draw_emblem(painter, square_around(right, 20), battle.defender);
  draw_label(painter, {left.x() + 15, left.y() - 12, 60, 24}, QString::number(now.attackers), {16, {}, true});
  draw_label(painter, {right.x() - 75, left.y() - 12, 60, 24}, QString::number(now.defenders),
             {16, {}, true, Qt::AlignRight});
  if (now.is_over() || step.shot_share == 0) return;
  const double way = now.attacker_fires() ? 1 : -1;
  const QPointF bolt(plate.center().x() + way * (step.shot_share * 56 - 28),
                     left.y() - (fought->hits[now.shots] ? 0 : step.shot_share * 16));
  painter.setPen(
      QPen(empire_color(now.attacker_fires() ? battle.attacker : battle.defender), 3, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(bolt - QPointF(way * 10, 0), bolt);
}

}  // namespace ludo::galax
