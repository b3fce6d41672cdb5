#pragma once

#include <QCoreApplication>

#include "ui/boards/zelfa/preview.h"
#include "ui/boards/zelfa/sprites.h"

namespace ludo::zelfa {

/// Paints what stands around the field. `scale` is 1 on a small board.
class Panels {
  Q_DECLARE_TR_FUNCTIONS(ludo::zelfa::Panels)

 public:
  Panels(QPainter& painter, const View& view, std::span<const std::string> seat_names, double scale)
      : painter_(painter), view_(view), state_(view.state), seat_names_(seat_names), scale_(scale) {}

  /// The round's number, and its order as portraits: in one row, or in two where `area` is no long strip.
  void paint_strip(const QRectF& area);
  static QRectF place_in_strip(const QRectF& area, int place);

  void paint_character(const QRectF& area, int id);
  /// What the previewed attack or heal would do.
  void paint_forecast(const QRectF& area, const Preview& preview);
  /// What decides the game after the last round.
  void paint_teams(const QRectF& area);
  /// One column of the class table.
  void paint_class(const QRectF& area, Class role, int team);
  void paint_summary(const QRectF& area, const QString& verdict);

  /// On one line if it fits, and otherwise smaller and on two.
  static void write_line(QPainter& painter, const QRectF& area, const QString& text, const LabelStyle& style);
  static QString name_of(const State& state, int id);
  /// From the seats that the standings give those outcomes.
  static QString verdict(SeatSet winners, SeatSet drawers);
  static QString describe(const State& state, const Hit& hit);

 private:
  QString action_of(Class role) const;
  static QString trait_of(Class role);
  /// Wraps `text` at the top of `area`, and moves that top below it. What does not fit is left out.
  void write(QRectF& area, const QString& text, const QColor& color, Qt::Alignment alignment = Qt::AlignLeft);
  void paint_summary_row(const QRectF& row, const QString& name, const std::array<QString, 3>& figures,
                         LabelStyle style);

  QPainter& painter_;
  const View& view_;
  const State& state_;
  std::span<const std::string> seat_names_;
  double scale_;
};

}  // namespace ludo::zelfa
