#include "ui/boards/galax/map_painter.h"

#include "ui/boards/galax/star_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::galax {
namespace {

constexpr int kReachYears = 4;
constexpr std::size_t kFewFleets = 14;
constexpr double kCellForDates = 20;

QPointF direction_of(const QLineF& line) {
  return (line.p2() - line.p1()) / std::max(1.0, line.length());
}

/// How far a fleet gets in so many years, in pixels across and down.
QSizeF reach_in(const StarMap& map, int years) {
  return map.cell() * (3 * years - 1);
}

QString date_text(int tick) {
  return QString::fromStdString(date_of(tick));
}

/// For a text that has been measured, and so needs no ellipsis.
void draw_centred(QPainter& painter, const QRectF& place, const QString& text, double pixels, const QColor& color,
                  bool bold) {
  painter.setFont(font_of_size(pixels, bold));
  painter.setPen(color);
  painter.drawText(place, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
}

void draw_tag_plate(QPainter& painter, const StarTag& tag, Empire owner) {
  const QColor color = owner == Empire::independent ? mix(kNightColor, kDimLight, 0.3) : sky_color(owner);
  draw_cached(
      painter, QString::asprintf("tag %d %.0f", index_of(owner), tag.name_width), tag.place, [&](QPainter& artist) {
        const double corner = tag.place.height() / 4;
        const QPainterPath plate = rounded_path(tag.place.adjusted(0.5, 0.5, -0.5, -0.5), corner);
        artist.fillPath(plate, mix(kNightColor, color, 0.1));
        artist.strokePath(plate, QPen(faded(color, 0.6), 1));
        artist.fillPath(rounded_path({tag.place.topLeft(), QSizeF(tag.name_width, tag.place.height())}, corner), color);
      });
}

/// Enter would send the hint's fleet along that route, and not this one.
bool gives_way_to_advice(const MapMarks& marks, int line) {
  const Send& own = marks.orders[line].send;
  return marks.advice_leads && line != marks.chosen_order && std::ranges::any_of(marks.advice, [&](const Send& send) {
           return send.from == own.from && send.to == own.to;
         });
}

}  // namespace

MapPainter::MapPainter(QPainter& painter, const StarMap& map, const View& view, const StepAnimation& step,
                       const MapMarks& marks)
    : painter_(painter),
      map_(map),
      view_(view),
      step_(step),
      marks_(marks),
      stars_(step.stars),
      room_(map.area().adjusted(1, 1, -1, -1)) {
  std::vector<Send> leaving;
  leaving.reserve(marks.orders.size());
  for (const Plan::Line& line : marks.orders) leaving.push_back(line.send);
  for (const Send& send : marks.advice_leads ? marks.advice : leaving) {
    if (auto& ships = stars_[send.from].ships) *ships -= send.ships;
  }
}

MapLabels MapPainter::paint() {
  const auto* const fought = marks_.shots && step_.landing != nullptr ? std::get_if<Fought>(step_.landing) : nullptr;
  const QRectF covered = fought != nullptr ? battle_plate(fought->battle.star) : marks_.covered;
  labels_.tags = place_tags(map_, stars_, room_);
  place_darts();
  std::erase_if(labels_.tags, [&](const StarTag& tag) { return tag.place.intersects(covered); });
  room_.reserve(covered);

  painter_.save();
  paint_sky();
  paint_fleets();
  paint_courses();
  paint_stars();
  if (step_.landing != nullptr) {
    const QColor ripple = std::holds_alternative<Joined>(*step_.landing) ? kAdviceColor : kBattleColor;
    paint_ring(*star_of(*step_.landing), QPen(faded(ripple, 1 - step_.share * 0.7), 2.5 * map_.unit()),
               1 + step_.share);
  }
  if (marks_.origin) paint_ring(*marks_.origin, QPen(QColor(kOrderColor), 2.5 * map_.unit()));
  if (marks_.cursor && marks_.cursor != marks_.origin)
    paint_ring(*marks_.cursor, QPen(QColor(kStarlight), 1.5 * map_.unit(), Qt::DashLine));
  paint_tags();

  // In order of importance, as each takes room from the next.
  label_courses();
  for (const QLineF& flight : flights_) room_.reserve(square_around(flight.p1(), 0.7 * dart_length()));
  label_reach();
  label_fleets(true);
  label_sightings();
  label_fleets(false);
  if (fought != nullptr) paint_battle(*fought, covered);
  painter_.restore();
  return labels_;
}

void MapPainter::paint_thumbnail() {
  painter_.save();
  paint_sky();
  for (const StarView& home : stars_) {
    if (home.owner == Empire::independent || view_.year > 0) continue;
    std::vector<StarView> nearest = stars_;
    std::ranges::sort(nearest, {},
                      [&](const StarView& star) { return std::pair(distance(home.place, star.place), star.id); });
    for (const StarView& star : std::span(nearest).subspan(1, 3))
      paint_course(course_of({home.id, star.id}), faded(sky_color(home.owner), 0.7));
  }
  for (const StarView& star : stars_) draw_star(painter_, map_.centre_of(star.id), map_.radius() + 1, star);
  painter_.restore();
}

/// Between years, a fleet that would be hidden waits a little ahead of its place, or behind it.
void MapPainter::place_darts() {
  LabelSpace sky = room_;
  const double side = std::round(0.7 * dart_length());
  for (const Fleet& fleet : step_.fleets) {
    const QLineF course = course_of({fleet.from, fleet.to});
    const double share = phase(step_.tick, fleet.departure, fleet.arrival);
    std::vector<QPointF> centres;
    for (int tried = 0; tried < 15 && step_.phase == StepAnimation::Phase::still; ++tried) {
      const int steps = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
      centres.push_back(course.pointAt(qBound(0.0, share + steps * side / 2 / std::max(1.0, course.length()), 0.98)));
    }
    const std::optional<QRectF> clear = sky.claim({side, side}, centres);
    flights_.emplace_back(clear ? clear->center() : course.pointAt(share), course.p2());
  }
}

void MapPainter::paint_sky() {
  draw_space(painter_, map_.area());
  painter_.setClipPath(rounded_path(map_.area(), kSkyCorner), Qt::IntersectClip);
  const double reach = std::round(std::min(2.8 * map_.cell().height(), 150 * map_.unit()));
  for (const StarView& star : stars_) {
    if (star.owner != Empire::independent) draw_nebula(painter_, map_.centre_of(star.id), reach, star.owner);
  }
  for (int years = 1; years <= kReachYears && marks_.origin; ++years) {
    const QSizeF size = reach_in(map_, years);
    painter_.strokePath(oval_path(map_.centre_of(*marks_.origin), size.width(), size.height()),
                        QPen(faded(kOrderColor, 0.3), 1));
  }
}

void MapPainter::paint_stars() {
  for (const StarView& star : stars_) draw_star(painter_, map_.centre_of(star.id), map_.radius(), star);
  for (const StarView& star : stars_) {
    if (star.owner != Empire::independent)
      draw_emblem(painter_, emblem_box(map_, star.id), star.owner, sky_color(star.owner));
  }
  for (const StarId star : marks_.battles) {
    draw_blast(painter_, blast_box(map_, star));
    room_.reserve(blast_box(map_, star));
  }
}

void MapPainter::paint_ring(StarId star, const QPen& pen, double scale) {
  painter_.strokePath(disc_path(map_.centre_of(star), (1.3 * map_.radius() + 2) * scale), pen);
}

void MapPainter::paint_tags() {
  const std::vector<StarTag>& tags = labels_.tags;
  // One kind of thing at a time, so that a web page stores once the long runs that never change.
  for (const StarTag& tag : tags) {
    const QPointF star = map_.centre_of(tag.star);
    const QLineF stem(star, {qBound(tag.place.left() + 3, star.x(), tag.place.right() - 3),
                             qBound(tag.place.top(), star.y(), tag.place.bottom())});
    painter_.setPen(QPen(sky_color(stars_[tag.star].owner), map_.unit()));
    painter_.drawLine(star + direction_of(stem) * map_.radius(), stem.p2());
    draw_tag_plate(painter_, tag, stars_[tag.star].owner);
  }
  const auto part_of = [](const StarTag& tag, double left, double width) {
    return QRectF(tag.place.left() + left, tag.place.top(), width, tag.place.height());
  };
  for (const StarTag& tag : tags) {
    draw_centred(painter_, part_of(tag, 0, tag.name_width), tag.name, map_.pixels(),
                 stars_[tag.star].owner == Empire::independent ? kStarlight : kNightColor, true);
    if (tag.factories.isEmpty()) continue;
    draw_centred(painter_, part_of(tag, tag.name_width + tag.ships_width - 0.15 * map_.pixels(), tag.factories_width),
                 tag.factories, 0.85 * map_.pixels(), kDimLight, false);
  }
  for (const StarTag& tag : tags) {
    const StarView& star = stars_[tag.star];
    const bool live = star.ships && !star.seen;
    const QRgb lessened = marks_.advice_leads ? kAdviceColor : kOrderColor;
    const QRgb color = star.ships != step_.stars[tag.star].ships ? lessened : live ? kStarlight : kDimLight;
    draw_centred(painter_, part_of(tag, tag.name_width, tag.ships_width), tag.ships, map_.pixels(), color, live);
  }
}

QLineF MapPainter::course_to(StarId from, QPointF to) const {
  const QPointF direction = direction_of({map_.centre_of(from), to});
  const QPointF gap = direction * 1.4 * map_.radius();
  QLineF course(map_.centre_of(from) + gap, to - gap);
  const auto goal =
      std::ranges::find_if(labels_.tags, [&](const StarTag& tag) { return map_.centre_of(tag.star) == to; });
  const auto is_hidden = [&](QPointF point) {
    return goal != labels_.tags.end() &&
           (goal->place.contains(point) ||
            (stars_[goal->star].owner != Empire::independent && emblem_box(map_, goal->star).contains(point)));
  };
  while (course.length() > 2 * dart_length() &&
         (is_hidden(course.p2()) || is_hidden(course.p2() - direction * dart_length() / 2)))
    course.setP2(course.p2() - direction * 2);
  return course;
}

std::optional<QLineF> MapPainter::aimed_course() const {
  if (!marks_.origin || marks_.cursor == marks_.origin || (!marks_.cursor && !marks_.dragged_to)) return std::nullopt;
  return course_to(*marks_.origin, marks_.cursor ? map_.centre_of(*marks_.cursor) : *marks_.dragged_to);
}

QString MapPainter::due(StarId from, StarId to) const {
  return "▸" + date_text(view_.tick() + view_.travel(from, to));
}

void MapPainter::paint_fleets() {
  for (std::size_t i = 0; i < flights_.size(); ++i) {
    const Fleet& fleet = step_.fleets[i];
    const QColor color = sky_color(fleet.owner);
    const double light = is_pointed_at(fleet) ? 1 : flights_.size() > kFewFleets ? 0.35 : 0.55;
    painter_.setPen(QPen(faded(color, light), std::floor(map_.unit())));  // Qt draws a wider line many times slower.
    painter_.drawLine(flights_[i]);
    const QPointF direction = direction_of({map_.centre_of(fleet.from), map_.centre_of(fleet.to)});
    draw_dart(painter_, flights_[i].p1() + direction * dart_length() / 2, direction, dart_length(), color);
  }
}

void MapPainter::paint_courses() {
  for (const Send& send : marks_.advice) paint_course(course_of(send), kAdviceColor);
  for (int line = 0; line < std::ssize(marks_.orders); ++line) {
    if (gives_way_to_advice(marks_, line)) continue;
    paint_course(course_of(marks_.orders[line].send), kOrderColor, line == marks_.chosen_order);
  }
  if (const std::optional<QLineF> course = aimed_course()) paint_course(*course, kOrderColor, true);
}

void MapPainter::paint_course(const QLineF& course, const QColor& color, bool bold) {
  painter_.setPen(QPen(color, (bold ? 2.6 : 1.6) * map_.unit(), bold ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
  painter_.drawLine(course.p1(), course.p2() - direction_of(course) * dart_length() * 0.6);
  draw_dart(painter_, course.p2(), direction_of(course), dart_length() * (bold ? 1.25 : 1), color);
}

void MapPainter::label_courses() {
  if (const std::optional<QLineF> course = aimed_course(); course && marks_.cursor)
    label_course(*course, {due(*marks_.origin, *marks_.cursor)}, kOrderColor);
  // Among many, only those that are pointed at have their dates.
  const bool few = marks_.orders.size() + marks_.advice.size() <= kFewFleets / 2;
  const auto wordings = [&](const Send& send, const QString& ships, bool chosen) {
    const bool dated = few || chosen || marks_.cursor == send.from || marks_.cursor == send.to;
    return dated ? QStringList{ships + " " + due(send.from, send.to), ships} : QStringList{ships};
  };
  for (int line = 0; line < std::ssize(marks_.orders); ++line) {
    if (gives_way_to_advice(marks_, line)) continue;
    const auto& [send, keep] = marks_.orders[line];
    const QString ships = QString::number(send.ships) + (keep ? "↻" : "");
    if (const auto place =
            label_course(course_of(send), wordings(send, ships, line == marks_.chosen_order), kOrderColor))
      labels_.orders.emplace_back(*place, line);
  }
  for (const Send& send : marks_.advice)
    label_course(course_of(send), wordings(send, QString::number(send.ships), false), kAdviceColor);
}

/// On its line if any of the wordings fits there, or else beside it.
std::optional<QRectF> MapPainter::label_course(const QLineF& course, const QStringList& wordings, const QColor& color) {
  const double pixels = std::max(10.0, std::round(0.88 * map_.pixels()));
  const double height = std::round(1.35 * pixels);
  const QPointF aside = direction_of(course.normalVector()) * height;
  for (const double away : {0.0, 0.55, 1.0, 1.5}) {
    std::vector<QPointF> centres;
    for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1}) {
      centres.push_back(course.pointAt(share) + aside * away);
      if (away > 0) centres.push_back(course.pointAt(share) - aside * away);
    }
    for (const QString& text : wordings) {
      const double width = std::max(height, std::round(figures_width(text, pixels, true) + 0.7 * pixels));
      const std::optional<QRectF> place = room_.claim({width, height}, centres);
      if (!place) continue;
      painter_.fillPath(rounded_path(*place, height / 2), color);
      draw_centred(painter_, *place, text, pixels, kNightColor, true);
      return place;
    }
  }
  return std::nullopt;
}

QSizeF MapPainter::note_size(const QString& text) const {
  return {std::ceil(figures_width(text, note_pixels(), false)) + 2, note_pixels()};
}

bool MapPainter::note(const QString& text, const QColor& color, const std::vector<QPointF>& centres) {
  const std::optional<QRectF> place = room_.claim(note_size(text), centres);
  if (!place) return false;
  painter_.fillRect(*place, faded(kNightColor, 0.8));  // Dims any line that runs through it.
  draw_centred(painter_, *place, text, note_pixels(), color, false);
  return true;
}

void MapPainter::label_reach() {
  for (int years = 1; years <= kReachYears && marks_.origin; ++years) {
    const QSizeF size = reach_in(map_, years);
    const QPointF centre = map_.centre_of(*marks_.origin);
    std::vector<QPointF> centres;
    for (int degrees = 30; degrees < 390; degrees += 15) {
      const QPointF way = QLineF::fromPolar(1, QLineF(centre, map_.area().center()).angle() + degrees).p2();
      centres.push_back(centre + QPointF(way.x() * size.width(), way.y() * size.height()));
    }
    note("▸" + date_text(view_.tick() + years * kTicksPerYear), faded(kOrderColor, 0.8), centres);
  }
}

/// `pressing` is for the viewer's own fleets and those of the star that is pointed at.
void MapPainter::label_fleets(bool pressing) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < flights_.size(); ++i) {
    const Fleet& fleet = step_.fleets[i];
    if (map_.area().contains(flights_[i].p1()) && (fleet.owner == view_.me || is_pointed_at(fleet)) == pressing)
      chosen.push_back(i);
  }
  const bool few = chosen.size() <= kFewFleets && map_.cell().width() >= kCellForDates;
  for (const std::size_t i : chosen) {
    const Fleet& fleet = step_.fleets[i];
    const auto tell = [&](const QString& text) {
      std::vector<QPointF> centres =
          places_around(square_around(flights_[i].p1(), 0.7 * dart_length()), note_size(text));
      // It trails the fleet where it can. One that looked for room all round a moving fleet would flit about.
      if (map_.centre_of(fleet.to).y() > map_.centre_of(fleet.from).y()) {
        for (QPointF& centre : centres) centre = 2 * flights_[i].p1() - centre;
      }
      if (step_.phase != StepAnimation::Phase::still) centres.resize(1);
      return note(text, mix(sky_color(fleet.owner), Qt::white, 0.3), centres);
    };
    const QString ships = QString::number(fleet.ships);
    if (!(few || is_pointed_at(fleet)) || !tell(ships + " ▸" + date_text(fleet.arrival))) tell(ships);
  }
}

void MapPainter::label_sightings() {
  if (map_.cell().width() < kCellForDates) return;
  for (const StarTag& tag : labels_.tags) {
    const std::optional<int> seen = stars_[tag.star].seen;
    if (!seen) continue;
    const QString date = "(" + date_text(*seen) + ")";
    note(date, kDimLight, {places_around(tag.place, note_size(date)).front()});
  }
}

QRectF MapPainter::battle_plate(StarId star) const {
  const QRectF& area = map_.area();
  QRectF plate(QPointF(), QSizeF(220, 66) * map_.unit());
  const double away = 1.2 * map_.radius() + 1.6 * map_.pixels() + plate.height() * 0.6;
  plate.moveCenter(map_.centre_of(star) + QPointF(0, map_.centre_of(star).y() > area.center().y() ? -away : away));
  plate.moveTo(qMax(area.left() + 4, qMin(plate.left(), area.right() - plate.width() - 4)),
               qMax(area.top() + 4, qMin(plate.top(), area.bottom() - plate.height() - 4)));
  return plate;
}

void MapPainter::paint_battle(const Fought& fought, const QRectF& plate) {
  const Battle& battle = fought.battle;
  const Fight& now = step_.fight;
  const QString caption = now.is_over()     ? (battle.captured ? tr("%1 is taken") : tr("%1 holds"))
                          : battle.surprise ? tr("Surprise attack on %1")
                                            : tr("Battle for %1");
  painter_.translate(plate.center());
  painter_.scale(map_.unit(), map_.unit());
  const QPainterPath outline = rounded_path({-109, -32, 218, 64}, 10);
  painter_.fillPath(outline, mix(kNightColor, kBattleColor, 0.1));
  painter_.strokePath(outline, QPen(QColor(kBattleColor), 1.5));
  draw_label(painter_, {-104, -28, 208, 18}, caption.arg(QString::fromStdString(star_name(battle.star))),
             {12, kStarlight, true, Qt::AlignHCenter});
  draw_emblem(painter_, square_around({-90, 10}, 20), battle.attacker, sky_color(battle.attacker));
  draw_emblem(painter_, square_around({90, 10}, 20), battle.defender, sky_color(battle.defender));
  draw_label(painter_, {-75, -2, 70, 24}, QString::number(now.attackers), {16, kStarlight, true});
  draw_label(painter_, {5, -2, 70, 24}, QString::number(now.defenders), {16, kStarlight, true, Qt::AlignRight});
  if (now.is_over() || step_.shot_share == 0) return;
  const double way = now.attacker_fires() ? 1 : -1;
  const QPointF bolt(way * (step_.shot_share * 56 - 28), 10 - (fought.hits[now.shots] ? 0 : step_.shot_share * 16));
  painter_.setPen(round_pen(sky_color(now.attacker_fires() ? battle.attacker : battle.defender), 3));
  painter_.drawLine(bolt - QPointF(way * 10, 0), bolt);
}

}  // namespace ludo::galax
