#pragma once

#include <QString>
#include <filesystem>

#include "ui/widgets/display.h"

namespace ludo {

inline QString to_qt(const std::string& text) {
  return QString::fromStdString(text);
}

/// A template, so that a literal is not taken for a path.
QString to_qt(std::same_as<std::filesystem::path> auto file) {
  return to_qt(file.make_preferred().string());
}
inline std::filesystem::path to_path(const QString& file) {
  return file.toStdString();
}

/// A tooltip always reads HTML: this makes it show `text` as typed.
QString plain_tooltip(const QString& text);
/// The game's title, or its name if this program does not have it.
QString game_title(const std::string& game);
/// A message as a sentence of its own, with a capital and a full stop.
QString sentence(const Text& text, std::span<const std::string> seat_names = {});
/// "Ann, Bo and Cy".
QString name_list(const std::vector<std::string>& names);

}  // namespace ludo
