#pragma once

#include <QCoreApplication>

#include "ui/boards/cell_grid.h"
#include "ui/boards/zelfa/preview.h"
#include "ui/boards/zelfa/sprites.h"

namespace ludo::zelfa {

using FieldGrid = CellGrid<Cell>;

/// The whole map in `area`; or, where cells would be smaller than `side_min`, the part around `focus`.
FieldGrid fit_field(const Map& map, const QRectF& area, double side_min = 0, Cell focus = {});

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
  Q_DECLARE_TR_FUNCTIONS(ludo::zelfa::FieldPainter)

 public:
  FieldPainter(QPainter& painter, const Map& map, const FieldGrid& grid) : painter_(painter), map_(map), grid_(grid) {}

  void paint_ground();
  /// Both teams on their start cells, where `lineup` stands in for the classes.
  void paint_start(const Lineup& lineup, SmallSet ids);

  std::vector<Piece> pieces_of(const State& state) const;
  void paint_pieces(const std::vector<Piece>& pieces);
  void paint_trail(const std::vector<Cell>& path, const QColor& color);
  void paint_zone(const std::vector<Cell>& cells, const QColor& color, double opacity,
                  Qt::BrushStyle pattern = Qt::SolidPattern);
  void paint_cursor(Cell cell, const QColor& color);
  /// Over a character's head, and kept on the field.
  void paint_tag(Cell cell, const QString& text, const QColor& color, double rise = 0);

  void paint_preview_under(const State& state, const Preview& preview);
  void paint_preview_over(const State& state, const Preview& preview);

  QPainter& painter() const { return painter_; }
  const FieldGrid& grid() const { return grid_; }

 private:
  void paint_cells();
  void paint_tuft(Cell cell, int variant);
  void paint_hp(const Piece& piece);

  QPainter& painter_;
  const Map& map_;
  FieldGrid grid_;
};

}  // namespace ludo::zelfa
