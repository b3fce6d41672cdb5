#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/boards/galax/galax_board.h"

namespace ludo::galax {

/// The first pick is the port, the second the destination.
void GalaxBoard::pick(StarId star) {
  if (!can_order()) return;
  if (origin_ && origin_ != star) {
    edit(plan_.open(view(), *origin_, star));
  } else {
    const bool chosen = !origin_ && view().is_mine(star);
    edit(std::nullopt);
    if (chosen) origin_ = star;
  }
  update();
}

void GalaxBoard::mousePressEvent(QMouseEvent* event) {
  if (!has_scene()) return;
  if (is_animating()) {
    finish_animation();
    return;
  }
  cursor_ = chart().star_at(event->position());
  if (cursor_ && event->button() == Qt::LeftButton) {
    pick(*cursor_);
  } else {
    edit(std::nullopt);
  }
}

void GalaxBoard::mouseMoveEvent(QMouseEvent* event) {
  if (!has_scene()) return;
  const std::optional<StarId> star = chart().star_at(event->position());
  if (star == cursor_ && !origin_) return;
  cursor_ = star;
  dragged_to_ = origin_ ? std::optional(event->position()) : std::nullopt;
  update();
}

void GalaxBoard::mouseReleaseEvent(QMouseEvent* event) {
  dragged_to_.reset();
  if (!has_scene() || !origin_) return;
  if (const std::optional<StarId> star = chart().star_at(event->position()); star && star != origin_) pick(*star);
  update();
}

void GalaxBoard::move_cursor(QPoint direction) {
  if (!cursor_) {
    const auto home = std::ranges::find_if(view().stars, [&](const StarView& star) { return view().is_mine(star.id); });
    cursor_ = home == view().stars.end() ? 0 : home->id;
    return;
  }
  const Place from = view().stars[*cursor_].place;
  int least = std::numeric_limits<int>::max();
  for (const StarView& star : view().stars) {
    const QPoint offset(star.place.x - from.x, star.place.y - from.y);
    const int ahead = QPoint::dotProduct(offset, direction);
    const int cost = ahead + 2 * (offset.manhattanLength() - ahead);
    if (ahead <= 0 || cost >= least) continue;
    least = cost;
    cursor_ = star.id;
  }
}

/// In a large galaxy a letter names two stars, such as B and AB, and goes from one to the other.
void GalaxBoard::jump_to(int letter) {
  const int second = letter + 26;
  cursor_ = static_cast<StarId>(cursor_ == letter && second < std::ssize(view().stars) ? second : letter);
}

void GalaxBoard::keyPressEvent(QKeyEvent* event) {
  static const std::map<int, QPoint> arrows{
      {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
  const int key = event->key();
  const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
  const bool command = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  // The viewer has its own use for these keys, and its boards never accept orders.
  if (!has_scene() || !view().me || (!accepts_orders() && ended_year_ < 0) || (command && !enter)) {
    event->ignore();
    return;
  }
  dragged_to_.reset();
  if (key == Qt::Key_Escape && run_->isChecked()) {
    run_->click();
  } else if (is_animating() && (enter || key == Qt::Key_Space)) {
    finish_animation();
  } else if (enter && command) {
    (event->modifiers().testFlag(Qt::ShiftModifier) ? run_ : next_)->click();
  } else if (focusWidget() == orders_ && orders_->currentRow() >= 0 && enter) {
    edit(orders_->currentRow());
  } else if (key == Qt::Key_Delete) {
    remove_line(orders_->currentRow());
  } else if ((enter && edited_) || (key == Qt::Key_Escape && (edited_ || origin_))) {
    edit(std::nullopt);
  } else if (enter && !origin_ && advice()) {
    follow_hint();
  } else if ((enter || key == Qt::Key_Space) && cursor_) {
    pick(*cursor_);
  } else if (arrows.contains(key)) {
    move_cursor(arrows.at(key));
  } else if (key >= Qt::Key_A && key <= Qt::Key_Z) {
    jump_to(key - Qt::Key_A);
  } else {
    event->ignore();
  }
  setAccessibleDescription(status());
  update();
}

}  // namespace ludo::galax
