#pragma once

#include "qtclient/match/live_board_view.h"
#include "qtclient/match/status_text.h"
#include "ui/app/chat_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/notice_bar.h"

class QProgressBar;

namespace ludo {

/// A match in play: the stage, and beside it the players, the moves, chat and the result.
class MatchPage : public QWidget {
  Q_OBJECT

 public:
  /// The page must not be used once `table` is gone.
  MatchPage(DisplayedMatch match, Node& table, NoticeBar& notices, bool offline);

  void take(const NodeUpdate& update);

  const MatchState& state() const { return match_.live(); }
  LiveBoardView& stage() { return *stage_; }
  void ask_to_resign();
  /// In place of Rematch, when rematch_asked() will lead elsewhere.
  void name_last_button(const QString& text) { rematch_->setText(text); }
  void focus_chat() { chat_->setFocus(); }

 signals:
  void turn_came();
  void guide_asked();
  void replay_asked();
  void rematch_asked();
  void left();

 private:
  void add_side_panel(QBoxLayout& row);
  QLayout* make_buttons();
  void connect_stage();
  void add_moves(const std::vector<MoveLine>& lines);
  void report_desync(const DesyncNote& note);
  void ask_where_to_save();
  void show_write_failure(const std::vector<Text>& messages);
  void show_absences(const StatusText& situation);
  void show_buttons(const StatusText& situation);
  void refresh();

  DisplayedMatch match_;
  Node& table_;
  NoticeBar& notices_;
  NodeStatus status_;
  SeatSet people_;
  SeatSet resigning_;

  QTimer clock_;
  LiveBoardView* stage_;
  ElidedLabel* headline_ = new ElidedLabel({}, {.pixels = 17, .bold = true});
  QProgressBar* timer_bar_;
  QLabel* timer_words_ = plain_label();
  SeatList* seats_;
  LineLog* moves_;
  ChatBox* chat_ = new ChatBox;
  ElidedLabel* sync_ = new ElidedLabel({}, {.pixels = 11, .muted = true});
  QPushButton* hint_ = make_button(tr("Hint"), "hint");
  QPushButton* skip_ = make_button(tr("Skip"), "skip");
  QPushButton* resign_ = make_button(tr("Resign"), "resign");
  QPushButton* leave_ = make_button(tr("Leave"), "leave");
  QPushButton* replay_ = make_button(tr("&Watch replay"), "watch_replay");
  QPushButton* rematch_ = make_button(tr("&Rematch"), "rematch", Emphasis::primary);
};

}  // namespace ludo
