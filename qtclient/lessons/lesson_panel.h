#pragma once

#include "qtclient/lessons/lesson.h"
#include "qtclient/match/move_log.h"
#include "ui/widgets/notice_bar.h"

class QProgressBar;

namespace ludo {

/// The words and the buttons beside a lesson's board.
class LessonPanel : public QFrame {
  Q_OBJECT

 public:
  /// The lesson must outlive the panel.
  explicit LessonPanel(const Lesson& lesson);

  /// The one past the last is the ending.
  void show_stage(std::size_t stage);
  /// Shows a remark under the task, until the next or hush().
  void say(Notice::Tone tone, const QString& words);
  void hush() { remarks_->clear(); }
  void show_defeat();
  void enable(bool may_show, bool may_go_back);
  MoveLog& moves() { return *moves_; }

 signals:
  void show_asked();
  void back_asked();
  void restart_asked();
  void play_asked();
  void left();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QScrollArea* make_words();

  const Lesson& lesson_;
  ElidedLabel* headline_ = named(new ElidedLabel({}, {.pixels = 17, .bold = true}), "headline");
  QProgressBar* progress_;
  QLabel* aim_ = named(wrapped_label({}, "muted"), "aim");
  QLabel* text_ = named(wrapped_label(), "text");
  QLabel* task_ = named(wrapped_label(), "task");
  QLabel* mouse_ = named(wrapped_label({}, "muted"), "mouse");
  QLabel* keys_ = named(wrapped_label({}, "muted"), "keys");
  QWidget* task_box_ = make_frame(vbox({task_, mouse_, keys_}, 6, {10, 9, 10, 10}), "sunken");
  NoticeBar* remarks_ = new NoticeBar;
  MoveLog* moves_ = new MoveLog(tr("Moves"));
  QScrollArea* words_;
  static constexpr ButtonLook kMain{.primary = true, .click_takes_focus = false};
  static constexpr ButtonLook kPlain{.click_takes_focus = false};
  static constexpr ButtonLook kSmall{.compact = true, .click_takes_focus = false};
  QPushButton* show_ = make_button(tr("Show me (F2)"), "show_me", this, &LessonPanel::show_asked, kPlain);
  QPushButton* retry_ = make_button(tr("&Try this step again"), "try_again", this, &LessonPanel::back_asked, kMain);
  QPushButton* play_ = make_button(tr("&Play a game against Easy"), "play_easy", this, &LessonPanel::play_asked, kMain);
  QPushButton* back_ = make_button(tr("&Back"), "back", this, &LessonPanel::back_asked, kSmall);
  QPushButton* restart_ = make_button(tr("&Restart"), "restart", this, &LessonPanel::restart_asked, kSmall);
  QPushButton* leave_ = make_button(tr("&Leave"), "leave", this, &LessonPanel::left, kSmall);
};

}  // namespace ludo
