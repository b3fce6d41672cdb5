#pragma once

#include "ui/app/preferences.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/notice_bar.h"

namespace ludo {

void ask_for_page(QWidget& window, const std::filesystem::path& replay, UseFile use);

/// Has the viewer program write a replay's web page, and says in a notice how that went. `view` is as for its `--view`,
/// or empty for the view that the replay opens in.
void start_page_export(NoticeBar& notices, const Preferences& preferences, const std::filesystem::path& replay,
                       const QString& view, const std::filesystem::path& page);

}  // namespace ludo
