#pragma once

#include <QTimer>

#include "net/transport/discovery.h"
#include "qtclient/home/row_list.h"
#include "qtclient/model/saved_games.h"
#include "ui/app/background.h"

class QSettings;

namespace ludo {

/// The games, the tables on the LAN, and the saved games. It listens to the LAN only while it is shown.
class HomePage : public QWidget {
  Q_OBJECT

 public:
  HomePage(const Profile& profile, std::optional<std::uint32_t> bind, QSettings& settings);

  /// Looks through the profile's replays again, in the background.
  void refresh_saved_games();
  void set_address(const QString& address) { address_->setText(address); }
  /// The game whose tile has the keyboard, or else the first.
  const Game& game_in_focus() const;

 signals:
  void renamed(const std::string& name);
  void profiles_asked();
  void history_asked();
  void assignment_asked();
  void learn_asked(const ludo::Game& game);
  void play_asked(const ludo::Game& game);
  void set_up_asked(const ludo::Game& game);
  void host_asked(const ludo::Game& game);
  void join_asked(const QString& address, bool spectate);
  void address_used(const QString& address);
  void resume_asked(const std::filesystem::path& file);
  void branch_asked(const std::filesystem::path& file, std::uint32_t step);
  void delete_asked(const ludo::SavedGame& game, const QString& title);
  void watch_asked(const std::filesystem::path& file);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* make_header();
  QPushButton* make_profile_button();
  QLayout* make_tiles(QSettings& settings);
  QLayout* make_address_line();
  void poll_lan();
  void show_lists();
  RowList::Row lan_row(const FoundGame& found);
  RowList::Row saved_row(const SavedGame& saved);

  const Profile& profile_;
  std::optional<std::uint32_t> bind_;
  std::optional<GameFinder> finder_;
  QTimer lan_timer_;
  std::vector<FoundGame> found_;
  std::vector<SavedGame> saved_;
  BackgroundJob scanning_;
  QLineEdit* address_;
  RowList* lan_list_;
  RowList* saved_list_;
};

}  // namespace ludo
