#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>

namespace ludo {

using UseFile = std::function<void(const std::filesystem::path& file)>;

/// These return at once, and call `use` if a file is chosen while `owner` lives.
void ask_for_file(QWidget& owner, const QString& title, const QString& folder, const QString& filter, UseFile use);
void ask_for_folder(QWidget& owner, const QString& title, const QString& folder, UseFile use);
/// It does not offer to replace a file.
void ask_for_new_file(QWidget& owner, const QString& title, const QString& suggested, const QString& filter,
                      UseFile use);

/// Each filter names one ending, such as "Picture (*.png)", which is added to a bare name. It may replace a file.
void ask_for_export(QWidget& owner, const QString& title, const QString& stem, const QStringList& filters, UseFile use);

/// A person's words as part of a file's name: only their letters and digits, with hyphens between.
QString file_stem(const std::string& words);

}  // namespace ludo
