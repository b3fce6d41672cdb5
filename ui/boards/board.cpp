#include "ui/boards/board.h"

#include <QEvent>

#include "ui/boards/board_scale.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

/// The theme's sizes of letters and buttons, enlarged.
QString controls_style(double scale) {
  if (scale == 1) return {};
  return QString(R"(
    * { font-size: %1px; }
    QPushButton { padding: %2px %1px; }
    QPushButton[compact="true"] { padding: %3px %4px; }
  )")
      .arg(qRound(13 * scale))
      .arg(qRound(7 * scale))
      .arg(qRound(4 * scale))
      .arg(qRound(10 * scale));
}

}  // namespace

Board::Board(QWidget* parent) : QWidget(parent) {
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(360, 280);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  animation_.setStartValue(0.0);
  animation_.setEndValue(1.0);
  connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
    progress_ = value.toDouble();
    update();
  });
  connect(&animation_, &QVariantAnimation::finished, this, [this] {
    refresh();
    emit animation_finished();
  });
}

void Board::set_seat_names(std::vector<std::string> names) {
  seat_names_ = std::move(names);
  update();
}

QString Board::seat_name(Seat seat) const {
  return display(SeatName{seat}, seat_names_);
}

void Board::show_scene(Scene scene, Motion motion) {
  animation_.stop();
  const bool is_new = !has_scene() || scene.step != scene_.step || scene.viewpoint != scene_.viewpoint;
  scene_ = std::move(scene);
  hint_.reset();
  const bool backwards = motion == Motion::backwards;
  const int duration_ms = motion == Motion::none || less_motion() ? 0 : qRound(animation_ms() / speed_);
  if (duration_ms > 0) {
    animation_.setDuration(duration_ms);
    animation_.setDirection(backwards ? QAbstractAnimation::Backward : QAbstractAnimation::Forward);
    animation_.start();
  }
  progress_ = (duration_ms > 0) == backwards ? 1 : 0;
  if (is_new) begin_scene();
  show_changes();
}

void Board::set_accepts_orders(bool accepts) {
  if (accepts == accepts_orders_) return;
  accepts_orders_ = accepts;
  has_played_ = has_played_ || accepts;
  show_changes();
}

void Board::show_hint(Bytes order) {
  hint_ = std::move(order);
  show_changes();
}

QString Board::hint_title() const {
  return is_replay_ ? tr("Better") : tr("Hint");
}

QString Board::hint_line(const QString& advice) const {
  return (is_replay_ ? tr("Better: %1") : tr("Hint: %1")).arg(advice);
}

void Board::finish_animation() {
  if (is_animating()) {
    animation_.setCurrentTime(animation_.direction() == QAbstractAnimation::Forward ? animation_.duration() : 0);
  }
}

void Board::hold_animation(double progress) {
  animation_.stop();
  progress_ = progress;
  show_changes();
}

void Board::show_changes() {
  if (const QString sheet = controls_style(text_scale(size())); sheet != styleSheet()) setStyleSheet(sheet);
  if (has_scene()) refresh();
  update();
}

bool Board::event(QEvent* event) {
  if (!has_scene() && (event->isInputEvent() || event->type() == QEvent::Paint)) {
    event->ignore();
    return false;
  }
  if (event->type() == QEvent::Resize) show_changes();
  return QWidget::event(event);
}

void Board::redraw() {
  setAccessibleDescription(description());
  update();
}

void Board::keep_plan(Seat seat, const Bytes& plan) {
  if (plan == plan_of(seat)) return;
  if (seat >= plans_.size()) plans_.resize(seat + 1);
  plans_[seat] = plan;
  emit plans_changed();
}

void Board::give_order(const Bytes& order) {
  if (!accepts_orders_) return;
  if (tick_ms_ == 0) set_accepts_orders(false);
  emit order_given(order);
}

}  // namespace ludo
