#include "qtclient/lobby/level_box.h"

#include "core/log/seat_request.h"
#include "qtclient/model/bot_levels.h"
#include "ui/widgets/qt_text.h"

namespace ludo {

LevelBox::LevelBox(const Game& game, QSettings& settings) : game_(game), settings_(settings) {
  setObjectName("level");
  setAccessibleName(tr("Level of the bots"));
  setToolTip(accessibleName());
  for (const PlayerSpec& level : bot_levels()) {
    if (built_in_bot(game, level)) addItem(level_name(level), to_qt(level.text()));
  }
  connect(this, &QComboBox::activated, this,
          [this] { remember_level(settings_, game_, currentData().toString().toStdString()); });
}

/// Another screen may have changed it meanwhile.
void LevelBox::showEvent(QShowEvent* event) {
  setCurrentIndex(findData(to_qt(remembered_level(settings_, game_).text())));
  QComboBox::showEvent(event);
}

}  // namespace ludo
