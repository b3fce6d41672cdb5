#pragma once

#include "ui/boards/board.h"
#include "ui/boards/zelfa/compose_screen.h"
#include "ui/boards/zelfa/controls.h"
#include "ui/boards/zelfa/draft.h"
#include "ui/boards/zelfa/field_painter.h"

namespace ludo::zelfa {

struct BoardLayout {
  double scale;
  QRectF strip;
  QRectF field;
  QRectF column;
  QRectF line;
};

/// Turns a board's keys, clicks and buttons into orders.
class Controller : public QObject {
 public:
  explicit Controller(BoardOf<Zelfa>& board);

  void begin_scene();
  void refresh();
  void give_draft();

  BoardLayout board_layout() const;
  FieldGrid grid() const;
  const Controls& controls() const { return *controls_; }
  const Draft& draft() const { return draft_; }
  /// The position as it is shown: with the move and the rotation that have not been sent.
  State position() const { return draft_.position(view()); }
  std::optional<Cell> cursor() const { return cursor_; }
  Preview preview() const;
  std::optional<Order> usable_hint() const;
  bool is_choosing() const;
  /// Whether a captain is handing a character over.
  bool is_giving() const;
  bool hides_summary() const { return summary_hidden_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const View& view() const { return board_.view(); }
  void follow_hint();
  void place_widgets();
  void send_next_order();
  void submit(const std::vector<Order>& orders);
  void pick_tool(Tool tool);
  void pick_next_tool();
  void take_back();
  void point_at(std::optional<Cell> cell);
  void use_cursor();
  void hover(QPointF point);
  void click(const QMouseEvent& event);
  void zoom(int wheel);
  void press_arrow(Facing way);
  bool press_key(const QKeyEvent& event);

  BoardOf<Zelfa>& board_;
  Controls* controls_;
  ComposeScreen* compose_;
  Draft draft_;
  Tool tool_ = Tool::none;
  std::optional<Cell> cursor_;
  Cell focus_;  // The middle of the screen, on a map too large for it.
  std::optional<Order> followed_hint_;
  bool giving_ = false;
  bool overview_ = false;
  bool summary_hidden_ = false;
};

}  // namespace ludo::zelfa
