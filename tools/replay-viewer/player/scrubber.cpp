#include "tools/replay-viewer/player/scrubber.h"

#include <QHelpEvent>
#include <QToolTip>

#include "tools/replay-viewer/player/trust_banner.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr double kPinSide = 12;
constexpr double kPinY = 8;
constexpr double kTrackY = 25;

void draw_track(QPainter& painter, double from, double to, const QColor& color) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawRoundedRect(QRectF(from - 3, kTrackY - 3, to - from + 6, 6), 3, 3);
}

}  // namespace

SeekStrip::SeekStrip(ViewerModel& viewer) : viewer_(viewer) {
  setCursor(Qt::PointingHandCursor);
  connect(&viewer, &ViewerModel::position_changed, this, qOverload<>(&QWidget::update));
  for (const auto change : {&ViewerModel::moves_changed, &ViewerModel::notes_changed, &ViewerModel::replay_changed}) {
    connect(&viewer, change, this, &SeekStrip::redraw_backdrop);
  }
  connect(&viewer.review(), &ReviewModel::changed, this, &SeekStrip::redraw_backdrop);
}

void SeekStrip::redraw_backdrop() {
  backdrop_ = QPixmap();
  update();
}

void SeekStrip::paintEvent(QPaintEvent* /*event*/) {
  if (const QSize pixels = size() * devicePixelRatioF(); backdrop_.size() != pixels) {
    backdrop_ = QPixmap(pixels);
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(theme().window);
    QPainter painter(&backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_backdrop(painter);
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, backdrop_);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_cursor(painter);
}

void SeekStrip::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) redraw_backdrop();
}

void SeekStrip::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  emit grabbed();
  viewer_.seek(step_under(event->position()));
}

void SeekStrip::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons().testFlag(Qt::LeftButton)) viewer_.seek(scale().step_at(event->position().x()));
}

void SeekStrip::wheelEvent(QWheelEvent* event) {
  wheel_angle_ -= event->angleDelta().x() + event->angleDelta().y();
  const int notches = wheel_angle_ / QWheelEvent::DefaultDeltasPerStep;
  wheel_angle_ %= QWheelEvent::DefaultDeltasPerStep;
  emit grabbed();
  viewer_.seek(std::int64_t{viewer_.step()} + notches);
}

Scrubber::Scrubber(ViewerModel& viewer) : SeekStrip(viewer) {
  setAccessibleName(tr("Timeline"));
  setFixedHeight(35);
}

void Scrubber::place_pins() {
  // Of the marks that fall on one place, the most pressing is shown.
  const StepScale steps = scale();
  std::map<int, Pin> places;
  const auto offer = [&](std::uint32_t step, Marker marker, std::optional<Seat> seat, const std::string& text) {
    const auto [place, added] = places.try_emplace(static_cast<int>(steps.x_of(step) / kPinSide));
    if (added || marker > place->second.marker) place->second = {step, marker, seat, to_qt(text)};
  };
  for (const MoveListRow& line : viewer().move_list().lines) {
    if (line.is_marked()) offer(line.step, marker_of(line), line.seat, line.text);
  }
  for (const StepNote& note : viewer().notes()) {
    offer(std::min(note.step, viewer().last_step()), Marker::note, {}, note.text);
  }
  if (const std::optional<Divergence>& divergence = viewer().divergence()) {
    offer(divergence->step, Marker::divergence, {}, display(describe_divergence(*divergence)).toStdString());
  }
  pins_.clear();
  for (const auto& place : places) {
    const Pin& pin = place.second;
    const bool crowded = !pins_.empty() && steps.x_of(pin.step) - steps.x_of(pins_.back().step) < kPinSide * 0.8;
    if (!crowded) {
      pins_.push_back(pin);
    } else if (pin.marker > pins_.back().marker) {
      pins_.back() = pin;
    }
  }
}

void Scrubber::paint_backdrop(QPainter& painter) {
  const StepScale steps = scale();
  place_pins();
  for (const Pin& pin : pins_) {
    const double x = steps.x_of(pin.step);
    painter.fillRect(QRectF(x - 0.5, kPinY + 8, 1, kTrackY - kPinY - 8), theme().outline);
    draw_marker(painter, square_around({x, kPinY}, kPinSide), pin.marker, pin.seat);
  }
  draw_track(painter, steps.left, steps.left + steps.width, theme().outline);
  const Verdict verdict = viewer().timeline().verification().verdict;
  if (verdict != Verdict::valid) {
    // The track frays where the sound part stops.
    painter.setBrush(verdict_color(verdict));
    for (const int gap : {9, 14, 19}) painter.drawEllipse(QPointF(steps.left + steps.width + gap, kTrackY), 1.6, 1.6);
  }
}

void Scrubber::paint_cursor(QPainter& painter) {
  const double x = scale().x_of(viewer().step());
  draw_track(painter, scale().left, x, theme().accent);
  painter.setPen(QPen(theme().window, 2));
  painter.drawEllipse(QPointF(x, kTrackY), 8, 8);
}

const Scrubber::Pin* Scrubber::pin_under(QPointF point) const {
  const auto found = std::ranges::find_if(pins_, [&](const Pin& pin) {
    return square_around({scale().x_of(pin.step), kPinY}, kPinSide + 2).contains(point);
  });
  return found == pins_.end() ? nullptr : &*found;
}

std::int64_t Scrubber::step_under(QPointF point) const {
  const Pin* const pin = pin_under(point);
  return pin != nullptr ? pin->step : SeekStrip::step_under(point);
}

bool Scrubber::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return SeekStrip::event(event);
  const auto* const help = static_cast<QHelpEvent*>(event);
  const QString step = QString::number(step_under(help->pos()));
  const Pin* const pin = pin_under(help->pos());
  const QString text = pin != nullptr ? tr("Step %1: %2").arg(step, pin->text) : tr("Step %1").arg(step);
  QToolTip::showText(help->globalPos(), plain_tooltip(text), this);
  return true;
}

}  // namespace ludo
