#include "tools/replay-viewer/app/viewer_window.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>

#include "ui/widgets/display.h"
#include "ui/widgets/widgets.h"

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
    : preferences_(preferences), pages_(new QStackedWidget), library_(new LibraryPage) {
  pages_->addWidget(library_);
  setCentralWidget(new QWidget);
  auto* const layout = new QVBoxLayout(centralWidget());
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(make_notice());
  layout->addWidget(pages_, 1);
  setAcceptDrops(true);

  add_file_menu();
  add_replay_menu();
  add_view_menu();
  add_help_menu();
  set_page(nullptr);
  connect(library_, &LibraryPage::chosen, this,
          [this](const std::vector<std::filesystem::path>& paths) { open({paths}); });
  connect(library_, &LibraryPage::file_wanted, findChild<QAction*>("open"), &QAction::trigger);
  connect(library_, &LibraryPage::folder_wanted, this, &ViewerWindow::ask_for_folder);
  preferences.restore_geometry(*this, "viewer", {1320, 860});
}

QWidget* ViewerWindow::make_notice() {
  auto* const bar = new QFrame;
  bar->setProperty("panel", true);
  notice_ = wrapped_label();
  notice_->setObjectName("notice");
  auto* const dismiss = new QPushButton(tr("Dismiss"));
  dismiss->setFocusPolicy(Qt::TabFocus);
  connect(dismiss, &QPushButton::clicked, bar, &QWidget::hide);
  auto* const layout = new QHBoxLayout(bar);
  layout->setContentsMargins(16, 6, 8, 6);
  layout->addWidget(notice_, 1);
  layout->addWidget(dismiss);
  bar->hide();
  return bar;
}

void ViewerWindow::notify(const QString& text) {
  notice_->setText(text);
  notice_->parentWidget()->setVisible(!text.isEmpty());
}

std::filesystem::path ViewerWindow::profile_folder() const {
  return to_path(preferences_.file()).parent_path();
}

void ViewerWindow::open(const OpenRequest& showing) {
  if (showing.paths.empty()) return show_library();
  if (showing.paths.size() > 2) return notify(tr("Open one replay, two to compare, or their folder."));
  notify({});
  if (std::error_code ignored; std::filesystem::is_directory(showing.paths.front(), ignored)) {
    library_->show_folder(std::filesystem::absolute(showing.paths.front(), ignored));
    remember(library_->folder());
    return show_library();
  }
  setCursor(Qt::BusyCursor);
  opening_.start([this, showing](Background::Line& line) {
    const Result<SharedReplay> replay = open_replay(replay_behind(showing.paths.front()));
    const Result<SharedReplay> second =
        showing.paths.size() == 2 ? open_replay(replay_behind(showing.paths.back())) : SharedReplay();
    line.post([this, showing, replay, second] {
      unsetCursor();
      if (replay && second) return show_replays(showing, *replay, *second);
      if (page_ == nullptr && library_->folder().empty()) library_->show_folder(profile_folder() / "replays");
      notify(display((replay ? second : replay).error().text()));
    });
  });
}

OpenRequest ViewerWindow::showing() const {
  if (page_ == nullptr) return library_->folder().empty() ? OpenRequest() : OpenRequest{{library_->folder()}};
  const ViewerModel& viewer = page_->viewer();
  const Viewpoint viewpoint = viewer.viewpoint();
  OpenRequest shown{{viewer.replay().path}, viewer.step(), viewpoint.sees_all() ? "all" : "spectator"};
  if (viewpoint.is_seat()) shown.view = std::to_string(viewpoint.seat);
  if (viewer.second() != nullptr) shown.paths.push_back(viewer.second()->path);
  return shown;
}

void ViewerWindow::show_replays(const OpenRequest& showing, const SharedReplay& replay, const SharedReplay& second) {
  auto viewer = std::make_unique<ViewerModel>(replay, second, key_in_profile(profile_folder()));
  if (const Result<void> arranged = arrange(*viewer, showing); !arranged) notify(display(arranged.error().text()));
  set_page(new ReplayPage(std::move(viewer)));
  if (replay->desync_at(page_->viewer().step()) != nullptr) page_->side_panel().show_differences();
  remember(replay->path);
}

void ViewerWindow::show_library() {
  opening_.abandon();
  unsetCursor();
  if (library_->folder().empty()) {
    library_->show_folder(page_ != nullptr ? page_->viewer().replay().path.parent_path()
                                           : profile_folder() / "replays");
  }
  set_page(nullptr);
}

void ViewerWindow::set_page(ReplayPage* page) {
  delete std::exchange(page_, page);
  for (QAction* const action : replay_actions_) action->setEnabled(page != nullptr);
  if (page == nullptr) {
    setWindowTitle(tr("Replays"));
    return library_->setFocus();
  }
  page->set_chart_shown(chart_tick_->isChecked());
  pages_->setCurrentIndex(pages_->addWidget(page));
  page->setFocus();
  connect(page, &ReplayPage::play_on_wanted, this, &ViewerWindow::play_on);
  // Queued, because it destroys the button that asks.
  connect(page, &ReplayPage::library_wanted, this, &ViewerWindow::show_library, Qt::QueuedConnection);
  playback_menu_->addActions(page->playback_actions());
  const ViewerModel& viewer = page->viewer();
  const QString title = tr("%1 (%2)").arg(viewer.replay().file_name(), display(viewer.timeline().game().title));
  setWindowTitle(QString(title).replace("[*]", "[*][*]"));  // Qt would take it for its mark of unsaved changes.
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
