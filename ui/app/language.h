#pragma once

#include <QStringList>

namespace ludo {

/// The codes of the languages that the programs speak: "en", then one for each translation.
QStringList languages();

/// In that language, such as "English".
QString language_name(const QString& code);

/// The first of `wishes`, such as "fr-CA", that the programs speak; or else English.
QString best_language(const QStringList& wishes);

/// Words, dates and Qt's own dialogs are in this language from now on. Any other code, or none, follows the system.
void use_language(const QString& code);

}  // namespace ludo
