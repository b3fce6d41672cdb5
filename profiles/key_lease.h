#pragma once

#include "platform/files.h"
#include "profiles/profile.h"

namespace ludo {

/// The key that a table uses, held for as long as it is open. It is the profile's own, unless another table on this
/// machine has that: the second copy of a program then gets a key derived from it, so that the two can play together.
struct KeyLease {
  Identity identity;
  int copy = 0;
  std::optional<OutputFile> lock;
};

inline constexpr int kCopiesMax = 32;

Identity key_of_copy(const Profile& profile, int copy);
KeyLease lease_free_key(const Profile& profile);
Result<KeyLease> lease_key_of(const Profile& profile, const Header& header);

}  // namespace ludo
