#pragma once

#include "replays/analysis/timeline.h"

namespace ludo {

/// Writes what the viewpoint sees, by the file's ending: the position at `step` as .png or .svg, or all the moves as
/// .csv or .json. It replaces a file of that name.
Result<void> export_file(const std::filesystem::path& file, const Timeline& timeline, std::uint32_t step,
                         Viewpoint viewpoint);

/// Whether the file's ending is one of those.
Result<void> check_export_name(const std::filesystem::path& file);

}  // namespace ludo
