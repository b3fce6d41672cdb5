#pragma once

#include <QTabWidget>

#include "tools/replay-viewer/playback.h"

namespace ludo {

class MoveList;
class NotesPanel;

/// The tabs beside the board.
class SidePanel : public QTabWidget {
  Q_OBJECT

 public:
  SidePanel(Screening& screening, Playback& playback);

  void start_search();
  void start_note();
  void show_differences();

 signals:
  void typing_finished();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void restyle();

  MoveList* moves_;
  NotesPanel* notes_;
  QWidget* differences_;
};

}  // namespace ludo
