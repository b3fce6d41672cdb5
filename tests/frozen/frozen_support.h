#pragma once

#include "platform/files.h"
#include "tests/frozen/corpus/corpus.h"
#include "tests/support/support.h"

namespace ludo::frozen {

/// Never none, so that no test passes for lack of files.
inline std::vector<std::filesystem::path> frozen_files(std::string_view extension) {
  std::vector<std::filesystem::path> files = files_in(source_folder() / "tests" / "frozen", extension);
  if (files.empty()) throw std::runtime_error("the corpus has no file that ends in " + std::string(extension));
  return files;
}

/// Opening a profile may write to it, so tests work on a copy.
struct FolderCopy : ScratchFolder {
  explicit FolderCopy(const std::filesystem::path& original) {
    std::filesystem::copy(original, path(), std::filesystem::copy_options::recursive);
  }
};

}  // namespace ludo::frozen
