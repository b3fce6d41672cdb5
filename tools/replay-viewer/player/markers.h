#pragma once

#include <QIcon>

#include "replays/analysis/move_list.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// What the timeline and the move list show for a moment worth finding, least pressing first.
enum class Marker : std::uint8_t {
  hit,
  capture,
  checkpoint,
  chat,
  presence,
  elimination,
  victory,
  note,
  desync,
  divergence
};

Marker marker_of(const MoveListRow& line);
/// Each marker has a shape of its own. One about a seat takes that seat's colour.
void draw_marker(QPainter& painter, const QRectF& area, Marker marker, std::optional<Seat> seat = {});
/// A seat's colour, dark enough for a thin line in the light theme.
QColor seat_line_color(Seat seat);
QIcon seat_icon(Seat seat);

}  // namespace ludo
