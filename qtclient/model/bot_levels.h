#pragma once

// The built-in bots that players know as Easy, Normal and Hard.

#include <QString>
#include <array>

#include "core/log/header.h"

class QSettings;

namespace ludo {

/// From the weakest to the strongest.
std::array<PlayerSpec, 3> bot_levels();
/// "Easy" for `bot:easy`, and empty for a player that is no level.
QString level_name(const PlayerSpec& player);
/// As player_title(), but "Bot: Easy" for a level.
QString opponent_title(const PlayerSpec& player);

/// A game that is usually played alone has no bot to set, so the level chooses among the values of its option `level`,
/// which go from the easiest to the hardest. Empty for any other game.
std::vector<Option> solo_options(const Game& game, const PlayerSpec& level);

/// The level last chosen for that game. A newcomer starts on Easy.
PlayerSpec remembered_level(const QSettings& settings, const Game& game);
/// Does nothing for a player that is no level.
void remember_level(QSettings& settings, const Game& game, const PlayerSpec& player);

}  // namespace ludo
