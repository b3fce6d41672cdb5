#include "ui/boards/regatta/sea_painter.h"

#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/regatta/ship_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {
namespace {

/// Only the ends of a past turn are known, but its change of heading gives the curve between them.
QPainterPath past_leg(const Camera& camera, const Pose& from, const Pose& to) {
  const QPointF start = camera(from.point());
  const QPointF chord = camera(to.point()) - start;
  const double bend = std::tan(qBound(-1.0, to_double(shortest_turn(to.orientation - from.orientation)) / 2, 1.0));
  QPainterPath leg(start);
  leg.quadTo(start + chord / 2 + QPointF(-chord.y(), chord.x()) * bend / 2, start + chord);
  return leg;
}

QString loss_text(int damage) {
  return QString("−%1").arg(damage);
}

}  // namespace

SeaPainter::SeaPainter(QPainter& painter, const Camera& camera, const StepAnimation& frame)
    : painter_(painter),
      camera_(camera),
      frame_(frame),
      course_(*frame.after.course),
      ship_pixels_(qMax(qBound(24.0, 20 + 40 * camera.scale, 42.0), course_.ship.length * camera.scale)) {
  for (std::size_t seat = 0; seat < frame.after.ships.size(); ++seat) ships_.push_back(frame.ship(seat));
}

void SeaPainter::paint_sea(bool zooming) {
  const bool fog_lifts = frame_.before.fog != frame_.after.fog;
  const View& view = frame_.begun() && !fog_lifts ? frame_.after : frame_.current();
  const Camera lens = on_whole_pixels(painter_, camera_);
  if (zooming || VectorRecorder::is_recording(painter_)) {
    draw_water(painter_, lens);
    draw_features(painter_, lens, view);
  } else {
    draw_sea_in_tiles(painter_, lens, view);
  }
  paint_sight();
  draw_checkpoints(painter_, lens, course_, frame_.current().ships[frame_.watched].checkpoints, 12);
  for (std::size_t seat = 0; seat < ships_.size(); ++seat) paint_wake(seat);
}

void SeaPainter::paint_sight() {
  const View& view = frame_.current();
  const Seat seat = view.seat.value_or(frame_.watched);
  const QColor fog = theme().dark ? QColor(8, 14, 26, 125) : QColor(96, 110, 128, 95);
  if (view.ships[seat].sight == Fixed()) {
    for (const Charted& known : view.sea) {
      if (!known.in_sight && camera_.shows(known.feature->outline))
        painter_.fillPath(camera_.path_of(known.feature->outline), fog);
    }
    return;
  }
  QPainterPath circle = disc_path(camera_(ships_[seat].place), to_double(view.ships[seat].sight) * camera_.scale);
  painter_.strokePath(circle, QPen(faded(theme().paper, theme().dark ? 0.25 : 0.8), 1));
  if (!view.fog) return;
  circle.addRect(camera_.screen.united(circle.boundingRect()));
  painter_.fillPath(circle, fog);
}

void SeaPainter::paint_wake(Seat seat) {
  const ShipView& was = frame_.before.ships[seat];
  const ShipFrame& ship = ships_[seat];
  if (!ship.visible || !was.at_sea) return;
  const QColor foam = theme().dark ? mix(seat_color(seat), theme().paper, 0.3) : seat_color(seat).darker(135);
  for (std::size_t leg = 0; leg < was.wake.size(); ++leg) {
    const double fresh = 1 - static_cast<double>(was.wake.size() - leg) / (kWakeTurns + 1);
    const Pose& to = leg + 1 < was.wake.size() ? was.wake[leg + 1] : was.position;
    const QPainterPath curve = past_leg(camera_, was.wake[leg], to);
    if (!curve.controlPointRect().adjusted(-2, -2, 2, 2).intersects(camera_.screen)) continue;
    painter_.strokePath(curve, QPen(faded(foam, 0.55 * fresh), 2, Qt::SolidLine, Qt::FlatCap));
    painter_.fillPath(disc_path(camera_(to.point()), 2), faded(foam, 0.7 * fresh));
  }
  if (ship.poses_passed == 0) return;
  const QPolygonF track = charted_track(std::span(ship.sailed->track).first(ship.poses_passed));
  const QPainterPath path = line_path(camera_.transform().map(track));
  painter_.strokePath(path, round_pen(faded(theme().paper, 0.16), 7));
  painter_.strokePath(path, round_pen(faded(foam, 0.85), 2.2));
}

void SeaPainter::paint_arcs_of_fire(const Forecast& prediction) {
  // From where the ship will be: cannons fire before anything moves, so this is next turn's reach.
  const Pose& end = prediction.track.back();
  const QRectF range = square_around(camera_(end.point()), 2 * to_double(kCannonRange) * camera_.scale);
  for (const bool to_port : {true, false}) {
    if (course_.ship.count(Equipment::Kind::cannon, to_port) == 0) continue;
    QPainterPath arc(range.center());
    arc.arcTo(range, in_degrees(end.orientation - kSwingMax) + (to_port ? 180 : 0), 2 * in_degrees(kSwingMax));
    arc.closeSubpath();
    painter_.fillPath(arc, faded(theme().text, 0.04));
    painter_.strokePath(arc, QPen(faded(theme().text, 0.13), 1));
  }
  for (int item = 0; item < std::ssize(prediction.deck.gear); ++item) {
    if (course_.ship.equipment[item].type != Equipment::Kind::cannon || !prediction.deck.gear[item].ready) continue;
    const Fired line = cannon_shot(course_.ship, prediction.deck, end, 0, item);
    painter_.strokePath(line_path({camera_(line.from), camera_(line.to)}), QPen(faded(theme().text, 0.2), 1));
  }
}

void SeaPainter::paint_forecast(const Forecast& prediction, const QColor& color, const QString& caption) {
  if (course_.mode == Mode::battle && caption.isEmpty()) paint_arcs_of_fire(prediction);
  const QColor line = prediction.grounded ? theme().danger : color;
  const QPointF end = camera_(prediction.track.back().point());
  painter_.strokePath(line_path(camera_.transform().map(charted_track(prediction.track))),
                      round_pen(line, 2.4, Qt::DotLine));
  draw_ghost_ship(painter_, end, in_degrees(prediction.track.back().orientation), ship_pixels_, line);
  painter_.fillPath(disc_path(end, 2.5), line);
  for (const Fired& shot : prediction.shots) {
    painter_.strokePath(line_path({camera_(shot.from), camera_(shot.to)}),
                        round_pen(theme().warning, 1.5, Qt::DashLine));
  }

  labels_.push_back(square_around(camera_(prediction.track.front().point()), ship_pixels_ * 0.8));
  labels_.push_back(square_around(end, ship_pixels_ * 0.8));
  std::map<Seat, int> losses;
  for (const Hit& hit : prediction.hits) losses[hit.seat] += hit.damage;
  for (const auto& [seat, damage] : losses)
    paint_callout(camera_(ships_[seat].place), tr("Will hit: %1").arg(loss_text(damage)), theme().warning);
  if (!caption.isEmpty()) paint_callout(end, caption, color);
  if (prediction.grounded)
    paint_callout(end, tr("Reef ahead! %1").arg(loss_text(prediction.grounded->damage)), theme().danger);
  if (prediction.takes_checkpoint) paint_callout(end, tr("Takes the checkpoint"), theme().good);
}

void SeaPainter::paint_action() {
  for (const Grounded* blow : frame_.all<Grounded>()) paint_grounding(*blow);
  for (const Fired* shot : frame_.all<Fired>()) paint_shot(*shot);
  for (std::size_t seat = 0; seat < ships_.size(); ++seat) paint_ship((frame_.watched + 1 + seat) % ships_.size());
  for (std::size_t seat = 0; seat < ships_.size(); ++seat) paint_tag((frame_.watched + seat) % ships_.size());

  std::map<Seat, int> losses;
  for (const Hit* hit : frame_.all<Hit>()) {
    paint_burst(camera_(hit->at), phase(frame_.firing(), 0.5, 1));
    if (frame_.firing() > 0.5 && ships_[hit->seat].visible) losses[hit->seat] += hit->damage;
  }
  for (const auto& [seat, damage] : losses)
    paint_callout(camera_(ships_[seat].place), tr("Hit: %1").arg(loss_text(damage)), theme().danger);
  const auto paint_blow = [this](const auto& blow, const QString& pattern) {
    if (frame_.since(blow.sub_step) == 0) return;
    paint_burst(camera_(blow.at), frame_.since(blow.sub_step));
    paint_callout(camera_(blow.at), pattern.arg(blow.speed.round()).arg(loss_text(blow.damage)), theme().danger);
  };
  for (const Grounded* blow : frame_.all<Grounded>()) paint_blow(*blow, tr("Reef at speed %1: %2"));
  for (const Collided* blow : frame_.all<Collided>()) paint_blow(*blow, tr("Collision at speed %1: %2"));
  for (const TookCheckpoint* taken : frame_.all<TookCheckpoint>()) {
    if (frame_.ending() == 0 || !ships_[taken->seat].visible) continue;
    const QPointF at = camera_(ships_[taken->seat].place);
    painter_.strokePath(disc_path(at, ship_pixels_ * (0.5 + 1.5 * frame_.ending())),
                        QPen(faded(theme().good, 1 - frame_.ending()), 3));
    const bool last = taken->checkpoint + 1 == std::ssize(course_.checkpoints);
    paint_callout(at, last ? tr("Finished!") : tr("Checkpoint %1").arg(taken->checkpoint + 1), theme().good);
  }
}

void SeaPainter::paint_ship(Seat seat) {
  ShipFrame ship = ships_[seat];
  if (!ship.visible) return;
  const QPointF at = camera_(ship.place);
  const double sunk = ship.life == 0 ? ship.gone : 0;
  ship.heading += 35 * sunk;
  painter_.setOpacity(1 - 0.55 * ship.gone);
  draw_ship(painter_, at, ship_pixels_ * (1 - 0.25 * sunk), course_.ship, seat, ship, frame_.sailing());
  painter_.setOpacity(1);
  labels_.push_back(square_around(at, ship_pixels_ * 0.8));
  if (sunk == 0) return;
  for (const double ring : {0.45, 0.7}) {
    painter_.strokePath(disc_path(at, ship_pixels_ * ring * sunk), QPen(faded(theme().paper, 0.9 - ring), 1.4));
  }
}

void SeaPainter::paint_tag(Seat seat) {
  const ShipFrame& ship = ships_[seat];
  if (!ship.visible || !frame_.before.ships[seat].at_sea) return;
  const QPointF at = camera_(ship.place);
  if (!camera_.screen.contains(at)) return;
  // Astern, where it hides neither the way ahead nor the predicted track.
  const double side = std::cos(ship.heading * std::numbers::pi / 180) > 0 ? 1 : -1;
  const QPointF tag = claim_room({48, 15}, at, side * (ship_pixels_ * 0.5 + 11)).center() + QPointF(4, 0);
  draw_life_bar(painter_, {tag.x() - 10, tag.y() - 1.5, 28, 3}, ship.life, course_.ship.life);
  draw_seat_badge(painter_, square_around(tag - QPointF(20, 0), 14), seat);
}

void SeaPainter::paint_shot(const Fired& shot) {
  const double flight = phase(frame_.firing(), 0.1, 0.9);
  if (flight == 0) return;
  const QPointF from = camera_(shot.from);
  const QPointF ball = between(from, camera_(shot.to), flight);
  painter_.strokePath(line_path({from, ball}), round_pen(faded(theme().warning, flight < 1 ? 0.7 : 0.3), 1.2));
  if (flight == 1) {
    painter_.strokePath(disc_path(ball, 4), QPen(faded(theme().paper, 0.5), 1.2));
    return;
  }
  const QPointF muzzle = from + (ball - from) / qMax(1.0, size_of(ball - from)) * ship_pixels_ * (0.4 + 0.4 * flight);
  painter_.fillPath(disc_path(muzzle, 4 + 10 * flight), faded(theme().paper, 0.6 * (1 - flight)));
  painter_.fillPath(disc_path(ball, 4.5), theme().warning);
  painter_.fillPath(disc_path(ball, 3), theme().ink);
}

void SeaPainter::paint_grounding(const Grounded& blow) {
  if (frame_.since(blow.sub_step) == 0) return;
  for (const Charted& known : frame_.after.sea) {
    if (known.feature->id == blow.reef)
      painter_.strokePath(camera_.path_of(known.feature->outline), round_pen(theme().danger, 2.5));
  }
  const auto* sailed = frame_.first<Sailed>(blow.seat);
  if (sailed == nullptr || sailed->track.empty()) return;

  // Where the turn's orders were taking the ship, had the reef not been there.
  std::vector<const Feature*> streams;
  for (const Charted& known : frame_.after.sea) {
    if (known.feature->type == Area::Kind::stream) streams.push_back(known.feature.get());
  }
  std::vector<Pose> track;
  Voyage voyage{.pose = sailed->track.back(), .drive = sailed->drive, .track = &track};
  sail_turn({streams, frame_.before.wind, course_.hull}, {&voyage, 1});
  const QPolygonF rest = charted_track(std::span(track).first(kSubSteps + 1 - blow.sub_step));
  const QPainterPath path = line_path(camera_.transform().map(rest));
  painter_.strokePath(path, round_pen(theme().paper, 2, Qt::DotLine));
  labels_.push_back(path.boundingRect().adjusted(-2, -2, 2, 2));
}

void SeaPainter::paint_burst(QPointF at, double age) {
  if (age <= 0 || age >= 1) return;
  for (const double size : {1.0, 0.55}) {
    const QRectF area = square_around(at, size * (24 + 44 * age));
    painter_.fillPath(symbol_path(Symbol::hexagon, area),
                      faded(size == 1 ? theme().warning : theme().paper, 1 - age * age));
  }
}

QRectF SeaPainter::claim_room(QSizeF size, QPointF at, double gap) {
  QRectF area({}, size);
  const auto covers = [&](const QRectF& other) { return other.intersects(area); };
  for (int tried = 0; tried < 20 && (tried == 0 || std::ranges::any_of(labels_, covers)); ++tried) {
    const int row = tried / 2;
    area.moveCenter(at + QPointF(0, (tried % 2 == 0 ? 1 : -1) * (gap + std::copysign(row * 8, gap))));
    area.moveLeft(qMax(camera_.screen.left() + 4, qMin(area.left(), camera_.screen.right() - area.width() - 4)));
  }
  labels_.push_back(area);
  return area;
}

void SeaPainter::paint_callout(QPointF at, const QString& text, const QColor& color) {
  constexpr double kPixels = 11;
  if (!camera_.screen.contains(at)) return;
  const QSizeF size(text_width(text, kPixels) + kPixels, kPixels * 1.8);
  draw_pill(painter_, claim_room(size, at, -ship_pixels_ * 0.5 - 12).center(), text, kPixels, color);
}

void paint_sea_thumbnail(QPainter& painter, const QRectF& area, const View& view) {
  // Through a picture, since a rounded clip would have jagged corners.
  const double ratio = painter.device()->devicePixelRatioF();
  QImage picture((area.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
  if (picture.isNull()) return;
  picture.setDevicePixelRatio(ratio);
  QPainter artist(&picture);
  artist.setRenderHint(QPainter::Antialiasing);
  QRectF screen({}, area.size());
  draw_water(artist, {screen});
  const QRectF box = course_box(view);
  if (box.height() > 1.1 * box.width() && area.width() > area.height()) {  // A tall course lies on its side.
    artist.translate(area.width(), 0);
    artist.rotate(90);
    screen = screen.transposed();
  }
  const Camera camera = Camera::fitting(box, screen);
  draw_features(artist, camera, view);
  draw_checkpoints(artist, camera, *view.course, 0, 0);
  const StepAnimation frame(view, view, {}, 1);
  for (std::size_t seat = 0; seat < view.ships.size(); ++seat) {
    ShipFrame ship = frame.ship(seat);
    ship.open_sails = view.course->ship.count(Equipment::Kind::sail);
    if (ship.visible) draw_ship(artist, camera(ship.place), area.height() / 6, view.course->ship, seat, ship, 0);
  }
  artist.end();

  QBrush brush(picture);
  brush.setTransform(QTransform::fromTranslate(area.left(), area.top()));
  const QPainterPath tile = rounded_path(area, 14);
  painter.fillPath(tile, brush);
}

}  // namespace ludo::regatta
