#pragma once

#include <QSettings>
#include <filesystem>

class QAction;
class QMenu;

namespace ludo {

/// What a person has chosen, kept in `settings.ini` in their profile's folder.
class Preferences : public QObject {
  Q_OBJECT

 public:
  /// Names the file for a program that another one starts, so that both look alike.
  static constexpr const char* kFileVariable = "LUDOSTEP_SETTINGS";

  /// With no folder: the file of the program that started this one, or else the default profile's.
  explicit Preferences(const std::filesystem::path& profile_folder = {});

  /// Gives the application this language, theme and amount of motion.
  void apply() const;
  /// Adds ticks for the light theme and for less motion, and the languages. They take effect at once.
  void add_to_menu(QMenu& menu);
  /// Adds a tick that is remembered under `key`.
  QAction* add_tick(QMenu& menu, const QString& text, const QString& key, bool preset);

  /// Gives a window the place that it last had, or else `size` as far as the screen allows.
  void restore_geometry(QWidget& window, const QString& name, QSize size) const;
  void save_geometry(const QWidget& window, const QString& name);

  /// For what only one screen cares about.
  QSettings& store() { return store_; }
  QString file() const { return store_.fileName(); }
  std::filesystem::path profile_folder() const { return std::filesystem::path(file().toStdString()).parent_path(); }

 signals:
  /// Pictures that were drawn ahead must be drawn again.
  void theme_changed();
  /// Windows keep the words that they were made with, so they must be made again.
  void language_changed();

 private:
  void add_languages(QMenu& menu);

  QSettings store_;
};

}  // namespace ludo
