#include "core/serialize/byte_archive.h"
#include "ui/boards/galax/galax_board.h"
#include "ui/boards/galax/graphs.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {

QString GalaxBoard::name_of(Empire empire) const {
  return display(empire_name(empire), seat_names());
}

QString GalaxBoard::describe(const StarView& star) const {
  QStringList facts{star_name(star.id).c_str(), name_of(star.owner)};
  if (origin_ && origin_ != star.id)
    facts << tr("due year %1").arg(date_of(view().tick() + view().travel(*origin_, star.id)).c_str());
  if (star.seen) {
    facts << tr("found %1 and left %2 in year %3").arg(*star.found).arg(*star.ships).arg(date_of(*star.seen).c_str());
  } else {
    facts << (star.ships ? tr("ships: %1").arg(*star.ships) : tr("never visited"));
  }
  if (star.factories) facts << tr("factories: %1").arg(*star.factories);
  facts << tr("level %1").arg(star.level);
  return facts.join(" · ");
}

QString GalaxBoard::status() const {
  const Frame frame = film().frame(progress());
  if (frame.stage == Frame::Stage::gubru_choose) return tr("The Gubru choose…");
  if (frame.stage == Frame::Stage::czin_choose) return tr("The Czin choose…");
  if (frame.stage == Frame::Stage::flight) return tr("Year %1").arg(date_of(static_cast<int>(frame.tick)).c_str());
  if (cursor_ && cursor_ != origin_ && *cursor_ < frame.stars.size() && !shows_graphs())
    return describe(frame.stars[*cursor_]);
  if (view().over && is_settled()) {
    QStringList winners;
    for (const EmpireView& empire : view().empires) {
      if (empire.rank == 1) winners << name_of(empire.name);
    }
    return winners.empty() ? tr("Nobody wins.") : tr("Victory for %1.").arg(locale().createSeparatedList(winners));
  }
  if (origin_) return tr("Choose where the fleet from %1 goes.").arg(star_name(*origin_).c_str());
  if (const std::optional<Order> order = advice()) {
    return order->sends.empty() ? tr("Hint: send nothing this year.")
                                : tr("Hint: Enter makes these fleets your orders.");
  }
  if (can_order()) return tr("Drag from one of your stars to another star to send ships.");
  return ended_year_ == view().year ? tr("Your orders are given. Waiting for the others…")
                                    : tr("Under each star: ships +factories.");
}

void GalaxBoard::draw_header(QPainter& painter, const Frame& frame) const {
  const View& shown = is_settled() ? view() : view_before();
  QRectF cell(10, 4, 140, 34);
  draw_label(painter, cell.adjusted(0, 0, 0, -14), tr("Year %1 of %2").arg(shown.year).arg(shown.years),
             {15, {}, true});
  std::array<int, kEmpires + 1> held{};
  int production = 0;
  for (const StarView& star : frame.stars) {
    ++held[index_of(star.owner)];
    if (star.owner == shown.me) production += star.factories.value_or(0);
  }
  if (shown.me)
    draw_label(painter, cell.adjusted(0, 19, 0, 0), tr("Production: %1 a year").arg(production), {11, theme().muted});
  const double step = std::min(150.0, (width() - cell.right() - 6) / static_cast<double>(shown.empires.size()));
  cell = {width() - 2 - step * static_cast<double>(shown.empires.size()), 3, step - 4, 36};
  for (const EmpireView& empire : shown.empires) {
    painter.setOpacity(empire.out ? 0.55 : 1);
    draw_plate(painter, cell, empire.name == shown.me);
    draw_emblem(painter, square_around({cell.left() + 16, cell.center().y()}, 17), empire.name);
    const int stars = held[index_of(empire.name)];
    if (step < 88) {  // No room for words.
      draw_label(painter, cell.adjusted(28, 0, 0, 0), QString::number(stars), {11, {}, true});
    } else {
      draw_label(painter, cell.adjusted(29, 3, -4, -17), name_of(empire.name), {11, {}, true});
      draw_label(painter, cell.adjusted(29, 17, -4, -3), empire.out ? tr("out") : tr("stars: %1").arg(stars),
                 {11, theme().muted});
    }
    cell.translate(step, 0);
  }
  painter.setOpacity(1);
}

void GalaxBoard::draw_plans(QPainter& painter, const Chart& map) const {
  if (const std::optional<Order> order = advice()) {
    for (const Send& send : order->sends)
      map.draw_course(painter, send.from, map.centre_of(send.to), theme().good, QString::number(send.ships));
  }
  for (const Plan::Line& line : plan_.lines()) {
    map.draw_course(painter, line.send.from, map.centre_of(line.send.to), theme().accent,
                    QString::number(line.send.ships) + (line.keep ? " ↻" : ""));
  }
  if (!origin_) return;
  map.draw_ring(painter, *origin_, QPen(theme().accent, 2.5));
  if (cursor_ != origin_ && (cursor_ || dragged_to_))
    map.draw_course(painter, *origin_, cursor_ ? map.centre_of(*cursor_) : *dragged_to_, theme().accent, {});
}

void GalaxBoard::paintEvent(QPaintEvent* /*event*/) {
  if (!has_scene()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  Frame frame = film().frame(progress());
  const QRectF area = map_area();
  draw_header(painter, frame);
  draw_label(painter, {area.left() + 6, area.bottom() + 3, area.width() - 6, 24}, status(),
             {12, {}, view().over || !is_settled()});
  if (is_settled() && shows_graphs()) {
    draw_graphs(painter, area, view());
    return;
  }
  const Chart map = chart();
  map.draw_sky(painter, frame.stars);
  // In a crowded sky, the figures of other empires' fleets wait until one of their stars is pointed at.
  const bool crowded = frame.fleets.size() > 12;
  for (const Fleet& fleet : frame.fleets) {
    map.draw_fleet(painter, fleet, frame.tick,
                   !crowded || fleet.owner == view().me || cursor_ == fleet.from || cursor_ == fleet.to);
  }
  for (StarView& star : frame.stars) {
    if (is_settled() && view().is_mine(star.id)) star.ships = plan_.left_at(view(), star.id);
    map.draw_star(painter, star);
  }
  map.draw_legends(painter, frame.stars);
  if (frame.landing != nullptr) map.draw_landing(painter, frame, shots_->isChecked());
  if (!is_settled()) return;
  if (!view().over) draw_plans(painter, map);
  if (cursor_ && *cursor_ < frame.stars.size())
    map.draw_ring(painter, *cursor_, QPen(theme().text, 1.5, Qt::DashLine),
                  report_->underMouse() || report_->hasFocus() ? 2.2 : 1.15);
}

void GalaxBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  if (!has_scene()) return;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const Chart map(area, view(), 10);
  map.draw_sky(painter, view().stars);
  for (const StarView& home : view().stars) {
    if (home.owner == Empire::independent || view().year > 0) continue;
    // The lanes to its nearest neighbours, where an empire's first fleets go.
    std::vector<StarView> near = view().stars;
    std::ranges::sort(near, {},
                      [&](const StarView& star) { return std::pair(distance(home.place, star.place), star.id); });
    for (const StarView& star : std::span(near).subspan(1, 3))
      map.draw_course(painter, home.id, map.centre_of(star.id), faded(empire_color(home.owner), 0.7), {});
  }
  for (const StarView& star : view().stars) map.draw_star(painter, star);
  painter.restore();
}

}  // namespace ludo::galax
