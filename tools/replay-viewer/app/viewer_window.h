#pragma once

#include <QMainWindow>

#include "tools/replay-viewer/library/library_page.h"
#include "tools/replay-viewer/model/open_request.h"
#include "tools/replay-viewer/player/replay_page.h"
#include "ui/app/preferences.h"

class QStackedWidget;

namespace ludo {

/// The viewer's one window: the library or a replay, with the menus.
class ViewerWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit ViewerWindow(Preferences& preferences);

  /// Reads the files in the background. If they cannot be shown, a notice says why and what was open stays open.
  void open(const OpenRequest& showing);
  /// What would open another window at the same place.
  OpenRequest showing() const;
  bool opening() const { return opening_.busy(); }
  /// The folder that it last showed, or else the open replay's, or else the profile's replays.
  void show_library();

  /// Null while the library is shown.
  ReplayPage* page() { return page_; }
  LibraryPage& library() { return *library_; }

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  // In viewer_menus.cpp.
  void add_file_menu();
  void add_replay_menu();
  void add_view_menu();
  void add_help_menu();
  QAction* add_replay_action(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                             const std::function<void()>& run);
  void list_recent(QMenu& menu);
  void remember(const std::filesystem::path& path);
  void ask_for_replay(const std::function<void(const std::filesystem::path&)>& then);
  void ask_for_folder();
  void ask_for_export(const QStringList& filters);
  void play_on();

  QWidget* make_notice();
  void notify(const QString& text);
  void show_replays(const OpenRequest& showing, const SharedReplay& replay, const SharedReplay& second);
  void set_page(ReplayPage* page);
  std::filesystem::path profile_folder() const;

  Preferences& preferences_;
  QStackedWidget* pages_;
  LibraryPage* library_;
  ReplayPage* page_ = nullptr;
  QLabel* notice_ = nullptr;
  QMenu* playback_menu_ = nullptr;
  QAction* chart_tick_ = nullptr;
  QList<QAction*> replay_actions_;  // Of no use in the library.
  Background opening_;
};

}  // namespace ludo
