#pragma once

#include <filesystem>

#include "core/log/entry.h"

namespace ludo {

/// The note as plain English text, the same on every machine.
std::string desync_report(const Header& header, const DesyncNote& note);

/// Beside the replay: `game.replay` and step 41 give `game.desync-41.txt`.
std::filesystem::path desync_report_path(const std::filesystem::path& replay, std::uint32_t step);

struct ReportedDesync {
  std::filesystem::path replay;
  std::uint32_t step = 0;
};

/// The reverse of desync_report_path(); nothing for any other name.
std::optional<ReportedDesync> desync_of_report(const std::filesystem::path& report);

}  // namespace ludo
