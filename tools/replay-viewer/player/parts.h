#pragma once

// Small widgets and drawings that several of the viewer's panels use.

#include <QLabel>

#include "replays/analysis/move_list.h"

class QComboBox;
class QTreeWidget;

namespace ludo {

/// One line of plain text that gives way: cut with an ellipsis, and whole in its tooltip.
class ShortLabel : public QLabel {
 public:
  ShortLabel();
  void set_text(const QString& text);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A panel that does its work only while it can be seen, so that hidden ones cost a seek nothing.
class LazyPanel : public QWidget {
 protected:
  void invalidate();
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  bool stale_ = true;
};

/// What the timeline and the move list show for a moment worth finding, least pressing first.
enum class Sign : std::uint8_t {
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

Sign sign_of(const MoveListRow& line);
/// Each sign has a shape of its own. One about a seat takes that seat's colour.
void draw_sign(QPainter& painter, const QRectF& area, Sign sign, std::optional<Seat> seat = {});

/// A seat's colour, dark enough for a thin line in the light theme.
QColor seat_line_color(Seat seat);
QIcon seat_icon(Seat seat);
QColor verdict_color(Verdict verdict);
/// A disc with a tick, a pause sign or a cross.
void draw_verdict(QPainter& painter, const QRectF& area, Verdict verdict);

/// One that a click does not focus, so that the keys go on driving the timeline.
QComboBox* make_choice_box(const QString& name);
QTreeWidget* make_field_tree(const QString& name, const QStringList& titles);

/// Places steps along the timeline and the chart alike.
struct StepScale {
  StepScale(const QWidget& widget, std::uint32_t last_step);

  double x_of(double step) const { return left + width * step / steps; }
  std::int64_t step_at(double x) const { return qRound64(qBound(0.0, (x - left) / width, 1.0) * steps); }

  double left;
  double width;
  double steps;
};

}  // namespace ludo
