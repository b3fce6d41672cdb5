#include "tools/replay-viewer/player/markers.h"

#include "ui/boards/shapes.h"

namespace ludo {
namespace {

/// In a square of side 10.
QPainterPath marker_shape(Marker marker) {
  const QRectF square(0, 0, 10, 10);
  QPainterPath path;
  switch (marker) {
    case Marker::hit:
      return polygon_path({{{6.5, 0}, {1.5, 5.8}, {4.5, 5.8}, {3.5, 10}, {8.5, 4}, {5.5, 4}}});
    case Marker::capture:
      path.addEllipse(square.adjusted(1, 1, -1, -1));
      path.addEllipse(square.adjusted(3.3, 3.3, -3.3, -3.3));
      return path;
    case Marker::checkpoint:
      return polygon_path({{{1.5, 0}, {9.5, 3}, {3, 6}, {3, 10}, {1.5, 10}}});
    case Marker::chat:
      path.addRoundedRect(QRectF(0, 0.5, 10, 7), 2.5, 2.5);
      return path.united(polygon_path({{{2, 7}, {2, 10}, {6, 7}}}));
    case Marker::presence:
      path.addEllipse(QPointF(5, 2.6), 2.4, 2.4);
      path.addRoundedRect(QRectF(1, 5.6, 8, 4.4), 2.2, 2.2);
      return path;
    case Marker::elimination:
      return QTransform().translate(5, 5).rotate(45).map(symbol_path(Symbol::cross, square_around({}, 11)));
    case Marker::victory:
      return polygon_path({{{0, 2}, {2.8, 5}, {5, 0.5}, {7.2, 5}, {10, 2}, {9, 9}, {1, 9}}});
    case Marker::note:
      return polygon_path({{{1.5, 0}, {8.5, 0}, {8.5, 10}, {5, 7}, {1.5, 10}}});
    case Marker::desync:
      path = polygon_path({{{5, 0}, {10.4, 9.6}, {-0.4, 9.6}}});
      path.addRect(4.4, 3.4, 1.2, 3.2);
      path.addRect(4.4, 7.4, 1.2, 1.2);
      return path;
    default:
      return polygon_path(
          {{{0, 1.2}, {1.6, 0}, {5, 3.8}, {8.4, 0}, {10, 1.2}, {6.1, 5.6}, {6.1, 10}, {3.9, 10}, {3.9, 5.6}}});
  }
}

}  // namespace

Marker marker_of(const MoveListRow& line) {
  if (line.kind == MoveListRow::Kind::chat) return Marker::chat;
  if (line.kind == MoveListRow::Kind::presence) return Marker::presence;
  if (line.kind == MoveListRow::Kind::desync) return Marker::desync;
  constexpr std::array kOfMark{Marker::hit,        Marker::hit,         Marker::capture,
                               Marker::checkpoint, Marker::elimination, Marker::victory};
  return kOfMark.at(static_cast<std::size_t>(line.mark));
}

void draw_marker(QPainter& painter, const QRectF& area, Marker marker, std::optional<Seat> seat) {
  QColor color = seat ? seat_line_color(*seat) : theme().muted;
  if (marker == Marker::note) color = theme().accent;
  if (marker == Marker::desync || marker == Marker::divergence) color = theme().danger;
  const QTransform into_area(area.width() / 10, 0, 0, area.height() / 10, area.left(), area.top());
  painter.fillPath(into_area.map(marker_shape(marker)), color);
}

QColor seat_line_color(Seat seat) {
  return theme().dark ? seat_color(seat) : mix(seat_color(seat), theme().ink, 0.25);
}

QIcon seat_icon(Seat seat) {
  return make_pixmap({48, 48},
                     [seat](QPainter& painter, const QRectF&) { draw_seat_badge(painter, {2, 2, 44, 44}, seat); });
}

}  // namespace ludo
