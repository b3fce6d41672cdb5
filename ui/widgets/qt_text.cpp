#include "ui/widgets/qt_text.h"

#include <QLocale>

#include "core/rules/registry.h"

namespace ludo {

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style=\"white-space: pre-wrap\">" + text.toHtmlEscaped() + "</p>";
}

QString game_title(const std::string& game) {
  const Result<const Game*> found = find_game(game);
  return found ? display((*found)->title) : to_qt(plain_line(game, 32));
}

QString sentence(const Text& text, std::span<const std::string> seat_names) {
  QString words = display(text, seat_names);
  if (words.isEmpty()) return words;
  // A file's name keeps its spelling.
  const QString first_word = words.section(' ', 0, 0);
  if (!first_word.contains('.') && !first_word.contains('/')) words[0] = words[0].toUpper();
  return QString(".?!").contains(words.back()) ? words : words + '.';
}

QString name_list(const std::vector<std::string>& names) {
  QStringList list;
  for (const std::string& name : names) list << to_qt(name);
  return QLocale().language() == QLocale::C ? list.join(", ") : QLocale().createSeparatedList(list);
}

}  // namespace ludo
