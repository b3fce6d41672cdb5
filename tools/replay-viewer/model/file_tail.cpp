#include "tools/replay-viewer/model/file_tail.h"

#include "ui/widgets/widgets.h"

namespace ludo {

FileTail::FileTail(ViewerModel& viewer) : viewer_(viewer) {
  const OpenedReplay& replay = viewer.replay();
  if (replay.timeline.verification().verdict != Verdict::unfinished) return;
  pause_.setSingleShot(true);
  pause_.setInterval(120);
  connect(&pause_, &QTimer::timeout, this, &FileTail::read_again);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
    if (watcher_.files().empty()) watcher_.addPath(file);  // A file that is replaced drops off the watch.
    if (!pause_.isActive()) pause_.start();
  });
  watcher_.addPath(to_qt(replay.path));
  std::error_code ignored;
  if (std::filesystem::file_size(replay.path, ignored) != replay.file_bytes) pause_.start();
}

void FileTail::read_again() {
  // A file that grows faster than it can be read must not keep the move list from ever being finished.
  if (reading_.busy() || viewer_.move_list_pending()) return pause_.start();
  reading_.run([earlier = viewer_.shared_replay()] { return open_replay(earlier->path, earlier->keys); },
               [this](const Result<SharedReplay>& later) {
                 if (later && (*later)->timeline.header() == viewer_.timeline().header()) viewer_.catch_up(*later);
               });
}

}  // namespace ludo
