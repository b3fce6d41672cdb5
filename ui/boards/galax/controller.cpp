#include "ui/boards/galax/controller.h"

namespace ludo::galax {

Controller::Controller(BoardOf<Galax>& board, OrderPanel& panel) : board_(board), panel_(panel) {
  board.installEventFilter(this);
  connect(&panel, &OrderPanel::order_edited, this, [this] { origin_.reset(); });
  connect(&panel, &OrderPanel::pointed_at, this, [this](StarId star) {
    cursor_ = star;
    board_.update();
  });
}

void Controller::begin_year(bool same_seat) {
  origin_.reset();
  dragged_to_.reset();
  if (!same_seat) cursor_.reset();
}

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!board_.has_scene()) return false;
  if (const auto* const mouse = dynamic_cast<QMouseEvent*>(event)) use_mouse(*mouse);
  return event->type() == QEvent::KeyPress && press_key(static_cast<QKeyEvent&>(*event));
}

/// The first pick is where the fleet leaves from, and the second where it goes.
void Controller::pick(StarId star) {
  if (!panel_.can_order()) return;
  if (origin_ && origin_ != star) return panel_.edit_fleet(*origin_, star);
  const bool chosen = !origin_ && view().is_mine(star);
  panel_.edit(std::nullopt);
  if (chosen) origin_ = star;
}

void Controller::use_mouse(const QMouseEvent& event) {
  const std::optional<StarId> star = panel_.star_map().star_at(event.position());
  if (event.type() == QEvent::MouseMove) {
    if (std::exchange(cursor_, star) == star && !origin_) return;
    dragged_to_ = origin_ ? std::optional(event.position()) : std::nullopt;
  } else if (event.type() == QEvent::MouseButtonRelease) {
    dragged_to_.reset();
    if (origin_ && star && star != origin_) pick(*star);
  } else if (board_.is_animating()) {
    board_.finish_animation();
  } else {
    cursor_ = star;
    star&& event.button() == Qt::LeftButton ? pick(*star) : panel_.edit(std::nullopt);
  }
  board_.update();
}

void Controller::move_cursor(QPoint direction) {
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

bool Controller::press_key(const QKeyEvent& event) {
  const int key = event.key();
  const bool confirms = is_enter(key) || key == Qt::Key_Space;
  if (!view().me || !panel_.has_played() || (is_chord(event) && !is_enter(key))) return false;
  dragged_to_.reset();
  if (confirms && board_.is_animating()) {
    board_.finish_animation();
  } else if (panel_.press_key(event)) {
    return true;
  } else if (key == Qt::Key_Escape && origin_) {
    origin_.reset();
  } else if (is_enter(key) && !origin_ && panel_.usable_hint()) {
    panel_.follow_hint();
  } else if (confirms && cursor_) {
    pick(*cursor_);
  } else if (!arrow_of(key).isNull()) {
    move_cursor(arrow_of(key));
  } else if (const int letter = key - Qt::Key_A; letter >= 0 && letter < 26) {
    // In a large galaxy a letter names two stars, such as B and AB, and goes from one to the other.
    cursor_ = static_cast<StarId>(cursor_ == letter && letter + 26 < std::ssize(view().stars) ? letter + 26 : letter);
  } else {
    return false;
  }
  board_.redraw();
  return true;
}

}  // namespace ludo::galax
