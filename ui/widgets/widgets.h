#pragma once

// Small parts that keep users' text plain, wherever it is shown.

#include <QLabel>
#include <filesystem>

namespace ludo {

inline QString to_qt(const std::string& text) {
  return QString::fromStdString(text);
}

inline std::filesystem::path to_path(const QString& file) {
  return file.toStdString();
}

/// A label that never reads HTML. `role` is a property that the style sheet knows, such as "muted" or "heading".
QLabel* plain_label(const QString& text = {}, const char* role = nullptr);
/// The same, over several lines if need be.
QLabel* wrapped_label(const QString& text = {}, const char* role = nullptr);

/// A tooltip always reads HTML: this makes it show `text` as typed.
QString plain_tooltip(const QString& text);

}  // namespace ludo
