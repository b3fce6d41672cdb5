#include "ui/boards/regatta/instruments.h"

#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {

Instruments::Instruments(const Camera& camera, const StepAnimation& frame, const QRectF& buttons)
    : camera_(camera), frame_(frame), view_(frame.current()) {
  areas_ = {buttons, QRectF(wind_centre() - QPointF(46, 38), QSizeF(92, 95)),
            QRectF(8, camera.screen.bottom() - 32, 104, 26)};
  if (blow_to_show() != nullptr) areas_.push_back(close_up_area());
  pointer_ = find_pointer();
  if (pointer_) areas_.push_back(square_around(pointer_->at, 58));
}

const Grounded* Instruments::blow_to_show() const {
  const auto* blow = frame_.first<Grounded>(frame_.watched);
  for (const Grounded* other : frame_.all<Grounded>()) {
    if (blow == nullptr && !view_.seat) blow = other;
  }
  const bool has_room = camera_.screen.width() >= 300 && camera_.screen.height() >= 260;
  return has_room && blow != nullptr && frame_.since(blow->sub_step) > 0 && frame_.thrust_at(*blow) ? blow : nullptr;
}

QRectF Instruments::close_up_area() const {
  const double side = qBound(104.0, qMin(camera_.screen.width(), camera_.screen.height()) * 0.28, 200.0);
  const QRectF top(7, 7, side + 12, side + 72);
  const int next = view_.ships[frame_.watched].checkpoints;
  const bool in_the_way = next < std::ssize(view_.course->checkpoints) &&
                          top.intersects(square_around(camera_(view_.course->checkpoints[next].position.point()), 40));
  return in_the_way ? top.translated(0, camera_.screen.height() - top.bottom() - 34) : top;
}

void Instruments::paint(QPainter& painter) const {
  paint_scale(painter);
  paint_wind_rose(painter);
  if (const Grounded* blow = blow_to_show()) paint_close_up(painter, *blow);
  if (pointer_) paint_pointer(painter);
}

void Instruments::paint_wind_rose(QPainter& painter) const {
  const QPointF centre = wind_centre();
  draw_cached(painter, "wind rose", square_around(centre, 72), [&](QPainter& artist) {
    artist.fillPath(disc_path(centre, 35), faded(theme().panel, 0.86));
    artist.strokePath(disc_path(centre, 35), QPen(theme().outline, 1));
    for (const int point : {1, 3, 5, 7, 0, 2, 4, 6}) {
      const QTransform turn = QTransform::fromTranslate(centre.x(), centre.y()).rotate(45 * point);
      for (const double side : {-4.0, 4.0}) {
        const QPolygonF blade{{0, 0}, {side, -4}, {0, point % 2 == 0 ? -22.0 : -15.0}};
        artist.fillPath(line_path(turn.map(blade)), mix(theme().panel, theme().muted, side < 0 ? 0.75 : 0.4));
      }
    }
  });
  draw_label(painter, square_around(centre - QPointF(0, 28), 20), tr("N", "north"),
             {9, theme().text, true, Qt::AlignHCenter});
  const bool calm = view_.wind.strength == Fixed();
  const QPointF half = charted(direction(view_.wind.orientation)) * 21;
  if (!calm) draw_arrow(painter, centre - half, centre + half, theme().accent, 3);
  draw_pill(painter, centre + QPointF(0, 46), calm ? tr("No wind") : tr("Wind %1").arg(view_.wind.strength.round()), 10,
            faded(theme().panel, 0.92));
}

void Instruments::paint_scale(QPainter& painter) const {
  const double most = 90 / camera_.scale;
  const double decade = std::pow(10, std::floor(std::log10(most)));
  const double units = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
  const QPointF left(16, camera_.screen.bottom() - 12);
  const QPointF right = left + QPointF(units * camera_.scale, 0);
  painter.strokePath(line_path({left - QPointF(0, 4), left, right, right - QPointF(0, 4)}),
                     QPen(faded(theme().text, 0.7), 1.2));
  draw_label(painter, {left - QPointF(0, 18), right}, QString::number(qRound64(units)),
             {10, faded(theme().text, 0.8), false, Qt::AlignHCenter});
}

std::optional<Instruments::Pointer> Instruments::find_pointer() const {
  const ShipFrame ship = frame_.ship(frame_.watched);
  const int next = view_.ships[frame_.watched].checkpoints;
  if (!ship.visible || ship.gone > 0 || next >= std::ssize(view_.course->checkpoints)) return std::nullopt;
  const auto is_covered = [this](const QRectF& mark) {
    return std::ranges::any_of(areas_, [&](const QRectF& area) { return area.intersects(mark); });
  };
  const QPointF target = charted(view_.course->checkpoints[next].position.point());
  if (const QRectF mark = square_around(camera_(target), 4); camera_.screen.contains(mark) && !is_covered(mark)) {
    return std::nullopt;
  }
  // On an ellipse, which mostly keeps it out of the corners and their instruments.
  const QPointF way = (target - camera_.centre) / qMax(1e-6, size_of(target - camera_.centre));
  const QSizeF reach = camera_.screen.size() / 2 - QSizeF(44, 44);
  const double radius = 1 / qMax(1e-6, std::hypot(way.x() / reach.width(), way.y() / reach.height()));
  QPointF at = camera_.screen.center() + way * qMin(radius, size_of(camera_(target) - camera_.screen.center()));
  for (int step = 0; step < 60 && is_covered(square_around(at, 58)); ++step) at -= way * 6;
  return Pointer{at, way, next, qRound(size_of(target - ship.place))};
}

void Instruments::paint_pointer(QPainter& painter) const {
  const auto& [at, way, checkpoint, distance] = *pointer_;
  draw_arrow(painter, at, at + way * 26, theme().accent, 3);
  draw_pill(painter, at, QString::number(checkpoint + 1), 12, theme().accent);
  draw_pill(painter, at + QPointF(0, way.y() > 0 ? -20 : 20), QString::number(distance), 10,
            faded(theme().panel, 0.92));
}

void Instruments::paint_close_up(QPainter& painter, const Grounded& blow) const {
  const std::optional<Thrust> thrust = frame_.thrust_at(blow);
  const QRectF plate = close_up_area();
  const double side = plate.width() - 12;
  draw_plate(painter, plate);
  const ShipDesign& design = view_.course->ship;
  const Camera lens{{plate.left() + 6, plate.top() + 8, side, side},
                    charted(thrust->pose.point()),
                    side / (4.0 * qMax(design.length, design.width))};

  painter.save();
  painter.setClipRect(lens.screen);
  draw_water(painter, lens);
  draw_features(painter, lens, frame_.after);
  painter.strokePath(lens.path_of(frame_.first<Sailed>(blow.seat)->track), round_pen(faded(theme().text, 0.5), 1.5));
  QPolygonF hull;
  for (const Vec2 corner : view_.course->hull.at(thrust->pose).corners()) hull << lens(corner);
  painter.fillPath(line_path(hull), seat_color(blow.seat));
  painter.strokePath(line_path(hull << QPointF(hull.front())), round_pen(theme().ink, 1));
  painter.strokePath(disc_path(lens(blow.at), 5), QPen(theme().danger, 2));

  // End to end, so that they add up to the way that the ship was really going.
  struct Push {
    QPointF force;
    QString pattern;
    QColor color;
  };
  const std::array<Push, 3> pushes{{{charted(thrust->oars), tr("Oars %1"), theme().text},
                                    {charted(thrust->wind), tr("Wind %1"), theme().accent},
                                    {charted(thrust->stream), tr("Stream %1"), theme().good}}};
  double total = 1;
  for (const Push& push : pushes) total += size_of(push.force);
  QPointF tail = lens.screen.center();
  for (const Push& push : pushes) {
    const QPointF head = tail + push.force * side * 0.46 / total;
    draw_arrow(painter, std::exchange(tail, head), head, push.color, 2);
  }
  painter.restore();

  QRectF line(lens.screen.left() + 2, lens.screen.bottom() + 4, side, 18);
  for (const Push& push : pushes) {
    draw_arrow(painter, {line.left(), line.center().y()}, {line.left() + 14, line.center().y()}, push.color, 2);
    draw_label(painter, line.adjusted(22, 0, 0, 0), push.pattern.arg(qRound(size_of(push.force))), {.pixels = 11});
    line.translate(0, 18);
  }
}

}  // namespace ludo::regatta
