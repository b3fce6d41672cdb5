#pragma once

#include "ui/boards/cell_grid.h"
#include "ui/boards/zelfa/preview.h"
#include "ui/boards/zelfa/sprites.h"

namespace ludo::zelfa {

using FieldGrid = CellGrid<Cell>;

/// The whole map in `area`, with no room for coordinates.
FieldGrid fit_field(const Map& map, const QRectF& area);

/// A character as it is drawn, perhaps between two cells.
struct Piece {
  int id = 0;
  Class role = Class::warrior;
  QPointF centre;
  double degrees = 0;
  int hp = 0;  // 0: none is shown.
  double opacity = 1;
  bool active = false;
};

class FieldPainter {
 public:
  FieldPainter(QPainter& painter, const Map& map, const FieldGrid& grid) : painter_(painter), map_(map), grid_(grid) {}

  void paint_ground();
  /// The numbers of the columns and the rows, in the margin.
  void paint_coordinates();
  /// Both teams on their start cells, where `lineup` stands in for the classes.
  void paint_start(const Lineup& lineup, SmallSet ids);

  std::vector<Piece> pieces_of(const State& state) const;
  void paint_pieces(const std::vector<Piece>& pieces);
  void paint_trail(const std::vector<Cell>& path, const QColor& color);
  void paint_zone(const std::vector<Cell>& cells, const QColor& color, double opacity,
                  Qt::BrushStyle pattern = Qt::SolidPattern);
  /// A bold mark round a cell, which still shows when a piece stands there.
  void paint_frame(Cell cell, const QColor& color);
  void paint_cursor(Cell cell, const QColor& color);
  /// On a character, between its number and its HP.
  void paint_tag(Cell cell, const QString& text, const QColor& color, double size = 1);

  void paint_preview_under(const State& state, const Preview& preview);
  void paint_preview_over(const State& state, const Preview& preview);

  QPainter& painter() const { return painter_; }
  const FieldGrid& grid() const { return grid_; }

 private:
  void paint_cells();
  void paint_tuft(Cell cell, int variant);
  void paint_figures(const Piece& piece);

  QPainter& painter_;
  const Map& map_;
  FieldGrid grid_;
};

}  // namespace ludo::zelfa
