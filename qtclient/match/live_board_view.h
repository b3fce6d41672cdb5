#pragma once

#include <QStackedWidget>
#include <QTimer>

#include "net/node/node.h"
#include "qtclient/match/countdown.h"
#include "qtclient/match/cover_page.h"
#include "qtclient/match/fatal_question.h"
#include "qtclient/model/displayed_match.h"
#include "ui/app/sounds.h"
#include "ui/boards/board.h"

namespace ludo {

/// The board, and what decides what it shows: one step after another, through the eyes of whoever here must play. It
/// also plays each step's sound, and asks before it passes on a fatal order.
class LiveBoardView : public QStackedWidget {
  Q_OBJECT

 public:
  explicit LiveBoardView(DisplayedMatch& match);

  /// Call whenever the status has changed or the match has more entries. `refused`: an order may have been turned down.
  void follow(const NodeStatus& status, bool refused);
  /// Goes to the latest position without animation.
  void skip();
  /// Works out the best bot's order in the background, and shows it. It skips any animation that stands in the way.
  void ask_for_hint();

  Board& board() { return *board_; }
  /// The person whose view is shown.
  std::optional<Seat> seat() const { return is_covered() ? std::nullopt : seat_; }
  bool is_settled() const { return match_.steps_behind() == 0 && !board_->is_animating(); }
  bool may_hint() const;
  /// The people here who have an order to give.
  SeatSet to_order() const;
  /// An order that the board has just given, and those of the same turn that it holds ready to follow it.
  std::vector<Bytes> draft_from(const Bytes& order) const;

 signals:
  void order_given(ludo::Seat seat, std::uint32_t step, const ludo::Bytes& order);
  void hint_shown(ludo::Seat seat);
  /// Once their step's animation is over, so that they give nothing away.
  void lines_shown(const std::vector<ludo::DisplayedMatch::Line>& lines);
  void sounded(ludo::Sound sound);
  /// Someone here must play, and it was not they who played last.
  void turn_came();
  void warned(const ludo::Text& message);
  void changed();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  /// A fatal order, while the person is asked about it.
  struct HeldOrder {
    Bytes order;
    std::uint32_t step = 0;
    bool out_of_time = false;
  };

  bool is_covered() const { return currentWidget() == cover_; }
  Viewpoint viewpoint() const;
  Viewpoint reader() const;
  int steps_to_skip() const;
  double speed() const;
  void show_scene(Board::Motion motion);
  void play_next_step();
  void tell_step();
  void take_order(const Bytes& order);
  void pass_on(const Bytes& order);
  void answer(bool confirmed);
  void close_question();
  void turn_to_next_person();
  void set_covered(bool covered);
  void update_timers();
  void proceed();

  DisplayedMatch& match_;
  Board* board_;
  CoverPage* cover_ = new CoverPage;
  QTimer pause_;      // Stands for an animation where there is none, so that steps can still be told apart.
  QTimer last_call_;  // Just before the turn's time runs out.
  Countdown* countdown_ = new Countdown(this);
  FatalQuestion* question_ = new FatalQuestion(this);
  std::optional<HeldOrder> held_;
  std::optional<std::uint32_t> confirmed_turn_;     // The rest of that turn is not asked about again.
  std::vector<DisplayedMatch::Line> untold_lines_;  // Of the step that is being animated.
  std::optional<Sound> untold_sound_;
  std::optional<std::uint32_t> first_step_;  // Where the match stood when this screen took it up.
  bool real_time_;
  NodeStatus status_;
  SeatSet people_;  // Unlike the status, it keeps them after the table has closed.
  SeatSet given_;   // Their orders are on their way to the table.
  std::uint32_t given_step_ = 0;
  std::optional<Seat> seat_;
  bool hint_awaited_ = false;
  bool hint_noted_ = false;  // The replay notes one hint a step.
  std::optional<std::uint32_t> announced_step_;
};

}  // namespace ludo
