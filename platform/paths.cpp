#include "platform/paths.h"

#include <algorithm>

namespace ludo {

std::filesystem::path full_path(const std::filesystem::path& path) {
  const std::filesystem::path full = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

std::filesystem::path common_folder(std::filesystem::path folder, const std::vector<std::filesystem::path>& paths) {
  for (const std::filesystem::path& path : paths) {
    while (folder.has_relative_path() && !lies_within(path, folder)) folder = folder.parent_path();
  }
  return folder;
}

}  // namespace ludo
