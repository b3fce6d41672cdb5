#pragma once

#include "ui/boards/galax/map_painter.h"
#include "ui/boards/galax/order_panel.h"

namespace ludo::galax {

/// Turns keys and the mouse into moves of the camera, and into the two ends of a fleet for the order panel.
class Controller : public QObject {
  Q_OBJECT

 public:
  Controller(BoardOf<Galax>& board, OrderPanel& panel);

  void begin_year(bool same_seat);
  void set_area(const QRectF& area) { area_ = area; }
  void set_labels(MapLabels labels) { labels_ = std::move(labels); }

  StarMap star_map() const { return {area_, view(), camera_}; }
  /// By one notch in or out, around the star that is being looked at.
  void zoom(int notches);
  void show_whole_map() { set_camera({}); }

  /// The star that is being looked at.
  std::optional<StarId> cursor() const { return cursor_; }
  /// The star from which a fleet is about to leave, and the point to which the mouse has dragged it.
  std::optional<StarId> origin() const { return origin_; }
  std::optional<QPointF> dragged_to() const { return dragged_to_; }

 signals:
  void camera_moved();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// What the button that is down will do.
  enum class Press : std::uint8_t { nothing, aim, click_or_pan, pan };

  const View& view() const { return board_.view(); }
  void set_camera(const Camera& camera);
  std::optional<StarId> star_at(QPointF point) const;
  void press_button(const QMouseEvent& event);
  void move_mouse(const QMouseEvent& event);
  void release_button(const QMouseEvent& event);
  bool press_key(const QKeyEvent& event);
  bool press_map_key(const QKeyEvent& event);
  void press_enter();
  void pick(StarId star);
  void move_cursor(QPoint direction);

  BoardOf<Galax>& board_;
  OrderPanel& panel_;
  QRectF area_;
  Camera camera_;
  MapLabels labels_;
  std::optional<StarId> cursor_;
  std::optional<StarId> origin_;
  std::optional<QPointF> dragged_to_;
  Press press_ = Press::nothing;
  QPointF held_at_;
};

}  // namespace ludo::galax
