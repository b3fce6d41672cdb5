#include "qtclient/model/bot_levels.h"

#include <QCoreApplication>
#include <QSettings>

#include "net/lobby/plans.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/qt_text.h"

namespace ludo {
namespace {

QString level_key(const Game& game) {
  return "host/" + to_qt(game.name) + "/level";
}

}  // namespace

std::array<PlayerSpec, 3> bot_levels() {
  return {"bot:easy", "bot:best", "bot:search"};
}

QString level_name(const PlayerSpec& player) {
  const std::array names{QCoreApplication::translate("levels", "Easy"), QCoreApplication::translate("levels", "Normal"),
                         QCoreApplication::translate("levels", "Hard")};
  const std::array levels = bot_levels();
  const auto found = std::ranges::find(levels, player);
  return found != levels.end() ? names[found - levels.begin()] : QString();
}

QString opponent_title(const PlayerSpec& player) {
  const QString level = level_name(player);
  return level.isEmpty() ? player_title(player) : QCoreApplication::translate("players", "Bot: %1").arg(level);
}

std::vector<Option> solo_options(const Game& game, const PlayerSpec& level) {
  const std::array levels = bot_levels();
  const auto rank = static_cast<std::size_t>(std::ranges::find(levels, level) - levels.begin());
  const auto option = std::ranges::find(game.options, "level", &OptionSpec::key);
  if (game.seats_usual > 1 || option == game.options.end() || rank >= option->choices.size()) return {};
  return {{option->key, option->choices[rank]}};
}

PlayerSpec remembered_level(const QSettings& settings, const Game& game) {
  const PlayerSpec stored = settings.value(level_key(game)).toString().toStdString();
  return player_for(game, level_name(stored).isEmpty() ? bot_levels().front() : stored);
}

void remember_level(QSettings& settings, const Game& game, const PlayerSpec& player) {
  if (!level_name(player).isEmpty()) settings.setValue(level_key(game), to_qt(player.text()));
}

}  // namespace ludo
