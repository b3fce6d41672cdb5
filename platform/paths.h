#pragma once

#include <filesystem>
#include <vector>

namespace ludo {

/// Absolute, and with no dots and no slash at its end, as the two functions below need.
std::filesystem::path full_path(const std::filesystem::path& path);
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// The deepest folder that holds `folder` and all these paths.
std::filesystem::path common_folder(std::filesystem::path folder, const std::vector<std::filesystem::path>& paths);

}  // namespace ludo
