#pragma once

#include <filesystem>

#include "platform/system.h"
#include "replays/format/keys.h"

namespace ludo {

/// What a player says of themselves.
struct ProfileDetails {
  std::string name;
  std::string colour;  // Such as "#56b4f0". Empty: one is picked from the key.
  std::string email;   // May be empty. It never goes over the network.

  bool operator==(const ProfileDetails&) const = default;
};

/// A player's folder: the key that seals their replays, and what else they keep.
struct Profile {
  std::filesystem::path folder;
  std::string name;
  Identity identity;

  /// Where matches are recorded when no file is named.
  std::filesystem::path replays_folder() const { return folder / "replays"; }
};

/// All that can be known of a profile without its passphrase.
struct ProfileCard {
  std::filesystem::path folder;
  ProfileDetails details;
  PublicKey key{};
  bool locked = false;
};

inline constexpr std::array<std::string_view, 8> kProfileColours{"#56b4f0", "#f47a72", "#62cf8e", "#c792f2",
                                                                 "#f0d264", "#4fd6d0", "#f59ac8", "#f5a25d"};

/// The profile that is used when none is named: the last one chosen, or else `profiles/default`.
std::filesystem::path current_profile_folder();
Result<void> make_current(const std::filesystem::path& folder);

/// Makes the folder and its key on first use. With no folder, the current profile. If it has a passphrase, that comes
/// from ask_passphrase().
Result<Profile> open_profile(const std::filesystem::path& folder = {});
/// The same without the passphrase, and so without the secret key.
Result<ProfileCard> open_card(const std::filesystem::path& folder = {});

/// These two make nothing.
Result<ProfileCard> read_card(const std::filesystem::path& folder);
Result<Profile> unlock_profile(const std::filesystem::path& folder, const std::string& passphrase);

struct ProfileList {
  std::vector<ProfileCard> cards;  // By name.
  std::vector<Error> unreadable;
};
/// Those under data_folder().
ProfileList list_profiles();

Result<void> check_details(const ProfileDetails& details);

/// With no folder, a new one under data_folder(), where no other profile may have the name. An empty passphrase is
/// none.
Result<Profile> create_profile(const ProfileDetails& details, const std::string& passphrase,
                               const std::filesystem::path& folder = {});
Result<void> save_details(const std::filesystem::path& folder, const ProfileDetails& details);
/// An empty one removes it. The key stays the same.
Result<void> set_passphrase(const Profile& profile, const std::string& passphrase);

/// One new file, private to the user, with the details, the key as it is stored, and the known players.
Result<void> export_profile(const std::filesystem::path& folder, const std::filesystem::path& file);
/// Never replaces a profile. With no folder, a new one under data_folder(), where no other profile may have the key.
Result<ProfileCard> import_profile(const std::filesystem::path& file, const std::filesystem::path& folder = {});

}  // namespace ludo
