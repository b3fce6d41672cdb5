#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "qtclient/lobby/map_picker.h"
#include "qtclient/lobby/options_form.h"
#include "qtclient/model/match_request.h"
#include "ui/widgets/widgets.h"

class QSettings;

namespace ludo {

/// The form for a match, made from the game's options. It opens as it was last left.
class HostPage : public QWidget {
  Q_OBJECT

 public:
  enum class Purpose : std::uint8_t { bots, lan };

  /// With `table`, the form changes the match of that open table, and offers the other games too.
  HostPage(const Game& game, std::string player_name, QSettings& settings, Purpose purpose,
           const Lobby* table = nullptr);

  void focus_game() { games_->setFocus(); }

  /// Adds every map in the file to the picker, in the background, and selects the first if `select`.
  void add_map_file(const QString& file, bool select);

 signals:
  void opened(const ludo::MatchRequest& request);
  void game_chosen(const ludo::Game& game);
  void cancelled();
  void guide_asked();

 private:
  QWidget* make_form(const Lobby* table);
  void add_lan_rows(QFormLayout& form, const Lobby* table);
  QWidget* make_maps_panel(const Lobby* table);
  QLayout* make_buttons();
  void restore_map_choices(int first_row);
  void show_maps_of(const Lobby& table);
  void follow_maps(bool selected);
  QString key(const char* name) const { return "host/" + to_qt(game_.name) + "/" + name; }
  std::vector<Option> remembered_options() const;
  void remember(const MatchSetup& setup);

  Result<HostPlan> plan() const;
  void check();
  void open(bool offline, bool at_once);

  const Game& game_;
  std::string player_name_;
  QSettings& settings_;
  Purpose purpose_;
  bool changes_table_;
  bool restores_maps_ = true;
  bool seats_by_hand_ = false;  // Until then, the number of seats follows the map.
  QStringList map_files_;
  QComboBox* games_ = nullptr;  // Only at an open table.
  QCheckBox* hints_ = new QCheckBox;
  QSpinBox* seats_ = new QSpinBox;
  QSpinBox* stand_in_ = nullptr;  // These two are for the LAN.
  QLineEdit* password_ = nullptr;
  QLineEdit* seed_;
  QLabel* problem_;
  QLabel* series_ = nullptr;
  std::vector<QPushButton*> openers_;  // The last is the main one.
  OptionsForm* options_ = nullptr;
  MapPicker* maps_ = nullptr;         // For a game with maps,
  ThumbnailView* preview_ = nullptr;  // and for one without.
};

}  // namespace ludo
