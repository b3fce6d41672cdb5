#include "profiles/own_keys.h"

#include "profiles/key_lease.h"

namespace ludo {

std::vector<Identity> own_keys(const Profile& profile) {
  std::vector<Identity> keys;
  keys.reserve(kCopiesMax);
  for (int copy = 0; copy < kCopiesMax; ++copy) keys.push_back(key_of_copy(profile, copy));
  return keys;
}

}  // namespace ludo
