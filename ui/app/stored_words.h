#pragma once

// Files and messages hold some words in English, whatever the writer's language. These show them in the reader's.

#include <QString>

#include "core/log/header.h"

namespace ludo {

/// "Parrot island" for `parrot-island`. Only the games' own maps are translated.
QString map_title(const std::string& name);

/// "Bot: best" for `bot:best`, "Person" for `human`, and a program's command as it is.
QString player_title(const PlayerSpec& player);

/// "won", "drew" or "lost", to follow a player's name.
QString outcome_words(Outcome outcome);
/// "Cards left: 2", or why the seat has no score to speak of. Empty in a game that keeps none.
QString score_words(const Game& game, const Standing& standing);
/// "Ann and Bo".
QString seat_name_list(const Header& header, SeatSet seats);
QString option_value_words(const OptionSpec& spec, const std::string& value);

}  // namespace ludo
