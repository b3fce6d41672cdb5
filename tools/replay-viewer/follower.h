#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "tools/replay-viewer/screening.h"

namespace ludo {

/// Keeps a screening up with a file that is still being written.
class Follower : public QObject {
 public:
  explicit Follower(Screening& screening);

 private:
  void read_again();

  Screening& screening_;
  QFileSystemWatcher watcher_;
  QTimer pause_;  // Gathers a burst of writes into one reading.
  Background reading_;
};

}  // namespace ludo
