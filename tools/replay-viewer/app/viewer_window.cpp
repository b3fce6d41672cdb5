#include "tools/replay-viewer/app/viewer_window.h"

#include <QDropEvent>
#include <QMimeData>

#include "tools/replay-viewer/app/viewer_menus.h"

namespace ludo {
namespace {

std::vector<std::filesystem::path> dropped_paths(const QMimeData& dropped) {
  std::vector<std::filesystem::path> paths;
  for (const QUrl& url : dropped.urls()) {
    if (url.isLocalFile()) paths.push_back(to_path(url.toLocalFile()));
  }
  return paths;
}

}  // namespace

ViewerWindow::ViewerWindow(Preferences& preferences)
    : preferences_(preferences),
      recent_(
          new RecentMenu(preferences.store(), [this](const std::filesystem::path& path) { open({{path}}); }, this)) {
  setCentralWidget(pages_);
  setAcceptDrops(true);
  setWindowTitle(tr("Replays"));
  new ViewerMenus(*this, preferences, *recent_);
  connect(library_, &LibraryPage::chosen, this,
          [this](const std::vector<std::filesystem::path>& paths) { open({paths}); });
  preferences.restore_geometry(*this, "viewer", {1320, 860});
  pages_->show_page(nullptr);
}

void ViewerWindow::notify(const Result<void>& done, const QString& on_success) {
  if (!done) return pages_->notices().post("last", {Notice::Tone::danger, sentence(done.error().text())});
  on_success.isEmpty() ? pages_->notices().withdraw("last") : pages_->notices().post("last", {.text = on_success});
}

void ViewerWindow::open(const OpenRequest& request) {
  if (request.paths.empty()) return show_library();
  if (request.paths.size() > 2) return notify(Error("open one replay, two to compare, or their folder"));
  if (std::error_code ignored; std::filesystem::is_directory(request.paths.front(), ignored)) {
    library_->show_folder(std::filesystem::absolute(request.paths.front(), ignored));
    recent_->remember(library_->folder());
    return show_library();
  }
  setCursor(Qt::BusyCursor);
  const bool from_the_start = request.paths == std::vector{replay_behind(request.paths.front())} && !request.step &&
                              !request.view && !request.review;
  const auto read = [paths = request.paths, profile = preferences_.profile_folder(), from_the_start] {
    const std::vector<Identity> keys = secret_keys_in_profile(profile);
    return std::pair(
        (from_the_start ? preview_replay : open_replay)(replay_behind(paths.front()), keys),
        paths.size() == 2 ? open_replay(replay_behind(paths.back()), keys) : Result<SharedReplay>(SharedReplay()));
  };
  opening_.run(read, [this, request](const auto& replays) {
    unsetCursor();
    if (replays.first && replays.second) return show_replays(request, *replays.first, *replays.second);
    if (page() == nullptr) show_library();
    notify((replays.first ? replays.second : replays.first).error());
  });
}

OpenRequest ViewerWindow::current_request() const {
  if (page() == nullptr) return library_->folder().empty() ? OpenRequest() : OpenRequest{{library_->folder()}};
  const ViewerModel& viewer = page()->viewer();
  OpenRequest shown{{viewer.replay().path}, viewer.step(), viewpoint_name(viewer.viewpoint()).toStdString()};
  if (viewer.second() != nullptr) shown.paths.push_back(viewer.second()->path);
  shown.review = viewer.review().shown() != nullptr;
  return shown;
}

void ViewerWindow::show_replays(const OpenRequest& request, const SharedReplay& replay, const SharedReplay& second) {
  auto viewer = std::make_unique<ViewerModel>(replay, second, key_in_profile(preferences_.profile_folder()));
  const Result<void> applied = apply_request(*viewer, request);
  auto* const next = new ReplayPage(std::move(viewer));
  connect(next, &ReplayPage::library_wanted, this, &ViewerWindow::show_library);
  pages_->show_page(next);
  notify(applied);
  if (replay->desync_at(next->viewer().step()) != nullptr) next->side_panel().show_differences();
  if (request.review) next->side_panel().show_review();
  recent_->remember(replay->path);
  QString title = tr("%1 (%2)").arg(replay->file_name(), display(replay->timeline.game().title));
  setWindowTitle(title.replace("[*]", "[*][*]"));  // Qt would take it for its mark of unsaved changes.
}

void ViewerWindow::show_library() {
  opening_.cancel();
  unsetCursor();
  if (library_->folder().empty()) {
    library_->show_folder(page() != nullptr ? page()->viewer().replay().path.parent_path()
                                            : preferences_.profile_folder() / "replays");
  }
  setWindowTitle(tr("Replays"));
  pages_->show_page(nullptr);
}

void ViewerWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!dropped_paths(*event->mimeData()).empty()) event->acceptProposedAction();
}

void ViewerWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);  // A file manager deletes what it is told was moved.
  event->accept();
  open({dropped_paths(*event->mimeData())});
}

void ViewerWindow::closeEvent(QCloseEvent* /*event*/) {
  preferences_.save_geometry(*this, "viewer");
}

}  // namespace ludo
