#include "ui/boards/regatta/sea_painter.h"

#include "ui/boards/regatta/planner.h"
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

QSizeF pill_size(const QString& text, double pixels) {
  return {qMax(pixels * 1.6, text_width(text, pixels) + pixels), pixels * 1.6};
}

/// The centres for a label that stands at least `gap` above or below a point, the nearest first.
std::vector<QPointF> places_near(QPointF at, double gap, double width, const QRectF& area) {
  const double half = width / 2 + 2;
  std::vector<QPointF> centres;
  for (int row = 0; row < 16; ++row) {
    for (const double shift : {0.0, half, -half}) {
      const double x = qMax(area.left() + half, qMin(at.x() + shift, area.right() - half));
      for (const int side : {-1, 1}) centres.emplace_back(x, at.y() + side * (gap + row * 8));
    }
  }
  return centres;
}

QString loss_text(int damage) {
  return QString("−%1").arg(damage);
}

}  // namespace

SeaPainter::SeaPainter(QPainter& painter, const Camera& camera, const StepAnimation& frame,
                       std::span<const QRectF> covered)
    : painter_(painter),
      camera_(camera),
      frame_(frame),
      course_(*frame.after.course),
      ship_pixels_(qMax(qBound(24.0, 20 + 40 * camera.scale, 42.0), course_.ship.length * camera.scale)),
      covered_(covered),
      space_(camera.screen.adjusted(2, 2, -2, -2)) {
  for (const QRectF& area : covered) space_.reserve(area);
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
  draw_checkpoints(painter_, lens, course_, frame_.current().ships[frame_.watched].checkpoints);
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
    // From afar no bend shows and the dots run together, and Qt draws a line many times faster than either.
    if (const QLineF chord(camera_(was.wake[leg].point()), camera_(to.point())); chord.length() < 12) {
      painter_.setPen(QPen(faded(foam, 0.8 * fresh), 2, Qt::SolidLine, Qt::FlatCap));
      painter_.drawLine(chord);
      continue;
    }
    painter_.strokePath(curve, QPen(faded(foam, 0.55 * fresh), 2, Qt::SolidLine, Qt::FlatCap));
    painter_.fillPath(disc_path(camera_(to.point()), 2), faded(foam, 0.7 * fresh));
  }
  if (ship.poses_passed == 0) return;
  const QPainterPath path = camera_.path_of(std::span(ship.sailed->track).first(ship.poses_passed));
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

void SeaPainter::paint_forecast(Seat seat, const Forecast& prediction, const QColor& color, const QString& caption) {
  if (course_.mode == Mode::battle && caption.isEmpty()) paint_arcs_of_fire(prediction);
  const QColor line = prediction.grounded ? theme().danger : color;
  const QPointF end = camera_(prediction.track.back().point());
  painter_.strokePath(camera_.path_of(prediction.track), round_pen(line, 2.4, Qt::DotLine));
  draw_ghost_ship(painter_, end, in_degrees(prediction.track.back().orientation), ship_pixels_, line);
  painter_.fillPath(disc_path(end, 2.5), line);
  for (const Fired& shot : prediction.shots) {
    painter_.strokePath(line_path({camera_(shot.from), camera_(shot.to)}),
                        round_pen(theme().warning, 1.5, Qt::DashLine));
  }

  space_.reserve(square_around(end, ship_pixels_ * 0.8));
  if (sinks(prediction, frame_.after.ships[seat])) {
    const double arm = ship_pixels_ * 0.3;
    for (const double lean : {arm, -arm}) {
      painter_.strokePath(line_path({end - QPointF(lean, arm), end + QPointF(lean, arm)}), round_pen(line, 4));
    }
    callouts_.push_back({end, tr("This move sinks the ship!"), theme().danger, 14});
  } else if (prediction.grounded && prediction.grounded->damage > 0) {
    const int damage = prediction.grounded->damage;
    callouts_.push_back(
        {end, tr("Reef ahead! Life %1 → %2").arg(ships_[seat].life).arg(ships_[seat].life - damage), theme().danger});
  } else if (prediction.grounded) {
    callouts_.push_back({end, tr("Stopped by a reef"), theme().warning});
  }
  if (!caption.isEmpty()) callouts_.push_back({end, caption, color});
  if (prediction.takes_checkpoint) callouts_.push_back({end, tr("Takes the checkpoint"), theme().good});
  std::map<Seat, int> losses;
  for (const Hit& hit : prediction.hits) losses[hit.seat] += hit.damage;
  for (const auto& [victim, damage] : losses) {
    const QString words =
        damage >= ships_[victim].life ? tr("Will sink it") : tr("Will hit: %1").arg(loss_text(damage));
    if (damage > 0) callouts_.push_back({camera_(ships_[victim].place), words, theme().warning});
  }
}

void SeaPainter::paint_action() {
  for (const Grounded* blow : frame_.all<Grounded>()) paint_grounding(*blow);
  for (const Fired* shot : frame_.all<Fired>()) paint_shot(*shot);
  for (std::size_t seat = 0; seat < ships_.size(); ++seat) paint_ship((frame_.watched + 1 + seat) % ships_.size());

  std::map<Seat, int> losses;
  for (const Hit* hit : frame_.all<Hit>()) {
    paint_burst(camera_(hit->at), phase(frame_.firing(), 0.5, 1));
    if (frame_.firing() > 0.5 && ships_[hit->seat].visible) losses[hit->seat] += hit->damage;
  }
  for (const auto& [seat, damage] : losses) {
    if (damage == 0) continue;
    callouts_.push_back({camera_(ships_[seat].place), tr("Hit: %1").arg(loss_text(damage)), theme().danger});
  }
  const auto paint_blow = [this](const auto& blow, const QString& pattern) {
    if (frame_.since(blow.sub_step) == 0) return;
    paint_burst(camera_(blow.at), frame_.since(blow.sub_step));
    if (blow.damage == 0) return;
    callouts_.push_back(
        {camera_(blow.at), pattern.arg(blow.speed.round()).arg(loss_text(blow.damage)), theme().danger});
  };
  for (const Grounded* blow : frame_.all<Grounded>()) paint_blow(*blow, tr("Reef at speed %1: %2"));
  for (const Collided* blow : frame_.all<Collided>()) paint_blow(*blow, tr("Collision at speed %1: %2"));
  for (const TookCheckpoint* taken : frame_.all<TookCheckpoint>()) {
    if (frame_.ending() == 0 || !ships_[taken->seat].visible) continue;
    const QPointF at = camera_(ships_[taken->seat].place);
    painter_.strokePath(disc_path(at, ship_pixels_ * (0.5 + 1.5 * frame_.ending())),
                        QPen(faded(theme().good, 1 - frame_.ending()), 3));
    const bool last = taken->checkpoint + 1 == std::ssize(course_.checkpoints);
    callouts_.push_back({at, last ? tr("Finished!") : tr("Checkpoint %1").arg(taken->checkpoint + 1), theme().good});
  }
}

void SeaPainter::paint_labels() {
  const int taken = frame_.current().ships[frame_.watched].checkpoints;
  const int count = static_cast<int>(course_.checkpoints.size());
  if (taken < count) paint_checkpoint_number(taken, taken);
  for (std::size_t seat = 0; seat < ships_.size(); ++seat) paint_tag((frame_.watched + seat) % ships_.size());
  for (const Callout& callout : callouts_) paint_callout(callout);
  for (int later = taken < count ? 1 : 0; later < count; ++later)
    paint_checkpoint_number((taken + later) % count, taken);
  for (const Charted& known : frame_.current().sea) {
    if (known.feature->type == Area::Kind::stream) paint_stream_speed(*known.feature);
  }
}

void SeaPainter::paint_checkpoint_number(int index, int taken) {
  const Feature& checkpoint = course_.checkpoints[index];
  const QPointF at = camera_(checkpoint.position.point());
  const auto hides = [&](const QRectF& area) { return area.contains(at); };
  if (!camera_.screen.contains(at) || std::ranges::any_of(covered_, hides)) return;
  const QString text = QString::number(index + 1) + (index < taken ? " ✓" : "");
  const QSizeF size = pill_size(text, 12);
  const double radius = charted_box(checkpoint.outline).height() * camera_.scale / 2;
  const bool roomy = radius > 0.9 * size.height();
  // In the middle of a large one, or else beside what stands there; and beside a small one.
  std::vector<QPointF> centres;
  if (roomy) centres.push_back(at);
  for (const double gap : {roomy ? 24.0 : radius + 12, 46.0}) {
    for (const QPointF way : {QPointF(0, -1), {0, 1}, {1.4, 0}, {-1.4, 0}}) centres.push_back(at + way * gap);
  }
  if (const std::optional<QRectF> area = space_.claim(size, centres)) {
    draw_pill(painter_, area->center(), text, 12, checkpoint_color(index, taken));
  }
}

void SeaPainter::paint_stream_speed(const Feature& stream) {
  const QRectF box = camera_.transform().mapRect(charted_box(stream.outline));
  if (stream.flow == Vec2() || qMin(box.width(), box.height()) <= 50 || !camera_.screen.contains(box.center())) return;
  const QString text = QString::number(stream.strength.round());
  if (camera_.path_of(stream.outline).contains(box.center()) &&
      space_.claim(pill_size(text, 10), std::array{box.center()})) {
    draw_pill(painter_, box.center(), text, 10, mix(theme().water, stream_color(), 0.3));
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
  space_.reserve(square_around(at, ship_pixels_ * 0.8));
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
  // It touches its own ship and is nearer to no other, or it is left out: the standings show every life too.
  // Astern is best, where it hides neither the way ahead nor the predicted track.
  const QSizeF size(38, 14);
  const double astern = (std::cos(ship.heading * std::numbers::pi / 180) > 0 ? 1 : -1) * (ship_pixels_ * 0.4 + 9);
  const double abeam = ship_pixels_ * 0.4 + 21;
  std::vector<QPointF> centres{at + QPointF(0, astern), at - QPointF(0, astern), at + QPointF(abeam, 0),
                               at - QPointF(abeam, 0)};
  std::erase_if(centres, [&](QPointF centre) {
    return std::ranges::any_of(ships_, [&](const ShipFrame& other) {
      return &other != &ship && other.visible && size_of(camera_(other.place) - centre) < size_of(at - centre) + 2;
    });
  });
  const std::optional<QRectF> tag = space_.claim(size, centres);
  if (!tag) return;
  draw_life_bar(painter_, {tag->left() + 15, tag->center().y() - 1.5, 20, 3}, ship.life, course_.ship.life);
  draw_seat_badge(painter_, {tag->topLeft(), QSizeF(14, 14)}, seat);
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
  const QPainterPath path = camera_.path_of(std::span(track).first(kSubSteps + 1 - blow.sub_step));
  painter_.strokePath(path, round_pen(theme().paper, 2, Qt::DotLine));
  space_.reserve(path.boundingRect().adjusted(-2, -2, 2, 2));
}

void SeaPainter::paint_burst(QPointF at, double age) {
  if (age <= 0 || age >= 1) return;
  for (const double size : {1.0, 0.55}) {
    const QRectF area = square_around(at, size * (24 + 44 * age));
    painter_.fillPath(symbol_path(Symbol::hexagon, area),
                      faded(size == 1 ? theme().warning : theme().paper, 1 - age * age));
  }
}

void SeaPainter::paint_callout(const Callout& callout) {
  const auto& [at, text, color, pixels] = callout;
  if (!camera_.screen.contains(at)) return;
  const QSizeF size = pill_size(text, pixels);
  const std::optional<QRectF> area =
      space_.claim(size, places_near(at, ship_pixels_ * 0.5 + 12, size.width(), space_.area()));
  if (!area) return;
  // One that has been pushed away says what it is about.
  const QPointF foot(qBound(area->left() + 10, at.x(), qMax(area->left() + 10, area->right() - 10)),
                     area->center().y());
  if (size_of(foot - at) > ship_pixels_ + 12) {
    painter_.strokePath(line_path({between(at, foot, ship_pixels_ * 0.3 / size_of(foot - at)), foot}), QPen(color, 1));
  }
  draw_pill(painter_, area->center(), text, pixels, color);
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
  draw_checkpoints(artist, camera, *view.course, 0);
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
