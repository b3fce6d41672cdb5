#pragma once

#include <cstdint>

#include "platform/paths.h"

namespace ludo {

/// What a program is given besides the system's files, as absolute paths.
struct OwnFiles {
  std::vector<std::filesystem::path> project;  // It may change these, in a copy that lasts for one match.
  std::vector<std::filesystem::path> others;   // Named by its command, but kept elsewhere, as a shared library is.
};

/// A file or a whole folder, and how bubblewrap gives it to the program.
struct OwnPiece {
  enum class Kind : std::uint8_t { copied, read_only, link };

  std::filesystem::path path;
  Kind kind = Kind::read_only;
};

/// Copies a small project whole. A large one is split, down to the folder in which the program starts, and its smallest
/// pieces are copied, up to `bytes_max`. However large it is, only so much of it is looked at.
std::vector<OwnPiece> plan_pieces(const OwnFiles& own, const std::filesystem::path& start, std::uint64_t bytes_max,
                                  bool by_nobody);

}  // namespace ludo
