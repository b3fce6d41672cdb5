#pragma once

#include <filesystem>

#include "replays/keys.h"

namespace ludo {

/// A player's folder: the key that seals their replays, and what else they keep.
struct Profile {
  std::filesystem::path folder;
  std::string name;
  Identity identity;

  /// Where matches are recorded when no file is named.
  std::filesystem::path replays_folder() const { return folder / "replays"; }
};

/// `$XDG_DATA_HOME/ludostep`.
std::filesystem::path data_folder();

/// Makes the folder and its key on first use. With no folder, the default profile.
Result<Profile> open_profile(const std::filesystem::path& folder = {});

}  // namespace ludo
