#pragma once

#include <QMainWindow>

#include "qtclient/app/match_controller.h"

namespace ludo {

class HomePage;
struct SavedGame;

/// One profile's window. It leads from the home screen to the other pages, and leaves tables to its MatchController.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// `bind` confines all traffic to that address.
  MainWindow(Profile profile, std::optional<std::uint32_t> bind, Preferences& preferences);
  ~MainWindow() override;

  void go_home();
  /// For a table on the LAN, or else for a game on this computer.
  void show_host_form(const Game& game, bool lan = true);
  void show_lesson(const Game& game);
  void show_profiles();
  void show_history();
  void ask_for_assignment();
  /// With `to_hand_in`, it also asks where to save that replay.
  void open_assignment(const std::filesystem::path& file, const std::filesystem::path& to_hand_in = {});
  void open_guide();
  /// Starts the viewer.
  void watch(const std::filesystem::path& replay) { start_viewer(replay, {}); }

  const Profile& profile() const { return profile_; }
  PageStack& pages() { return *pages_; }
  MatchController& match() { return match_; }
  const NodeStatus& status() const { return match_.status(); }

 signals:
  /// That profile needs a window of its own.
  void signed_in(const ludo::Profile& profile);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void connect_home();
  void play(const Game& game, const PlayerSpec& level);
  void ask_to_delete(const SavedGame& game, const QString& title);
  void start_viewer(const std::filesystem::path& replay, const QStringList& flags);
  void rename(const std::string& name);

  Profile profile_;
  Preferences& preferences_;
  HomePage* home_;
  PageStack* pages_;
  MatchController match_;
  const Game* game_ = nullptr;        // Of the page that is shown.
  bool in_another_language_ = false;  // Than the one chosen since, so this window must give way to a new one.
};

}  // namespace ludo
