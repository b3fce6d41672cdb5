#pragma once

// Files and messages hold some words in English, whatever the writer's language. These show them in the reader's.

#include <QString>

#include "core/log/ledger.h"

namespace ludo {

/// "Parrot island" for `parrot-island`. Only the games' own maps are translated.
QString map_title(const std::string& name);

/// "Bot: best" for `bot:best`, "Person" for `human`, and a program's command as it is.
QString player_title(const std::string& player);

QString option_value_words(const OptionSpec& spec, const std::string& value);

/// A sentence of the core's that was stored as text, such as why a program failed. Any other text stays as it is.
QString retranslated(const std::string& english);

/// `line`, with the reason for which a seat's program failed retranslated wherever it quotes one.
QString with_faults_retranslated(QString line, const Ledger& ledger);

}  // namespace ludo
