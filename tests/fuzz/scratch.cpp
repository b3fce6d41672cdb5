#include "tests/fuzz/scratch.h"

#include <fstream>

#include "tests/support/support.h"

namespace ludo::fuzz {

const std::filesystem::path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path();
}

std::filesystem::path scratch_file(const std::filesystem::path& name, ByteView text) {
  std::filesystem::path path = scratch_folder() / name;
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
  return path;
}

}  // namespace ludo::fuzz
