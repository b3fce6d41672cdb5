#pragma once

#include "tools/replay-viewer/model/opened_replay.h"

namespace ludo {

/// Writes what the viewpoint sees, by the file's ending: a web_page() as .html, the position at `step` as .png or .svg,
/// or all the moves as .csv or .json. It replaces a file of that name.
Result<void> export_file(const std::filesystem::path& file, const OpenedReplay& replay, std::uint32_t step,
                         Viewpoint viewpoint);

/// Whether the file's ending is one of those.
Result<void> check_export_name(const std::filesystem::path& file);
bool is_page_name(const std::filesystem::path& file);

}  // namespace ludo
