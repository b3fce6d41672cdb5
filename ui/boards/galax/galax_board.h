#pragma once

#include "ui/boards/galax/controller.h"

namespace ludo::galax {

/// From the top: the header, the map, the order panel for someone who plays, and a line of status beside the map's
/// tools.
class GalaxBoard : public BoardOf<Galax> {
  Q_OBJECT

 public:
  explicit GalaxBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override;
  StarMap star_map() const { return controller_.star_map(); }
  StepAnimation animation() const { return {view_before(), view(), events(), progress(), shots_->isChecked()}; }
  /// The line under the map.
  QString status() const;

 protected:
  int animation_ms() const override { return animation().duration_ms(); }
  void begin_scene() override;
  void refresh() override { panel_->refresh(); }
  QString description() const override { return status(); }
  void paintEvent(QPaintEvent* event) override;

 private:
  void make_tools();
  void lay_out();
  /// 1 on a laptop, and more on a larger screen.
  double unit() const;
  bool shows_graphs() const { return !graphs_->isHidden() && graphs_->isChecked(); }
  MapMarks marks() const;
  void draw_status(QPainter& painter) const;
  QString describe(const StarView& star) const;
  QString result() const;

  OrderPanel* panel_ = new OrderPanel(*this);
  Controller controller_;
  QWidget* tools_ = new QWidget(this);
  QCheckBox* shots_ = named(new QCheckBox(tr("Battles shot by shot")), "shots");
  QPushButton* zoom_out_ = nullptr;
  QPushButton* zoom_in_ = nullptr;
  QPushButton* whole_map_ = nullptr;
  QPushButton* graphs_ = nullptr;
  QRectF status_area_;
  std::optional<Empire> last_empire_;
};

}  // namespace ludo::galax
