#pragma once

#include <QListWidget>
#include <QTimer>
#include <map>

#include "ui/boards/board.h"
#include "ui/boards/galax/chart.h"
#include "ui/boards/galax/fleet_editor.h"

namespace ludo::galax {

/// The star map and a column of controls. Its code is in three files: the controls, the input and the painting.
class GalaxBoard : public BoardOf<Galax> {
  Q_OBJECT

 public:
  explicit GalaxBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override;
  Chart chart() const { return {map_area(), view()}; }
  QString status() const;

 protected:
  int animation_ms() const override { return film().duration_ms(); }
  void refresh() override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void lay_out_controls();
  void connect_controls();
  void follow_scene();
  void fill_orders();
  void fill_report();
  void edit(std::optional<int> line);
  void remove_line(int line);
  void follow_hint();
  void end_year();
  void keep_running();

  void pick(StarId star);
  void move_cursor(QPoint direction);
  void jump_to(int letter);

  void draw_header(QPainter& painter, const Frame& frame) const;
  void draw_plans(QPainter& painter, const Chart& map) const;
  QString describe(const StarView& star) const;
  QString name_of(Empire empire) const;

  std::optional<Order> advice() const;
  /// Only a board that is watched, as beside another in the viewer, gives its column up to the map.
  bool has_column() const;
  bool shows_graphs() const { return view().over && has_column() && graphs_->isChecked(); }
  QRectF map_area() const;
  Film film() const;
  bool is_settled() const { return progress() >= 1; }
  bool can_order() const { return has_scene() && accepts_orders() && view().me && is_settled(); }

  Plan plan_;
  std::map<Empire, Plan> other_plans_;  // On a shared screen, the standing orders of the seats that are not shown.
  std::optional<Empire> planner_;
  int planned_year_ = -1;
  int ended_year_ = -1;
  std::optional<int> edited_;
  std::optional<StarId> cursor_;
  std::optional<StarId> origin_;
  std::optional<QPointF> dragged_to_;
  QTimer run_timer_;

  QWidget* column_ = new QWidget(this);
  FleetEditor* editor_ = new FleetEditor(column_);
  QLabel* orders_title_ = new QLabel;
  QListWidget* orders_ = new QListWidget;
  QLabel* report_title_ = new QLabel;
  QListWidget* report_ = new QListWidget;
  QCheckBox* shots_ = new QCheckBox(tr("Battles shot by shot"));
  QPushButton* graphs_ = new QPushButton(tr("Graphs"));
  QPushButton* run_ = new QPushButton(tr("Run until something happens"));
  QPushButton* follow_ = new QPushButton(tr("Follow the hint"));
  QPushButton* next_ = new QPushButton(tr("Next year"));
};

}  // namespace ludo::galax
