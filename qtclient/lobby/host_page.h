#pragma once

#include <QSpinBox>

#include "qtclient/lobby/map_picker.h"
#include "qtclient/lobby/options_form.h"
#include "qtclient/model/match_request.h"
#include "ui/widgets/widgets.h"

class QSettings;

namespace ludo {

/// The form for a new table, made from the game's options. It opens as it was last left.
class HostPage : public QWidget {
  Q_OBJECT

 public:
  HostPage(const Game& game, std::string player_name, QSettings& settings);

  /// Adds every map in the file to the picker, in the background, and selects the first if `select`.
  void add_map_file(const QString& file, bool select);

 signals:
  void opened(const ludo::MatchRequest& request);
  void cancelled();
  void guide_asked();

 private:
  QWidget* make_form();
  QWidget* make_maps_panel();
  QLayout* make_buttons();
  void restore_map_choices(int first_row);
  QString key(const char* name) const { return "host/" + to_qt(game_.name) + "/" + name; }
  std::vector<Option> remembered_options() const;
  void remember(const MatchSetup& setup);

  Result<MatchSetup> setup() const;
  void check();
  void open(bool offline);

  const Game& game_;
  std::string player_name_;
  QSettings& settings_;
  QStringList map_files_;
  QSpinBox* seats_ = new QSpinBox;
  QSpinBox* stand_in_ = new QSpinBox;
  QLineEdit* seed_;
  QLineEdit* password_;
  QLabel* problem_;
  QPushButton* here_;
  QPushButton* lan_;
  OptionsForm* options_ = nullptr;
  MapPicker* maps_ = nullptr;         // For a game with maps,
  ThumbnailView* preview_ = nullptr;  // and for one without.
};

}  // namespace ludo
