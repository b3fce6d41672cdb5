#include "tools/replay-viewer/follower.h"

#include "qtclient/shared/widgets.h"

namespace ludo {

Follower::Follower(Screening& screening) : screening_(screening) {
  const OpenedReplay& replay = screening.replay();
  if (replay.timeline.verification().verdict != Verdict::unfinished) return;
  pause_.setSingleShot(true);
  pause_.setInterval(120);
  connect(&pause_, &QTimer::timeout, this, &Follower::read_again);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
    if (watcher_.files().empty()) watcher_.addPath(file);  // A file that is replaced drops off the watch.
    if (!pause_.isActive()) pause_.start();
  });
  watcher_.addPath(to_qt(replay.path));
  std::error_code ignored;
  if (std::filesystem::file_size(replay.path, ignored) != replay.file_bytes) pause_.start();
}

void Follower::read_again() {
  // A file that grows faster than it can be read must not keep the move list from ever being finished.
  if (reading_.busy() || screening_.story_pending()) return pause_.start();
  reading_.start([this, known = screening_.shared_replay()](Background::Line& line) {
    const Result<SharedReplay> replay = open_replay(known->path);
    if (!replay || (*replay)->timeline.header() != known->timeline.header()) return;
    line.post([this, later = *replay] { screening_.catch_up(later); });
  });
}

}  // namespace ludo
