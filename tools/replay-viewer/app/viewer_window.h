#pragma once

#include <QMainWindow>

#include "tools/replay-viewer/app/recent_menu.h"
#include "tools/replay-viewer/library/library_page.h"
#include "tools/replay-viewer/model/open_request.h"
#include "tools/replay-viewer/player/replay_page.h"
#include "ui/app/preferences.h"
#include "ui/widgets/page_stack.h"

namespace ludo {

/// The viewer's one window, which shows the library or a replay.
class ViewerWindow : public QMainWindow {
  Q_DECLARE_TR_FUNCTIONS(ViewerWindow)

 public:
  explicit ViewerWindow(Preferences& preferences);

  /// Reads the files in the background. If they cannot be shown, a notice says why and what was open stays open.
  void open(const OpenRequest& request);
  /// What would open another window at the same place.
  OpenRequest current_request() const;
  bool opening() const { return opening_.busy(); }
  /// The folder that it last showed, or else the open replay's, or else the profile's replays.
  void show_library();
  /// A notice that takes the place of the last one.
  void notify(const Result<void>& done, const QString& on_success = {});

  /// Null while the library is shown.
  ReplayPage* page() const { return pages_->page<ReplayPage>(); }
  LibraryPage& library() { return *library_; }
  PageStack& pages() { return *pages_; }

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  void show_replays(const OpenRequest& request, const SharedReplay& replay, const SharedReplay& second);

  Preferences& preferences_;
  LibraryPage* library_ = new LibraryPage;
  PageStack* pages_ = new PageStack(library_);
  RecentMenu* recent_;
  BackgroundJob opening_;
};

}  // namespace ludo
