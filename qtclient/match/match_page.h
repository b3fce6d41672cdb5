#pragma once

#include "qtclient/match/ending_panel.h"
#include "qtclient/match/live_board_view.h"
#include "qtclient/match/move_log.h"
#include "qtclient/match/past_board_view.h"
#include "qtclient/match/plan_keeper.h"
#include "qtclient/match/status_text.h"
#include "ui/app/chat_box.h"
#include "ui/widgets/notice_bar.h"

class QProgressBar;

namespace ludo {

/// A match in play: the board, and beside it the players, the moves, chat and the result.
class MatchPage : public QWidget {
  Q_OBJECT

 public:
  /// The page must not be used once `node` is gone. It borrows the table's `chat`.
  MatchPage(DisplayedMatch match, Node& node, NoticeBar& notices, ChatBox& chat);

  /// After the match, it goes on taking the news of the table's next lobby.
  void take(const NodeUpdate& update);

  const MatchState& state() const { return match_.live(); }
  LiveBoardView& board_view() { return *board_view_; }
  PlanKeeper& plans() { return plans_; }
  EndingPanel& ending() { return *ending_; }
  void ask_for_hint();
  void ask_to_resign();
  void take_back();
  void toggle_pause();
  /// The clock of a match against bots stands still meanwhile.
  void set_rules_open(bool open);
  /// Shows the position before the one on screen.
  void look_back();
  void focus_chat() { chat_.setFocus(); }

 signals:
  void turn_came();
  void guide_asked();
  void replay_asked();
  void left();

 protected:
  bool event(QEvent* event) override;

 private:
  QWidget* make_side_panel();
  void connect_board_view();
  void take_status(const NodeStatus& status);
  void set_paused(bool paused);
  void show_past(std::uint32_t step);
  void show_present();
  bool shows_past() const { return boards_->currentWidget() != board_view_; }
  void report_desync(const DesyncNote& note);
  bool awaits_resignation() const;
  void show_write_failure(const std::vector<Text>& messages);
  void show_absences(const StatusText& text);
  void show_buttons(const StatusText& text);
  void refresh();

  DisplayedMatch match_;
  Node& node_;
  NoticeBar& notices_;
  ChatBox& chat_;
  NodeStatus status_;
  SeatSet people_;
  SeatSet resigning_;
  QString standing_before_;  // The table's score, which must not give the result away before the board shows it.
  QString standing_after_;
  bool paused_ = false;
  bool rules_open_ = false;

  QTimer clock_;
  QStackedWidget* boards_ = new QStackedWidget;
  LiveBoardView* board_view_;
  PlanKeeper plans_;
  PastBoardView* past_ = nullptr;  // Made when it is first wanted.
  ElidedLabel* headline_ = named(new ElidedLabel({}, {.pixels = 17, .bold = true}), "headline");
  QProgressBar* timer_bar_;
  QLabel* timer_words_ = named(plain_label(), "turn_timer");
  QLabel* standing_ = named(wrapped_label(), "standing");
  QLabel* fair_play_ = named(wrapped_label({}, "muted"), "fair_play");
  SeatList* seats_;
  MoveLog* moves_;
  EndingPanel* ending_ = new EndingPanel;
  ElidedLabel* sync_ = named(new ElidedLabel({}, {.pixels = 11, .muted = true}), "sync");
  static constexpr ButtonLook kBesideBoard{.click_takes_focus = false};
  QPushButton* take_back_ =
      make_button(tr("Take back a move"), "take_back_move", this, &MatchPage::take_back, kBesideBoard);
  QPushButton* pause_ = make_button(tr("Pause"), "pause", this, &MatchPage::toggle_pause, kBesideBoard);
  QPushButton* hint_ = make_button(tr("Hint"), "hint", this, &MatchPage::ask_for_hint, kBesideBoard);
  QPushButton* skip_ = make_button(tr("Skip"), "skip", board_view_, &LiveBoardView::skip, kBesideBoard);
  QPushButton* resign_ = make_button(tr("Resign"), "resign", this, &MatchPage::ask_to_resign, kBesideBoard);
  QPushButton* leave_ = make_button(tr("Leave"), "leave", this, &MatchPage::left, kBesideBoard);
  QPushButton* replay_ = make_button(tr("&Watch replay"), "watch_replay", this, &MatchPage::replay_asked, kBesideBoard);
};

}  // namespace ludo
