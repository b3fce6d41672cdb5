#pragma once

#include "ui/boards/zelfa/controller.h"
#include "ui/boards/zelfa/panels.h"

namespace ludo::zelfa {

class ZelfaBoard : public BoardOf<Zelfa> {
  Q_OBJECT

 public:
  explicit ZelfaBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override {
    if (has_scene()) controller_.give_draft();
  }
  std::vector<Bytes> rehearsed_orders() const override;

  const Controller& controller() const { return controller_; }
  /// The line under the field.
  QString message() const;

 protected:
  int animation_ms() const override;
  void begin_scene() override { controller_.begin_scene(); }
  void refresh() override { controller_.refresh(); }
  QString description() const override { return message(); }
  void paintEvent(QPaintEvent* event) override;

 private:
  QString prompt() const;
  bool shows_summary() const;
  void paint_field(QPainter& painter, const Preview& shown) const;
  void paint_hint(FieldPainter& field, const State& state) const;
  void paint_column(Panels& panels, const State& state, const Preview& shown) const;

  Controller controller_;
};

}  // namespace ludo::zelfa
