#pragma once

#include <filesystem>

#include "core/base/result.h"

namespace ludo {

/// A new, empty folder that other users cannot reach. It is removed with this object or when the program is
/// interrupted. What a killed program leaves is removed by the next one that makes a temporary folder.
class TemporaryFolder {
 public:
  static Result<TemporaryFolder> create();

  /// Absolute.
  const std::filesystem::path& path() const { return *path_; }

 private:
  explicit TemporaryFolder(std::shared_ptr<const std::filesystem::path> path) : path_(std::move(path)) {}

  std::shared_ptr<const std::filesystem::path> path_;  // Copies share the folder, and the last one removes it.
};

}  // namespace ludo
