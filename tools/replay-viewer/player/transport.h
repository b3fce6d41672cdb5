#pragma once

#include <QAction>

#include "tools/replay-viewer/player/playback.h"

class QSpinBox;

namespace ludo {

/// The row of buttons that play and step, with the speed and the step's number. Its actions carry the keys.
class Transport : public QWidget {
  Q_OBJECT

 public:
  Transport(ViewerModel& viewer, Playback& playback);

 signals:
  /// A number has been typed in, and the keys should go back to the timeline.
  void typing_finished();

 private:
  QAction* add_command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& run);
  void add_playing_commands();
  void add_stepping_commands();
  QWidget* make_pace_box();
  QWidget* make_step_box();

  ViewerModel& viewer_;
  Playback& playback_;
  QSpinBox* step_box_ = nullptr;
};

}  // namespace ludo
