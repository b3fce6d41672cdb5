#include "ui/boards/regatta/sea_view.h"

#include <QApplication>
#include <QMouseEvent>

#include "ui/boards/input.h"
#include "ui/boards/regatta/instruments.h"
#include "ui/boards/regatta/sea_painter.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo::regatta {
namespace {

constexpr double kSpanLeast = 40;
constexpr double kSpanUsual = 1500;
constexpr double kSpanMost = 4.0 * kCoordinateMax;

}  // namespace

SeaView::SeaView(std::function<StepAnimation()> frame, Planner& planner, QWidget* parent)
    : QWidget(parent), frame_(std::move(frame)), planner_(planner), span_(kSpanUsual) {
  setAccessibleName(tr("The sea"));
  setMouseTracking(true);
  QBoxLayout* const row = hbox({Stretch()}, 4, {8, 8, 8, 8});
  setLayout(row);
  const auto add_button = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
    auto* button = board_button(this, "", text, tip, act, Qt::NoFocus);
    button->setAccessibleName(tip);
    button->setStyleSheet("QPushButton { padding: 4px 6px; min-width: 14px; }");
    row->addWidget(button, 0, Qt::AlignBottom);
    return button;
  };
  zoom_out_ = add_button("−", tr("Zoom out (−)"), [this] { zoom(1 / 1.5); });
  add_button("+", tr("Zoom in (+)"), [this] { zoom(1.5); });
  follow_ = add_button(tr("Follow"), tr("Follow the ship (F)"), [this] { follow(); });
  fit_ = add_button(tr("Fit"), tr("Show the whole course (C)"), [this] { fit(); });
  for (QPushButton* button : {follow_, fit_}) button->setCheckable(true);
  set_aim(Aim::ship);
}

Camera SeaView::camera() const {
  const StepAnimation frame = frame_();
  if (aim_ == Aim::course) {
    const QRectF from = course_box(frame.before);
    const QRectF to = course_box(frame.after);
    const double share = frame.sailing();
    const QRectF box(between(from.topLeft(), to.topLeft(), share),
                     between(from.bottomRight(), to.bottomRight(), share));
    // Beside the wind rose or under it, whichever shows it larger.
    const QRectF screen = screen_area();
    const Camera room = std::max(Camera::fitting(box, screen.adjusted(0, 0, -70, -30)),
                                 Camera::fitting(box, screen.adjusted(0, 80, 0, -30)),
                                 [](const Camera& a, const Camera& b) { return a.scale < b.scale; });
    return {screen, room.chart_point(screen.center()), room.scale};
  }
  if (const ShipFrame ship = frame.ship(frame.watched); aim_ == Aim::ship && ship.visible) centre_ = ship.place;
  return {screen_area(), centre_, short_side() / span_};
}

void SeaView::set_aim(Aim aim) {
  aim_ = aim;
  follow_->setChecked(aim == Aim::ship);
  fit_->setChecked(aim == Aim::course);
  update();
}

void SeaView::follow() {
  if (aim_ != Aim::ship) span_ = qMin(span_, kSpanUsual);
  set_aim(Aim::ship);
}

void SeaView::fit() {
  set_aim(Aim::course);
}

void SeaView::hold_camera() {
  const Camera now = camera();
  centre_ = now.centre;
  span_ = short_side() / now.scale;
  set_aim(Aim::free);
}

void SeaView::zoom(double factor, std::optional<QPointF> pixel) {
  if (aim_ != Aim::ship) hold_camera();
  const QPointF anchor = pixel ? camera().chart_point(*pixel) : centre_;
  const double span = qBound(kSpanLeast, span_ / factor, kSpanMost);
  centre_ = anchor + (centre_ - anchor) * span / span_;
  span_ = span;
  update();
}

void SeaView::pan(QPointF pixels) {
  hold_camera();
  centre_ -= pixels * span_ / short_side();
}

void SeaView::set_hint(std::optional<Forecast> hint, const QString& title) {
  hint_ = std::move(hint);
  hint_title_ = title;
}

void SeaView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const StepAnimation frame = frame_();
  const Camera lens = camera();
  const QRectF buttons = zoom_out_->geometry() | fit_->geometry();
  const Instruments instruments(lens, frame, {buttons.topLeft() / scale_, buttons.size() / scale_});
  painter.save();
  painter.scale(scale_, scale_);
  SeaPainter sea(painter, lens, frame, instruments.areas());
  sea.paint_sea(std::exchange(painted_scale_, lens.scale) != lens.scale);
  if (frame.done() && hint_) {
    sea.paint_forecast(*frame.after.seat, *hint_, theme().good, hint_title_);
  } else if (frame.done() && planner_.has_drafted()) {
    sea.paint_forecast(*planner_.view().seat, planner_.prediction(), theme().dark ? theme().accent : theme().ink);
  }
  sea.paint_action();
  sea.paint_labels();
  instruments.paint(painter);
  painter.restore();

  QPainterPath corners;
  corners.addRect(rect());
  corners.addRoundedRect(rect(), 12, 12);
  painter.fillPath(corners, theme().window);
}

bool SeaView::on_predicted_ship(QPointF pixel) const {
  return planner_.active() && size_of(camera()(planner_.prediction().track.back().point()) - pixel) < 18;
}

void SeaView::mousePressEvent(QMouseEvent* event) {
  dragged_from_ = event->position() / scale_;
  drag_ = event->button() == Qt::LeftButton ? Drag::undecided : Drag::panning;
}

void SeaView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pixel = event->position() / scale_;
  if (drag_ == Drag::undecided && size_of(pixel - dragged_from_) > QApplication::startDragDistance() / 2.0) {
    drag_ = on_predicted_ship(dragged_from_) ? Drag::steering : Drag::panning;
  }
  if (drag_ == Drag::panning) pan(pixel - std::exchange(dragged_from_, pixel));
  if (drag_ == Drag::steering) planner_.steer_to(sea_point(camera().chart_point(pixel)));
  setCursor(drag_ == Drag::panning     ? Qt::ClosedHandCursor
            : on_predicted_ship(pixel) ? Qt::SizeAllCursor
            : planner_.active()        ? Qt::CrossCursor
                                       : Qt::OpenHandCursor);
}

void SeaView::mouseReleaseEvent(QMouseEvent* event) {
  if (std::exchange(drag_, Drag::none) == Drag::undecided) click(event->position() / scale_);
}

void SeaView::click(QPointF pixel) {
  const StepAnimation frame = frame_();
  const Camera lens = camera();
  std::optional<Seat> chosen;
  for (std::size_t seat = 0; seat < frame.after.ships.size() && !chosen && !planner_.active(); ++seat) {
    if (const ShipFrame ship = frame.ship(seat); ship.visible && size_of(lens(ship.place) - pixel) < 18) chosen = seat;
  }
  if (chosen) {
    emit ship_chosen(*chosen);
  } else {
    planner_.steer_to(sea_point(lens.chart_point(pixel)));
  }
}

void SeaView::wheelEvent(QWheelEvent* event) {
  zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position() / scale_);
}

}  // namespace ludo::regatta
