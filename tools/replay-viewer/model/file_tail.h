#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "tools/replay-viewer/model/viewer_model.h"

namespace ludo {

/// Keeps a model up with a file that is still being written.
class FileTail : public QObject {
 public:
  explicit FileTail(ViewerModel& viewer);

 private:
  void read_again();

  ViewerModel& viewer_;
  QFileSystemWatcher watcher_;
  QTimer pause_;  // Gathers a burst of writes into one reading.
  BackgroundJob reading_;
};

}  // namespace ludo
