#pragma once

#include "tools/replay-viewer/app/viewer_window.h"
#include "ui/widgets/file_choice.h"

namespace ludo {

/// Fills the window's menu bar, and asks the questions that its actions need answered. The window owns it.
class ViewerMenus : public QObject {
  Q_DECLARE_TR_FUNCTIONS(ViewerMenus)

 public:
  ViewerMenus(ViewerWindow& window, Preferences& preferences, QMenu& recent);

 private:
  ReplayPage* page() const { return window_.page(); }
  void add_file_menu(QMenu& menu, QMenu& recent);
  void add_replay_menu(QMenu& menu);
  /// One that is disabled in the library.
  void add_replay_action(QMenu& menu, const QString& text, const QKeySequence& key, const std::function<void()>& run);
  /// With `first`, the two are compared.
  void ask_for_replay(const std::vector<std::filesystem::path>& first);
  /// Exports the replay as it is shown now.
  UseFile exporter();
  void export_as(const QStringList& filters);
  void play_on();

  ViewerWindow& window_;
  Preferences& preferences_;
  QList<QAction*> replay_actions_;
};

}  // namespace ludo
