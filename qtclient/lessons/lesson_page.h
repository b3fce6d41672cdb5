#pragma once

#include "qtclient/lessons/lesson_panel.h"
#include "qtclient/lessons/lesson_run.h"
#include "qtclient/match/live_board_view.h"

namespace ludo {

/// Plays a lesson on its game's own board. There is no table behind it, so it leaves no replay.
class LessonPage : public QWidget {
  Q_OBJECT

 public:
  /// The page notes in `store` that the lesson is done.
  static Result<LessonPage*> open(const Game& game, const std::string& name, QSettings& store);

  const Lesson& lesson() const { return *lesson_; }
  const LessonRun& run() const { return run_; }
  LiveBoardView& board_view() { return *view_; }

 signals:
  /// The learner wants a real game against the easy bot.
  void play_asked();
  void left();

 private:
  LessonPage(std::unique_ptr<const Lesson> lesson, LessonRun run, QSettings& store);

  void set_up_board();
  void update_board(bool refused = false);
  void take_order(std::uint32_t step, const Bytes& order);
  void show_advice();
  void go_back_to(std::size_t starts);
  void refresh();

  std::unique_ptr<const Lesson> lesson_;
  QSettings& store_;
  LessonRun run_;
  std::vector<LessonRun> starts_;  // Of each stage that has been shown. The last is on screen.
  bool defeat_shown_ = false;
  std::optional<DisplayedMatch> match_;
  LiveBoardView* view_ = nullptr;
  LessonPanel* panel_;
};

}  // namespace ludo
