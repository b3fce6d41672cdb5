#include "ui/boards/regatta/standings_bar.h"

#include <QMouseEvent>
#include <numeric>

#include "ui/boards/regatta/ship_art.h"
#include "ui/boards/shapes.h"

namespace ludo::regatta {
namespace {

constexpr double kRowHeight = 24;
constexpr double kPadding = 4;
constexpr double kPlaceWidthMax = 230;

std::vector<Seat> seats_by_rank(const View& view) {
  std::vector<Seat> seats(view.ships.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair(view.ships[seat].rank, seat); });
  return seats;
}

}  // namespace

StandingsBar::StandingsBar(std::function<StepAnimation()> frame, QWidget* parent)
    : QWidget(parent), frame_(std::move(frame)) {
  setAccessibleName(tr("The standings"));
  setCursor(Qt::PointingHandCursor);
}

void StandingsBar::fit(int ships, int width, double scale) {
  const double room = width / scale;
  const int most = qMax(1, static_cast<int>(room / (room > 800 ? 200 : 150)));  // A narrow board cuts names short.
  const int rows = ships / most + 1;
  columns_ = ships / rows + 1;
  scale_ = scale;
  setFixedHeight(qRound((rows * kRowHeight + 2 * kPadding) * scale));
}

QRectF StandingsBar::area_of(int place) const {
  const double pitch = qMin(kPlaceWidthMax, (width() / scale_ - 2 * kPadding) / columns_);
  const int row = place / columns_;
  return {kPadding + place % columns_ * pitch + 7, kPadding + row * kRowHeight, pitch - 14, kRowHeight};
}

QString StandingsBar::progress_text(const View& view, const ShipView& ship) {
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
      if (view.course->mode == Mode::battle) return tr("Dealt %1").arg(ship.damage_dealt);
      return QString("%1/%2").arg(ship.checkpoints).arg(view.course->checkpoints.size());
    default:
      return tr("Failed");
  }
}

void StandingsBar::paintEvent(QPaintEvent* /*event*/) {
  const StepAnimation frame = frame_();
  const View& view = frame.current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  draw_plate(painter, rect());
  painter.scale(scale_, scale_);
  const QString title = view.over ? tr("Ended on turn %1").arg(view.turn)
                                  : tr("Turn %1 of %2").arg(view.turn + 1).arg(view.course->turns);
  draw_label(painter, area_of(0), title, {.pixels = 12, .bold = true});
  int place = 1;
  for (const Seat seat : seats_by_rank(view)) {
    const ShipView& ship = view.ships[seat];
    const QRectF area = area_of(place++);
    const QRectF text = area.adjusted(31, 0, 0, -4);
    const QString figure = progress_text(view, ship);
    draw_label(painter, area, QString::number(ship.rank), {11, theme().muted});
    draw_seat_badge(painter, square_around({area.left() + 19, area.center().y()}, 16), seat);
    draw_label(painter, text.adjusted(0, 0, -text_width(figure, 11, false) - 5, 0), frame.names[seat],
               {.pixels = 11, .bold = seat == frame.watched});
    draw_label(painter, text, figure, {11, theme().muted, false, Qt::AlignRight});
    if (const ShipFrame moment = frame.ship(seat); moment.visible && ship.at_sea) {
      draw_life_bar(painter, {text.left() + 1, text.bottom() - 1, text.width() - 2, 2}, moment.life,
                    view.course->ship.life);
    }
  }
}

void StandingsBar::mousePressEvent(QMouseEvent* event) {
  int place = 1;
  for (const Seat seat : seats_by_rank(frame_().current())) {
    if (area_of(place++).contains(event->position() / scale_)) emit ship_chosen(seat);
  }
}

}  // namespace ludo::regatta
