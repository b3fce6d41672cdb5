#pragma once

#include "ui/boards/board.h"
#include "ui/boards/zelfa/compose_screen.h"
#include "ui/boards/zelfa/controls.h"
#include "ui/boards/zelfa/draft.h"
#include "ui/boards/zelfa/field_painter.h"
#include "ui/boards/zelfa/panels.h"

namespace ludo::zelfa {

class ZelfaBoard : public BoardOf<Zelfa> {
  Q_OBJECT

 public:
  explicit ZelfaBoard(QWidget* parent);

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override;
  void give_draft() override;
  std::vector<Bytes> rehearsed_orders() const override;

  Grid grid() const;
  /// The position as it is shown: with the move and the rotation that have not been sent.
  State position() const { return draft_.position(view()); }
  Preview preview() const;
  /// The line under the field.
  QString message() const;

 protected:
  int animation_ms() const override;
  void refresh() override;

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Layout {
    double scale;
    QRectF strip;
    QRectF field;
    QRectF column;
    QRectF line;
  };

  // zelfa_board.cpp: what the player is doing.
  bool is_choosing() const;
  bool is_giving() const;
  std::optional<Order> advice() const;
  void follow_scene();
  void place_widgets();
  void send_next_order();
  void submit(const std::vector<Order>& orders);
  void pick_tool(Tool tool);
  void pick_next_tool();
  void take_back();
  void point_at(std::optional<Cell> cell);
  void use_cursor();
  void press_arrow(Facing way);
  bool press(int key);

  // board_painting.cpp: what is shown.
  Layout board_layout() const;
  QString prompt() const;
  QString advice_words(const Order& order) const;
  void paint_field(QPainter& painter, const Preview& shown) const;
  void paint_column(Panels& panels, const State& state, const Preview& shown) const;

  Controls* controls_;
  ComposeScreen* compose_;
  Draft draft_;
  Tool tool_ = Tool::none;
  std::optional<Cell> cursor_;
  Cell focus_;  // The middle of the screen, on a map too large for it.
  std::optional<std::pair<std::uint32_t, Viewpoint>> shown_;
  std::optional<Order> followed_advice_;
  bool giving_ = false;
  bool overview_ = false;
  bool summary_hidden_ = false;
};

}  // namespace ludo::zelfa
