#include "tools/replay-viewer/app/recent_menu.h"

#include "platform/files.h"

namespace ludo {
namespace {

constexpr const char* kRecentKey = "viewer/recent";
constexpr int kRecentMax = 12;

}  // namespace

RecentMenu::RecentMenu(QSettings& settings, const UseFile& open, QWidget* parent)
    : QMenu(tr("Open &recent"), parent), settings_(settings) {
  setObjectName("recent");
  connect(this, &QMenu::aboutToShow, this, [this, open] {
    clear();
    for (const QString& file : settings_.value(kRecentKey).toStringList()) {
      if (!file_exists(to_path(file))) continue;
      addAction(QString(file).replace('&', "&&").replace('\t', ' '), this, [open, file] { open(to_path(file)); });
    }
    if (isEmpty()) addAction(tr("Nothing yet"))->setEnabled(false);
  });
}

void RecentMenu::remember(const std::filesystem::path& path) {
  QStringList recent = settings_.value(kRecentKey).toStringList();
  recent.removeAll(to_qt(path));
  recent.prepend(to_qt(path));
  settings_.setValue(kRecentKey, recent.mid(0, kRecentMax));
}

}  // namespace ludo
