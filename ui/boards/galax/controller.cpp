#include "ui/boards/galax/controller.h"

#include <QApplication>

namespace ludo::galax {
namespace {

constexpr double kZoomNotch = 1.4;

}  // namespace

Controller::Controller(BoardOf<Galax>& board, OrderPanel& panel) : board_(board), panel_(panel) {
  board.installEventFilter(this);
  connect(&panel, &OrderPanel::pick_ended, this, [this] { origin_.reset(); });
  // So that Enter means the hint, and the line under the map says so.
  connect(&panel, &OrderPanel::hint_came, this, [this] { origin_ = cursor_ = std::nullopt; });
  connect(&panel, &OrderPanel::changed, this, [this] { labels_.orders.clear(); });
}

void Controller::begin_year(bool same_seat) {
  origin_.reset();
  dragged_to_.reset();
  if (same_seat && cursor_ < view().stars.size()) return;
  cursor_.reset();
  labels_ = {};
  if (panel_.is_wanted()) camera_ = {};  // Where one player was looking is no business of the next.
}

void Controller::set_camera(const Camera& camera) {
  camera_ = camera;
  labels_ = {};
  emit camera_moved();
}

void Controller::zoom(int notches) {
  const StarMap map = star_map();
  set_camera(map.zoomed(std::pow(kZoomNotch, notches),
                        cursor_ && map.shows(*cursor_) ? map.centre_of(*cursor_) : area_.center()));
}

bool Controller::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!board_.has_scene()) return false;
  switch (event->type()) {
    case QEvent::KeyPress:
      return press_key(static_cast<QKeyEvent&>(*event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
      press_button(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::MouseMove:
      move_mouse(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::MouseButtonRelease:
      release_button(static_cast<QMouseEvent&>(*event));
      return true;
    case QEvent::Wheel: {
      const auto& wheel = static_cast<QWheelEvent&>(*event);
      if (area_.contains(wheel.position()))
        set_camera(star_map().zoomed(std::pow(kZoomNotch, wheel.angleDelta().y() / 180.0), wheel.position()));
      return true;
    }
    default:
      return false;
  }
}

/// The first pick is where the fleet leaves from, and the second where it goes.
void Controller::pick(StarId star) {
  if (!panel_.can_order()) return;
  if (origin_ && origin_ != star) return panel_.edit_fleet(*origin_, star);
  const bool chosen = !origin_ && view().is_mine(star);
  panel_.edit(std::nullopt);
  if (chosen) origin_ = star;
}

std::optional<StarId> Controller::star_at(QPointF point) const {
  for (const StarTag& tag : labels_.tags) {
    if (tag.place.contains(point)) return tag.star;
  }
  return star_map().star_at(point);
}

void Controller::press_button(const QMouseEvent& event) {
  held_at_ = event.position();
  press_ = area_.contains(held_at_) ? Press::click_or_pan : Press::nothing;
  if (event.button() != Qt::LeftButton || !panel_.can_order()) return;
  const auto order =
      std::ranges::find_if(labels_.orders, [&](const auto& label) { return label.first.contains(held_at_); });
  if (order != labels_.orders.end() && !origin_) {
    press_ = Press::nothing;
    panel_.edit(order->second);
  } else if (const std::optional<StarId> star = star_at(held_at_); star && (origin_ || view().is_mine(*star))) {
    cursor_ = star;
    pick(*star);
    press_ = origin_ ? Press::aim : Press::nothing;
  }
  board_.redraw();
}

void Controller::move_mouse(const QMouseEvent& event) {
  const QPointF moved = event.position() - held_at_;
  if (press_ == Press::click_or_pan && moved.manhattanLength() >= QApplication::startDragDistance())
    press_ = Press::pan;
  if (press_ == Press::pan) {
    held_at_ = event.position();
    return set_camera(star_map().dragged(moved));
  }
  const std::optional<StarId> star = star_at(event.position());
  if (std::exchange(cursor_, star) == star && !origin_) return;
  dragged_to_ = origin_ ? std::optional(event.position()) : std::nullopt;
  board_.update();
}

void Controller::release_button(const QMouseEvent& event) {
  const Press press = std::exchange(press_, Press::nothing);
  const std::optional<StarId> star = star_at(event.position());
  dragged_to_.reset();
  if (press == Press::aim && origin_ && star && star != origin_) {
    pick(*star);
  } else if (press == Press::click_or_pan && board_.is_animating()) {
    board_.finish_animation();
  } else if (press == Press::click_or_pan) {
    cursor_ = star;
    panel_.edit(std::nullopt);
  }
  board_.redraw();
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
  if (is_chord(event) && !is_enter(key)) return false;
  if (is_enter(key) && event.isAutoRepeat())
    return true;  // The Enter that closes the editor must not end the year too.
  dragged_to_.reset();
  auto* const button = qobject_cast<QPushButton*>(board_.focusWidget());
  if (is_enter(key) && !is_chord(event) && button != nullptr) {
    button->click();
  } else if (key == Qt::Key_Space && board_.is_animating()) {
    board_.finish_animation();
  } else if (panel_.press_key(event)) {
    return true;
  } else if (key == Qt::Key_Escape && origin_) {
    origin_.reset();
  } else if (is_enter(key) && panel_.is_wanted()) {
    press_enter();
  } else if (key == Qt::Key_Space && cursor_) {
    pick(*cursor_);
  } else if (!press_map_key(event)) {
    return false;
  }
  board_.redraw();
  return true;
}

/// A fleet that is half made is finished first.
void Controller::press_enter() {
  if (!origin_) return panel_.give_what_is_shown();
  if (cursor_ && cursor_ != origin_) pick(*cursor_);
}

bool Controller::press_map_key(const QKeyEvent& event) {
  const int key = event.key();
  const QPoint arrow = arrow_of(key);
  if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
    zoom(key == Qt::Key_Minus ? -1 : 1);
  } else if (key == Qt::Key_0 || key == Qt::Key_Home) {
    show_whole_map();
  } else if (!arrow.isNull() && event.modifiers().testFlag(Qt::ShiftModifier)) {
    set_camera(star_map().dragged(-QPointF(arrow) * area_.height() / 5));
  } else if (!arrow.isNull()) {
    move_cursor(arrow);
    set_camera(star_map().showing(*cursor_));
  } else if (const int letter = key - Qt::Key_A; letter >= 0 && letter < 26) {
    // In a large galaxy a letter names two stars, such as B and AB, and goes from one to the other.
    cursor_ = static_cast<StarId>(cursor_ == letter && letter + 26 < std::ssize(view().stars) ? letter + 26 : letter);
    set_camera(star_map().showing(*cursor_));
  } else {
    return false;
  }
  return true;
}

}  // namespace ludo::galax
