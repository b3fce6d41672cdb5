#include "bots/runner/python_package.h"

#include <algorithm>

#include "platform/files.h"
#include "platform/system.h"

namespace ludo {

std::optional<std::filesystem::path> python_package_folder() {
  // In a build, and once installed. Neither holds another package, which could hide one of the program's own.
  for (const char* const place : {"python", "lib/ludostep/python"}) {
    std::filesystem::path package = program_folder().parent_path() / place / "ludostep";
    if (file_exists(package / "__init__.py")) return package;
  }
  return std::nullopt;
}

void offer_python_package(Launch& launch) {
  const std::optional<std::filesystem::path> package = python_package_folder();
  if (!package) return;
  constexpr std::string_view kPath = "PYTHONPATH=";
  const auto found =
      std::ranges::find_if(launch.environment, [&](const std::string& set) { return set.starts_with(kPath); });
  std::string& path = found == launch.environment.end() ? launch.environment.emplace_back(kPath) : *found;
  path += (path == kPath ? "" : kPathListSeparator) + package->parent_path().string();
}

}  // namespace ludo
