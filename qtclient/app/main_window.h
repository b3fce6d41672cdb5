#pragma once

#include <QMainWindow>

#include "qtclient/model/match_request.h"
#include "qtclient/model/node_connection.h"
#include "ui/app/preferences.h"

class QStackedWidget;

namespace ludo {

class AdmissionPage;
class HomePage;
class NoticeBar;

/// Shows one page at a time, and takes the person from the home screen to a table and back.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// `bind` confines all traffic to that address.
  MainWindow(Profile profile, std::optional<std::uint32_t> bind, Preferences& preferences);
  ~MainWindow() override;

  void play_now(const Game& game);
  void show_host_form(const Game& game);
  void join(const QString& address, bool spectate = false);
  void resume(const std::filesystem::path& file);
  void branch(const std::filesystem::path& file, std::uint32_t step);
  void set_out(MatchRequest visit);
  void go_home();
  /// With `to_hand_in`, it also asks where to save that replay.
  void open_assignment(const std::filesystem::path& file, const std::filesystem::path& to_hand_in = {});

  /// Of the table that the person is at.
  const NodeStatus& status() const { return status_; }

 signals:
  /// That profile needs a window of its own.
  void signed_in(const ludo::Profile& profile);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  template <class Page>
  Page* page() const {
    return qobject_cast<Page*>(page_);
  }

  // In menus.cpp.
  void make_menus();
  void enable_actions();
  void ask_for_replay(const QString& title, void (MainWindow::*use)(const std::filesystem::path&));
  void open_guide();
  void watch(const std::filesystem::path& replay);
  void signal_turn();

  // In own_pages.cpp.
  void show_profiles();
  void rename(const std::string& name);
  void show_history();
  void show_known_players();
  void note_match(const Header& header);
  void ask_for_assignment();

  void connect_home();
  void show_page(QWidget* next);
  void leave_table();
  AdmissionPage* show_door(const QString& waiting_words);
  void take(const NodeUpdate& update);
  void show_refusal();
  void show_lobby(const Lobby& lobby);
  void change_seat(Seat seat, const std::optional<SeatRequest>& entrant);
  void show_table(const Header& header);
  void rematch();

  Profile profile_;
  std::optional<std::uint32_t> bind_;
  Preferences& preferences_;
  NodeConnection connection_;
  MatchRequest visit_;
  NodeStatus status_;
  Lobby lobby_;
  const Game* game_ = nullptr;  // Of the page that is shown.
  std::function<void()> retry_;
  bool in_another_language_ = false;  // Than the one chosen since, so this window must give way to a new one.

  NoticeBar* notices_;
  QStackedWidget* pages_;
  HomePage* home_;
  QWidget* page_ = nullptr;  // Unless it is the home screen.
  QAction* sound_ = nullptr;
  QAction* go_home_ = nullptr;
  QList<QAction*> table_actions_;
  QList<QAction*> home_actions_;
};

}  // namespace ludo
