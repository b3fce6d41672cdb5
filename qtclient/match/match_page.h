#pragma once

#include "qtclient/match/live_board_view.h"
#include "qtclient/match/status_text.h"
#include "ui/app/chat_box.h"
#include "ui/widgets/notice_bar.h"

class QProgressBar;

namespace ludo {

/// A match in play: the board, and beside it the players, the moves, chat and the result.
class MatchPage : public QWidget {
  Q_OBJECT

 public:
  /// The page must not be used once `node` is gone.
  MatchPage(DisplayedMatch match, Node& node, NoticeBar& notices, bool offline);

  void take(const NodeUpdate& update);

  const MatchState& state() const { return match_.live(); }
  LiveBoardView& board_view() { return *board_view_; }
  void ask_to_resign();
  /// In place of Rematch, when rematch_asked() will lead elsewhere.
  void rename_rematch_button(const QString& text) { rematch_->setText(text); }
  void focus_chat() { chat_->setFocus(); }

 signals:
  void turn_came();
  void guide_asked();
  void replay_asked();
  void share_asked();
  void rematch_asked();
  void left();

 private:
  QWidget* make_side_panel();
  void connect_board_view();
  void add_moves(const std::vector<MoveLine>& lines);
  void report_desync(const DesyncNote& note);
  void show_write_failure(const std::vector<Text>& messages);
  void show_absences(const StatusText& text);
  void show_buttons(const StatusText& text);
  void refresh();

  DisplayedMatch match_;
  Node& node_;
  NoticeBar& notices_;
  NodeStatus status_;
  SeatSet people_;
  SeatSet resigning_;

  QTimer clock_;
  LiveBoardView* board_view_;
  ElidedLabel* headline_ = named(new ElidedLabel({}, {.pixels = 17, .bold = true}), "headline");
  QProgressBar* timer_bar_;
  QLabel* timer_words_ = named(plain_label(), "turn_timer");
  QLabel* fair_play_ = named(wrapped_label({}, "muted"), "fair_play");
  SeatList* seats_;
  LineLog* moves_;
  ChatBox* chat_ = new ChatBox;
  ElidedLabel* sync_ = named(new ElidedLabel({}, {.pixels = 11, .muted = true}), "sync");
  static constexpr ButtonLook kBesideBoard{.click_takes_focus = false};
  QPushButton* hint_ = make_button(tr("Hint"), "hint", board_view_, &LiveBoardView::ask_for_hint, kBesideBoard);
  QPushButton* skip_ = make_button(tr("Skip"), "skip", board_view_, &LiveBoardView::skip, kBesideBoard);
  QPushButton* resign_ = make_button(tr("Resign"), "resign", this, &MatchPage::ask_to_resign, kBesideBoard);
  QPushButton* leave_ = make_button(tr("Leave"), "leave", this, &MatchPage::left, kBesideBoard);
  QPushButton* replay_ = make_button(tr("&Watch replay"), "watch_replay", this, &MatchPage::replay_asked, kBesideBoard);
  QPushButton* share_ = make_button(tr("Share as a web &page…"), "share", this, &MatchPage::share_asked, kBesideBoard);
  QPushButton* rematch_ = make_button(tr("&Rematch"), "rematch", this, &MatchPage::rematch_asked, {.primary = true});
};

}  // namespace ludo
