#pragma once

#include "ui/boards/galax/controller.h"

namespace ludo::galax {

class GalaxBoard : public BoardOf<Galax> {
  Q_OBJECT

 public:
  explicit GalaxBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override;
  StarMap star_map() const { return panel_->star_map(); }
  StepAnimation animation() const { return {view_before(), view(), events(), progress(), panel_->shows_shots()}; }
  /// The line under the map.
  QString status() const;

 protected:
  int animation_ms() const override { return animation().duration_ms(); }
  void begin_scene() override;
  void refresh() override { panel_->refresh(); }
  QString description() const override { return status(); }
  void paintEvent(QPaintEvent* event) override;

 private:
  void draw_header(QPainter& painter, const StepAnimation& step) const;
  void draw_plans(QPainter& painter, const StarMap& map) const;
  QString describe(const StarView& star) const;
  QString result() const;
  QString name_of(Empire empire) const;

  OrderPanel* panel_ = new OrderPanel(*this);
  Controller controller_;
  std::optional<Empire> last_empire_;
};

}  // namespace ludo::galax
