#pragma once

#include "profiles/profile.h"

namespace ludo {

/// Every key with which the profile can have played: its own, then those of further copies of a program.
std::vector<Identity> own_keys(const Profile& profile);

}  // namespace ludo
