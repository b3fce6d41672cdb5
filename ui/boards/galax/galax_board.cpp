#include "ui/boards/galax/galax_board.h"

#include "ui/boards/galax/graphs.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {

GalaxBoard::GalaxBoard(QWidget* parent) : BoardOf(parent), controller_(*this, *panel_) {
  setAccessibleName(tr("Star map"));
}

void GalaxBoard::begin_scene() {
  const bool same_seat = std::exchange(last_empire_, view().me) == view().me;
  panel_->begin_year(same_seat);
  controller_.begin_year(same_seat);
}

void GalaxBoard::give_draft() {
  if (!panel_->plan().order().sends.empty()) panel_->end_year();
}

QString GalaxBoard::result() const {
  QStringList winners;
  for (const Seat seat : seats_with(Outcome::win)) winners << seat_name(seat);
  if (!winners.empty()) return tr("Victory for %1.").arg(locale().createSeparatedList(winners));
  return seats_with(Outcome::draw).empty() ? tr("No player wins.") : tr("The game is a draw.");
}

QString GalaxBoard::name_of(Empire empire) const {
  return display(empire_name(empire), seat_names());
}

QString GalaxBoard::describe(const StarView& star) const {
  QStringList facts{star_name(star.id).c_str(), name_of(star.owner)};
  if (controller_.origin() && controller_.origin() != star.id)
    facts << tr("due year %1").arg(date_of(view().tick() + view().travel(*controller_.origin(), star.id)).c_str());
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
  const StepAnimation step = animation();
  if (step.phase == StepAnimation::Phase::gubru_choose) return tr("The Gubru choose…");
  if (step.phase == StepAnimation::Phase::czin_choose) return tr("The Czin choose…");
  if (step.phase == StepAnimation::Phase::flight)
    return tr("Year %1").arg(date_of(static_cast<int>(step.tick)).c_str());
  if (controller_.cursor() && controller_.cursor() != controller_.origin() &&
      *controller_.cursor() < step.stars.size() && !panel_->shows_graphs())
    return describe(step.stars[*controller_.cursor()]);
  if (view().over && is_at_rest()) return result();
  if (controller_.origin())
    return tr("Choose where the fleet from %1 goes.").arg(star_name(*controller_.origin()).c_str());
  if (const std::optional<Order> order = panel_->usable_hint()) {
    return order->sends.empty() ? tr("Hint: send nothing this year.")
                                : tr("Hint: Enter makes these fleets your orders.");
  }
  if (panel_->can_order()) return tr("Drag from one of your stars to another star to send ships.");
  return panel_->has_ended_year() ? tr("Your orders are given. Waiting for the others…")
                                  : tr("Under each star: ships +factories.");
}

void GalaxBoard::draw_header(QPainter& painter, const StepAnimation& step) const {
  const View& shown = is_at_rest() ? view() : view_before();
  QRectF cell(10, 4, 140, 34);
  draw_label(painter, cell.adjusted(0, 0, 0, -14), tr("Year %1 of %2").arg(shown.year).arg(shown.years),
             {15, {}, true});
  std::array<int, kEmpires + 1> held{};
  int production = 0;
  for (const StarView& star : step.stars) {
    ++held[index_of(star.owner)];
    if (star.owner == shown.me) production += star.factories.value_or(0);
  }
  if (shown.me)
    draw_label(painter, cell.adjusted(0, 19, 0, 0), tr("Production: %1 a year").arg(production), {11, theme().muted});
  const double pitch = std::min(150.0, (width() - cell.right() - 6) / static_cast<double>(shown.empires.size()));
  cell = {width() - 2 - pitch * static_cast<double>(shown.empires.size()), 3, pitch - 4, 36};
  for (const EmpireView& empire : shown.empires) {
    painter.setOpacity(empire.out ? 0.55 : 1);
    draw_plate(painter, cell, empire.name == shown.me);
    draw_emblem(painter, square_around({cell.left() + 16, cell.center().y()}, 17), empire.name);
    const int stars = held[index_of(empire.name)];
    if (pitch < 88) {  // No room for words.
      draw_label(painter, cell.adjusted(28, 0, 0, 0), QString::number(stars), {11, {}, true});
    } else {
      draw_label(painter, cell.adjusted(29, 3, -4, -17), name_of(empire.name), {11, {}, true});
      draw_label(painter, cell.adjusted(29, 17, -4, -3), empire.out ? tr("out") : tr("stars: %1").arg(stars),
                 {11, theme().muted});
    }
    cell.translate(pitch, 0);
  }
  painter.setOpacity(1);
}

void GalaxBoard::draw_plans(QPainter& painter, const StarMap& map) const {
  if (const std::optional<Order> order = panel_->usable_hint()) {
    for (const Send& send : order->sends)
      map.draw_course(painter, send.from, map.centre_of(send.to), theme().good, QString::number(send.ships));
  }
  for (const Plan::Line& line : panel_->plan().lines()) {
    map.draw_course(painter, line.send.from, map.centre_of(line.send.to), theme().accent,
                    QString::number(line.send.ships) + (line.keep ? " ↻" : ""));
  }
  if (!controller_.origin()) return;
  map.draw_ring(painter, *controller_.origin(), QPen(theme().accent, 2.5));
  if (controller_.cursor() != controller_.origin() && (controller_.cursor() || controller_.dragged_to()))
    map.draw_course(painter, *controller_.origin(),
                    controller_.cursor() ? map.centre_of(*controller_.cursor()) : *controller_.dragged_to(),
                    theme().accent, {});
}

void GalaxBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  StepAnimation step = animation();
  const StarMap map = star_map();
  const QRectF area = map.area();
  draw_header(painter, step);
  draw_label(painter, {area.left() + 6, area.bottom() + 3, area.width() - 6, 24}, status(),
             {12, {}, view().over || !is_at_rest()});
  if (is_at_rest() && panel_->shows_graphs()) {
    draw_graphs(painter, area, view());
    return;
  }
  map.draw_sky(painter, step.stars);
  // In a crowded sky, the figures of other empires' fleets wait until one of their stars is pointed at.
  const bool crowded = step.fleets.size() > 12;
  for (const Fleet& fleet : step.fleets) {
    map.draw_fleet(
        painter, fleet, step.tick,
        !crowded || fleet.owner == view().me || controller_.cursor() == fleet.from || controller_.cursor() == fleet.to);
  }
  for (StarView& star : step.stars) {
    if (is_at_rest() && view().is_mine(star.id)) star.ships = panel_->plan().left_at(view(), star.id);
    map.draw_star(painter, star);
  }
  map.draw_legends(painter, step.stars);
  if (step.landing != nullptr) map.draw_landing(painter, step, panel_->shows_shots());
  if (!is_at_rest()) return;
  if (!view().over) draw_plans(painter, map);
  if (controller_.cursor() && *controller_.cursor() < step.stars.size())
    map.draw_ring(painter, *controller_.cursor(), QPen(theme().text, 1.5, Qt::DashLine),
                  panel_->is_report_read() ? 2.2 : 1.15);
}

void GalaxBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  const StarMap map(area, view(), 10);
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
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<GalaxBoard>(Versions(), game, parent);
}

}  // namespace ludo::galax
