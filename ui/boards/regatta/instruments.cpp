#include "ui/boards/regatta/instruments.h"

#include <numeric>

#include "ui/boards/regatta/sea_art.h"
#include "ui/boards/regatta/ship_art.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {
namespace {

void draw_glass(QPainter& painter, const QRectF& area) {
  painter.setOpacity(0.86);
  draw_plate(painter, area);
  painter.setOpacity(1);
}

}  // namespace

void Instruments::paint(QPainter& painter) const {
  paint_scale(painter);
  paint_standings(painter);
  paint_wind_rose(painter);
  paint_pointer(painter);
  const auto* blow = frame_.first<Grounded>(frame_.watched);
  for (const Grounded* other : frame_.all<Grounded>()) {
    if (blow == nullptr && !view_.seat) blow = other;
  }
  if (blow != nullptr && frame_.since(blow->sub_step) > 0) paint_close_up(painter, *blow);
}

std::vector<Seat> Instruments::seats_by_rank() const {
  std::vector<Seat> seats(view_.ships.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::sort(seats, {}, [this](Seat seat) { return std::pair(view_.ships[seat].rank, seat); });
  return seats;
}

QRectF Instruments::standings_line(int line) const {
  const double height = qBound(18.0, camera_.screen.height() / 24, 23.0);
  return {14, 12 + height * line, qBound(145.0, camera_.screen.width() * 0.24, 210.0), height};
}

QRectF Instruments::standings_area() const {
  return {QPointF(), standings_line(static_cast<int>(view_.ships.size())).bottomRight() + QPointF(7, 7)};
}

std::optional<Seat> Instruments::seat_at(QPointF point) const {
  int line = 1;
  for (const Seat seat : seats_by_rank()) {
    if (standings_line(line++).contains(point)) return seat;
  }
  return std::nullopt;
}

QString Instruments::standing_text(const ShipView& ship) const {
  switch (ship.outcome) {
    case ShipStatus::finished:
      return tr("Score %1").arg(ship.score.value_or(0));
    case ShipStatus::destroyed:
      return tr("Sunk");
    case ShipStatus::resigned:
      return tr("Resigned");
    case ShipStatus::playing:
    case ShipStatus::survived:
    case ShipStatus::not_finished:
      if (view_.course->mode == Mode::battle) return tr("Dealt %1").arg(ship.damage_dealt);
      return QString("%1/%2").arg(ship.checkpoints).arg(view_.course->checkpoints.size());
    default:
      return tr("Failed");
  }
}

void Instruments::paint_standings(QPainter& painter) const {
  draw_glass(painter, standings_area().adjusted(7, 7, 0, 0));
  const QString title = view_.over ? tr("Ended on turn %1").arg(view_.turn)
                                   : tr("Turn %1 of %2").arg(view_.turn + 1).arg(view_.course->turns);
  draw_label(painter, standings_line(0), title, {11, theme().muted});
  int line = 1;
  for (const Seat seat : seats_by_rank()) {
    const ShipView& ship = view_.ships[seat];
    const QRectF area = standings_line(line++);
    const QRectF text = area.adjusted(32, 0, 0, -4);
    const QString figure = standing_text(ship);
    const double figure_width = text_width(figure, 11, false) + 6;
    draw_label(painter, area, QString::number(ship.rank), {11, theme().muted});
    draw_seat_badge(painter, square_around({area.left() + 19, area.center().y()}, 16), seat);
    draw_label(painter, text.adjusted(0, 0, -figure_width, 0), frame_.names[seat],
               {.pixels = 11, .bold = seat == frame_.watched});
    draw_label(painter, text, figure, {11, theme().muted, false, Qt::AlignRight});
    if (const ShipFrame moment = frame_.ship(seat); moment.visible && ship.at_sea) {
      draw_life_bar(painter, {text.left() + 1, text.bottom(), text.width() - 2, 2}, moment.life,
                    view_.course->ship.life);
    }
  }
}

void Instruments::paint_wind_rose(QPainter& painter) const {
  QPointF centre(camera_.screen.right() - 44, 44);
  if (centre.x() - 35 < standings_area().right()) centre.ry() += standings_area().bottom();  // On a narrow sea.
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

void Instruments::paint_pointer(QPainter& painter) const {
  const ShipFrame ship = frame_.ship(frame_.watched);
  const int next = view_.ships[frame_.watched].checkpoints;
  if (!ship.visible || ship.gone > 0 || next >= std::ssize(view_.course->checkpoints)) return;
  const QPointF target = charted(view_.course->checkpoints[next].position.point());
  const QRectF standings = standings_area();
  if (camera_.screen.contains(camera_(target)) && !standings.contains(camera_(target))) return;
  // On an ellipse, which keeps it out of the corners and their instruments.
  const QPointF way = (target - camera_.centre) / qMax(1e-6, size_of(target - camera_.centre));
  const QSizeF reach = camera_.screen.size() / 2 - QSizeF(44, 44);
  QPointF at = camera_.screen.center() + way / std::hypot(way.x() / reach.width(), way.y() / reach.height());

  for (int step = 0; step < 40 && standings.adjusted(0, 0, 30, 30).contains(at); ++step) at -= way * 6;
  draw_arrow(painter, at, at + way * 26, theme().accent, 3);
  draw_pill(painter, at, QString::number(next + 1), 12, theme().accent);
  draw_pill(painter, at + QPointF(0, way.y() > 0 ? -20 : 20), QString::number(qRound(size_of(target - ship.place))), 10,
            faded(theme().panel, 0.92));
}

void Instruments::paint_close_up(QPainter& painter, const Grounded& blow) const {
  const std::optional<Thrust> thrust = frame_.thrust_at(blow);
  if (!thrust) return;
  const double side = qBound(110.0, camera_.screen.height() * 0.28, 200.0);
  const QRectF plate(7, camera_.screen.bottom() - side - 106, side + 12, side + 72);
  draw_plate(painter, plate);
  const ShipDesign& design = view_.course->ship;
  const Camera lens{{plate.left() + 6, plate.top() + 8, side, side},
                    charted(thrust->pose.point()),
                    side / (4.0 * qMax(design.length, design.width))};

  painter.save();
  painter.setClipRect(lens.screen);
  draw_water(painter, lens);
  draw_features(painter, lens, frame_.after);
  const QPolygonF track = charted_track(frame_.first<Sailed>(blow.seat)->track);
  painter.strokePath(line_path(lens.transform().map(track)), round_pen(faded(theme().text, 0.5), 1.5));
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
