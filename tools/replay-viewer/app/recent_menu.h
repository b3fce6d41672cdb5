#pragma once

#include <QMenu>
#include <QSettings>

#include "ui/widgets/file_choice.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// The replays and folders that were opened last, kept in the settings.
class RecentMenu : public QMenu {
  Q_DECLARE_TR_FUNCTIONS(RecentMenu)

 public:
  RecentMenu(QSettings& settings, const UseFile& open, QWidget* parent);
  void remember(const std::filesystem::path& path);

 private:
  QSettings& settings_;
};

}  // namespace ludo
