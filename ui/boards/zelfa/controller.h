#pragma once

#include "ui/boards/board.h"
#include "ui/boards/zelfa/compose_screen.h"
#include "ui/boards/zelfa/controls.h"
#include "ui/boards/zelfa/draft.h"
#include "ui/boards/zelfa/layout.h"

namespace ludo::zelfa {

/// Turns a board's keys, clicks and buttons into orders.
class Controller : public QObject {
  Q_OBJECT

 public:
  explicit Controller(BoardOf<Zelfa>& board);

  void begin_scene();
  void refresh();
  void give_draft();

  BoardLayout board_layout() const { return BoardLayout::fit(view().map(), board_.size(), board_.has_played()); }
  FieldGrid grid() const;
  const Controls& controls() const { return *controls_; }
  const Draft& draft() const { return draft_; }
  /// The position as it is shown: with the move and the rotation that have not been sent.
  State position() const { return draft_.position(view()); }
  std::optional<Cell> cursor() const { return cursor_; }
  Preview preview() const;
  /// The board's hint, if the seat that is to play could follow it.
  std::optional<Order> usable_hint() const;
  /// The hint in words, or nothing.
  QString hint_words() const;
  /// Whether Enter would end the turn: something has been done in it, and nothing else is aimed at.
  bool enter_ends_turn() const;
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
  void press_enter();
  void hover(QPointF point);
  void click(const QMouseEvent& event);
  bool is_close_up() const;
  void zoom(bool in);
  void press_arrow(Facing way);
  bool press_key(const QKeyEvent& event);

  BoardOf<Zelfa>& board_;
  Controls* controls_;
  ComposeScreen* compose_;
  Draft draft_;
  Tool tool_ = Tool::none;
  std::optional<Cell> cursor_;
  Cell focus_;  // The middle of the screen, in a close-up.
  std::optional<Order> followed_hint_;
  bool giving_ = false;
  std::optional<bool> close_up_;  // Unset: only if the whole map would be too small.
  bool summary_hidden_ = false;
};

}  // namespace ludo::zelfa
