#include "ui/app/preferences.h"

#include <QActionGroup>
#include <QMenu>
#include <QScreen>

#include "profiles/profile.h"
#include "ui/app/language.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr const char* kLightKey = "light_theme";
constexpr const char* kLessMotionKey = "less_motion";
constexpr const char* kLanguageKey = "language";

QString settings_file(const std::filesystem::path& profile_folder) {
  if (!profile_folder.empty()) return to_qt(std::filesystem::absolute(profile_folder) / "settings.ini");
  return qEnvironmentVariable(Preferences::kFileVariable, to_qt(current_profile_folder() / "settings.ini"));
}

}  // namespace

Preferences::Preferences(const std::filesystem::path& profile_folder)
    : store_(settings_file(profile_folder), QSettings::IniFormat) {}

void Preferences::apply() const {
  use_language(store_.value(kLanguageKey).toString());
  apply_theme(!store_.value(kLightKey).toBool());
  set_less_motion(store_.value(kLessMotionKey).toBool());
}

void Preferences::add_to_menu(QMenu& menu) {
  connect(add_tick(menu, tr("&Light theme"), kLightKey, false), &QAction::toggled, this, [this](bool light) {
    apply_theme(!light);
    emit theme_changed();
  });
  connect(add_tick(menu, tr("Less &motion"), kLessMotionKey, false), &QAction::toggled, this, set_less_motion);
  add_languages(*menu.addMenu(tr("Lan&guage")));
}

void Preferences::add_languages(QMenu& menu) {
  auto* const group = new QActionGroup(&menu);
  for (const QString& code : QStringList{QString()} + languages()) {
    QAction* const action = group->addAction(code.isEmpty() ? tr("Same as the &system") : language_name(code));
    action->setObjectName("language_" + code);
    action->setCheckable(true);
    action->setChecked(code.isEmpty() || code == store_.value(kLanguageKey));
    connect(action, &QAction::triggered, this, [this, code] {
      store_.setValue(kLanguageKey, code);
      store_.sync();
      use_language(code);
      emit language_changed();
    });
  }
  menu.addActions(group->actions());
}

QAction* Preferences::add_tick(QMenu& menu, const QString& text, const QString& key, bool preset) {
  QAction* const action = menu.addAction(text);
  action->setObjectName(key);
  action->setCheckable(true);
  action->setChecked(store_.value(key, preset).toBool());
  connect(action, &QAction::toggled, this, [this, key](bool ticked) {
    store_.setValue(key, ticked);
    store_.sync();
  });
  return action;
}

void Preferences::restore_geometry(QWidget& window, const QString& name, QSize size) const {
  if (!window.restoreGeometry(store_.value("geometry/" + name).toByteArray())) {
    window.resize(size.boundedTo(window.screen()->availableSize() - QSize(16, 48)));  // Room for its frame.
  }
}

void Preferences::save_geometry(const QWidget& window, const QString& name) {
  store_.setValue("geometry/" + name, window.saveGeometry());
}

}  // namespace ludo
