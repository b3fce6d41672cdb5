#pragma once

#include "replays/profile.h"

namespace ludo {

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
