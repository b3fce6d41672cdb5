#pragma once

#include "ui/boards/cassebloc/layout.h"
#include "ui/boards/cassebloc/step_animation.h"

class QPainter;

namespace ludo::cassebloc {

/// Draws the map and what stands on it, layer by layer, so that a board can put its own marks in between.
class FieldPainter {
 public:
  FieldPainter(QPainter& painter, const FieldGrid& geometry, const StepAnimation& step);

  /// The frame, the tiles, and the coming blasts.
  void paint_ground() const;
  /// Bombs and players. The `marked` seat has a ring round its feet, and the `winner` a crown.
  void paint_pieces(std::optional<Seat> marked, std::optional<Seat> winner) const;

 private:
  void paint_open_edges(QPainter& painter) const;
  void paint_tiles(QPainter& painter) const;
  void paint_danger() const;
  void paint_fire_line(const Blast& blast, bool dashed) const;
  void paint_bombs() const;
  void paint_bomb(const Bomb& bomb, bool due) const;
  void paint_player(Seat seat, bool marked, bool crowned) const;
  Tile tile_at(Cell cell) const;
  QPointF on_the_way(const Cue<Event>& action, double share) const;

  QPainter& painter_;
  FieldGrid geometry_;
  const StepAnimation& step_;
  const Grid& grid_;
  std::vector<Blast> coming_;
};

/// Calls `draw` with each place where a point shows, given that what leaves the map by one edge enters by the other.
void at_each_wrap(const FieldGrid& geometry, QPointF point, double reach, const std::function<void(QPointF)>& draw);

}  // namespace ludo::cassebloc
