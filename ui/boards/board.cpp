#include "ui/boards/board.h"

#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo {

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
  refresh();
  update();
}

void Board::set_accepts_orders(bool accepts) {
  if (accepts == accepts_orders_) return;
  accepts_orders_ = accepts;
  if (has_scene()) refresh();
  update();
}

void Board::show_hint(Bytes order) {
  hint_ = std::move(order);
  refresh();
  update();
}

void Board::finish_animation() {
  if (is_animating()) {
    animation_.setCurrentTime(animation_.direction() == QAbstractAnimation::Forward ? animation_.duration() : 0);
  }
}

void Board::hold_animation(double progress) {
  animation_.stop();
  progress_ = progress;
  refresh();
  update();
}

void Board::give_order(const Bytes& order) {
  if (!accepts_orders_) return;
  if (tick_ms_ == 0) set_accepts_orders(false);
  emit order_given(order);
}

}  // namespace ludo
