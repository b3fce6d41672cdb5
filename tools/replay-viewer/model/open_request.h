#pragma once

#include "tools/replay-viewer/model/viewer_model.h"

namespace ludo {

/// What someone asks to see: on the command line, by a menu or by dropping files.
struct OpenRequest {
  /// A folder, a replay, a desync's report, a replay's notes, or two replays to compare.
  std::vector<std::filesystem::path> paths;
  std::optional<std::uint32_t> step;
  std::optional<std::string> view;  // As for parse_viewpoint(). To name one is to agree to see it.
  bool review = false;
};

/// The replay that a path stands for: itself, or the one that a desync's report or a file of notes lies beside.
std::filesystem::path replay_behind(const std::filesystem::path& path);

/// Goes to the step and the view that were asked for, as far as they exist.
Result<void> apply_request(ViewerModel& viewer, const OpenRequest& request);

}  // namespace ludo
