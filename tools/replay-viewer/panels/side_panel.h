#pragma once

#include <QTabWidget>

#include "tools/replay-viewer/player/playback.h"

namespace ludo {

class MovesPanel;
class NotesPanel;
class ReviewPanel;

/// The tabs beside the board.
class SidePanel : public QTabWidget {
  Q_OBJECT

 public:
  SidePanel(ViewerModel& viewer, Playback& playback);

  void start_search();
  void start_note();
  void show_review();
  void show_differences();

 signals:
  void typing_finished();
  void retry_wanted();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void restyle();

  MovesPanel* moves_;
  ReviewPanel* review_;
  NotesPanel* notes_;
  QWidget* differences_;
};

}  // namespace ludo
