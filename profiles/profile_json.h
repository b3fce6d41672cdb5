#pragma once

#include "profiles/profile.h"

namespace ludo {

inline constexpr const char* kDetailsFile = "profile.json";
/// The name of a profile without that file, if `$USER` gives none.
inline constexpr const char* kUnnamedPlayer = "Player";

/// What `profile.json` holds. An exported profile is the same, with the last two as well.
struct ProfileDocument {
  ProfileDetails details;
  std::string stored_key;
  std::vector<Machine> known;
};

std::string profile_json(const ProfileDocument& document);
/// It checks the details and the known players, but not the key.
Result<ProfileDocument> read_profile_json(const std::filesystem::path& file);

}  // namespace ludo
