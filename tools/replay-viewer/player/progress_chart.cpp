#include "tools/replay-viewer/player/progress_chart.h"

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr double kChartKeyHeight = 20;

}  // namespace

QList<QPointF> thinned_series(std::span<const std::int64_t> figures, int columns) {
  QList<QPointF> points;
  const auto add = [&](std::size_t step) {
    const QPointF point(static_cast<double>(step), static_cast<double>(figures[step]));
    if (!points.empty() && points.back().x() >= point.x()) return;
    const bool level =
        points.size() >= 2 && points.back().y() == point.y() && points[points.size() - 2].y() == point.y();
    if (level) points.pop_back();
    points << point;
  };
  if (figures.empty()) return points;
  add(0);
  const std::size_t bucket = figures.size() / columns + 1;
  for (std::size_t first = 0; first < figures.size(); first += bucket) {
    const std::span<const std::int64_t> part = figures.subspan(first, std::min(bucket, figures.size() - first));
    const auto extremes = std::ranges::minmax_element(part);
    add(first + (std::min(extremes.min, extremes.max) - part.begin()));
    add(first + (std::max(extremes.min, extremes.max) - part.begin()));
  }
  add(figures.size() - 1);
  return points;
}

ProgressChart::ProgressChart(ViewerModel& viewer) : SeekStrip(viewer) {
  setAccessibleName(tr("Chart: %1").arg(display(viewer.timeline().game().progress_label)));
  connect(&viewer.review(), &ReviewModel::changed, this, &ProgressChart::take_chances);
}

void ProgressChart::take_chances() {
  chances_.clear();
  const Review* const review = viewer().review().shown();
  if (review == nullptr) return;
  chances_.resize(viewer().match().seats());
  for (const ReviewedStep& step : review->steps) {
    for (std::size_t seat = 0; seat < chances_.size(); ++seat) {
      chances_[seat].push_back(qRound(100 * step.chances[seat]));
    }
  }
}

const ProgressChart::Series& ProgressChart::series() const {
  return chances_.empty() ? viewer().move_list().progress : chances_;
}

QRectF ProgressChart::plot_area() const {
  return {scale().left, kChartKeyHeight + 8, scale().width, height() - kChartKeyHeight - 17};
}

double ProgressChart::y_of(double figure) const {
  return plot_area().bottom() - (figure - least_) / (most_ - least_) * plot_area().height();
}

std::vector<Seat> ProgressChart::seats_shown() const {
  std::vector<Seat> seats;
  const auto& progress = series();
  for (const Seat seat : SeatSet::first(static_cast<int>(progress.size()))) {
    if (!progress[seat].empty()) seats.push_back(seat);
  }
  return seats;
}

void ProgressChart::paint_backdrop(QPainter& painter) {
  const auto& progress = series();
  const QRectF plot = plot_area();
  const std::vector<Seat> seats = seats_shown();
  if (seats.empty()) {
    if (progress.empty()) return;
    return draw_label(painter, plot, tr("The figures could give away secrets, so this view does not show them."),
                      {.pixels = 12, .color = theme().muted, .alignment = Qt::AlignHCenter});
  }
  least_ = 0;
  most_ = chances_.empty() ? 1 : 100;
  for (const Seat seat : seats) {
    const auto extremes = std::ranges::minmax(progress[seat]);
    least_ = std::min(least_, static_cast<double>(extremes.min));
    most_ = std::max(most_, static_cast<double>(extremes.max));
  }

  for (const double y : {plot.top(), plot.center().y(), plot.bottom()}) {
    painter.fillRect(QRectF(plot.left(), qRound(y), plot.width(), 1), faded(theme().outline, 0.6));
  }
  for (const Seat seat : seats) {
    // A pixel or so apart, or seats with equal figures would hide each other.
    const double place = seats.size() == 1 ? 0 : 0.5 - seat / static_cast<double>(seats.size() - 1);
    const double lift = place * std::min(2.0 * static_cast<double>(seats.size() - 1), 5.0);
    QList<QPointF> points = thinned_series(progress[seat], qRound(plot.width() / 2) + 1);
    for (QPointF& point : points) point = {scale().x_of(qRound(point.x())), y_of(point.y()) - lift};
    painter.setPen(QPen(seat_line_color(seat), 2));
    // As one path, a line that crosses itself this often is several times slower to draw.
    for (qsizetype i = 1; i < points.size(); ++i) painter.drawLine(points[i - 1], points[i]);
  }

  painter.setPen(QPen(theme().danger, 2));
  painter.setBrush(theme().window);
  for (const Mistake& mistake : viewer().review().costliest()) {
    const std::uint32_t before = mistake.step - 1;
    painter.drawEllipse({scale().x_of(before), y_of(static_cast<double>(progress[mistake.seat][before]))}, 5., 5.);
  }

  const LabelStyle figure{.pixels = 11, .color = theme().muted, .alignment = Qt::AlignRight};
  draw_label(painter, {0, plot.top() - 8, plot.left() - 10, 16}, QString::number(qRound64(most_)), figure);
  draw_label(painter, {0, plot.bottom() - 8, plot.left() - 10, 16}, QString::number(qRound64(least_)), figure);
}

void ProgressChart::paint_key(QPainter& painter) const {
  const std::vector<Seat> seats = seats_shown();
  const auto& progress = series();
  const QFontMetricsF metrics(font_of_size(12));
  QString title =
      chances_.empty() ? display(viewer().timeline().game().progress_label) : tr("Chances of winning, in %");
  if (seats.size() == 1 && progress.size() > 1) title = tr("%1 (other seats are hidden in this view)").arg(title);
  double x = scale().left;
  const double title_width = std::min(metrics.horizontalAdvance(title) + 16, width() * 0.6);
  draw_label(painter, {x, 0, title_width, kChartKeyHeight}, title, {.pixels = 12, .color = theme().muted});
  x += title_width;
  const double room = std::min(170.0, (width() - x) / static_cast<double>(std::max<std::size_t>(1, seats.size())));
  for (const Seat seat : seats) {
    const std::uint32_t step = std::min(viewer().step(), viewer().timeline().steps());
    // While a file grows, the figures may be a little behind it.
    const bool is_out = step >= progress[seat].size() && !viewer().move_list_pending();
    const QString figure =
        is_out ? tr("out") : QString::number(progress[seat][std::min<std::size_t>(step, progress[seat].size() - 1)]);
    const double figure_width = metrics.horizontalAdvance(figure) * 1.15 + 6;
    draw_seat_badge(painter, square_around({x + 7, kChartKeyHeight / 2}, 14), seat);
    draw_label(painter, {x + 18, 0, figure_width, kChartKeyHeight}, figure, {.pixels = 12, .bold = true});
    if (const double name_width = room - figure_width - 24; name_width > 30) {
      draw_label(painter, {x + 18 + figure_width, 0, name_width, kChartKeyHeight}, viewer().seat_name(seat),
                 {.pixels = 12, .color = theme().muted});
    }
    x += room;
  }
}

void ProgressChart::paint_cursor(QPainter& painter) {
  paint_key(painter);
  const QRectF plot = plot_area();
  const double x = scale().x_of(viewer().step());
  const std::vector<Seat> seats = seats_shown();
  if (!seats.empty()) painter.fillRect(QRectF(x - 0.75, plot.top() - 4, 1.5, plot.height() + 8), theme().accent);
  for (const Seat seat : seats) {
    const std::vector<std::int64_t>& figures = series()[seat];
    if (viewer().step() >= figures.size()) continue;
    draw_seat_badge(painter, square_around({x, y_of(static_cast<double>(figures[viewer().step()]))}, 13), seat);
  }
}

}  // namespace ludo
