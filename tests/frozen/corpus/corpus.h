#pragma once

// Files that releases have made, each with a record of what that release read in it.

#include <nlohmann/json.hpp>

#include "profiles/profile.h"
#include "replays/format/verify.h"

namespace ludo::frozen {

/// That of every locked profile.
inline constexpr const char* kPassphrase = "a frozen passphrase, déjà vu";

/// The folders under `top` that are named after a release.
std::vector<std::filesystem::path> releases_in(const std::filesystem::path& top);

/// The files of all releases with that extension, but for those in `folders`, which folders.py reads.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& top, std::string_view extension);

/// `x.replay` has its record in `x.replay.json`, and the folder `x` in `x.json`.
std::filesystem::path record_path(std::filesystem::path path);
nlohmann::json read_record(const std::filesystem::path& path);

// Old records are compared with these, so their keys never change.

/// The verdict, steps, hash, seals and standings, and the notes and logs beside the file.
nlohmann::json replay_record(const std::filesystem::path& file);
/// The details, the key and the known players.
nlohmann::json profile_record(const ProfileCard& card);

}  // namespace ludo::frozen
