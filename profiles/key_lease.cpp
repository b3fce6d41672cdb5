#include "profiles/key_lease.h"

namespace ludo {
namespace {

Result<OutputFile> lock_copy(const Profile& profile, int copy) {
  return OutputFile::lock(profile.folder / "locks" / std::to_string(copy));
}

}  // namespace

Identity key_of_copy(const Profile& profile, int copy) {
  return copy == 0 ? profile.identity : profile.identity.derive(copy);
}

KeyLease lease_free_key(const Profile& profile) {
  for (int copy = 0; copy < kCopiesMax; ++copy) {
    if (Result<OutputFile> lock = lock_copy(profile, copy)) return {key_of_copy(profile, copy), copy, std::move(*lock)};
  }
  return {profile.identity};  // The profile cannot be written.
}

Result<KeyLease> lease_key_of(const Profile& profile, const Header& header) {
  bool in_use = false;
  for (int copy = 0; copy < kCopiesMax; ++copy) {
    const Identity identity = key_of_copy(profile, copy);
    if (!header.machine_with(identity.key())) continue;
    Result<OutputFile> lock = lock_copy(profile, copy);
    if (lock) return KeyLease{identity, copy, std::move(*lock)};
    if (header.machines.size() == 1) return KeyLease{identity, copy};
    in_use = true;
  }
  if (in_use) return Error("another table on this machine is using the key that played this match: close it first");
  return Error(
      "the profile %1 did not take part in this match: use the one that did, or play on from a step as a branch",
      profile.folder.string());
}

}  // namespace ludo
