#include "profiles/profile.h"

#include <algorithm>

#include "platform/files.h"
#include "platform/passphrase.h"
#include "profiles/known_players.h"
#include "profiles/profile_json.h"
#include "profiles/stored_key.h"

namespace ludo {
namespace {

constexpr std::size_t kEmailBytesMax = 254;
constexpr std::size_t kKeyFileBytesMax = 4096;
constexpr auto kOwnerOnly = OutputFile::Access::owner_only;

std::filesystem::path profiles_folder() {
  return data_folder() / "profiles";
}

void keep_private(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code ignored;  // Some file systems have no permissions.
  if ((std::filesystem::status(path, ignored).permissions() & (perms::group_all | perms::others_all)) != perms::none) {
    permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove, ignored);
  }
}

Result<void> write_first_key(const std::filesystem::path& folder, const StoredKey& key) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  // A folder that already serves for something else keeps its permissions.
  if (std::filesystem::is_empty(folder, error)) keep_private(folder);
  return publish_new_file(folder / "key", key.text() + "\n", kOwnerOnly);
}

Result<StoredKey> read_stored_key(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "key";
  const Result<Bytes> text = read_file(file, kKeyFileBytesMax);
  LUDO_TRY(text);
  const std::optional<StoredKey> key = StoredKey::parse(*text);
  if (!key) {
    return Error("%1 does not hold a key: restore it from a backup, or remove it to get a new one", file.string());
  }
  keep_private(file);  // A copy from a memory stick comes back readable by all.
  return *key;
}

Result<ProfileDetails> read_details(const std::filesystem::path& folder) {
  const std::string user = user_name();
  if (!file_exists(folder / kDetailsFile)) return ProfileDetails{check_name(user) ? user : kUnnamedPlayer};
  const Result<ProfileDocument> document = read_profile_json(folder / kDetailsFile);
  LUDO_TRY(document);
  return document->details;
}

/// Of ASCII, only letters and digits reach the path. The rest of UTF-8 means nothing to a path or a shell, and stays.
std::filesystem::path unused_profile_folder(const std::string& name) {
  std::string stem = ascii_lower(name);
  const auto is_sign = [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9'); };
  std::ranges::replace_if(stem, is_sign, ' ');
  const std::vector<std::string_view> words = split(stem);
  stem = words.empty() ? "player" : join(std::vector<std::string>(words.begin(), words.end()), "-");
  if (!is_file_name(stem)) stem += "-1";
  std::filesystem::path folder = profiles_folder() / stem;
  for (int number = 2; file_exists(folder); ++number) folder.replace_filename(stem + "-" + std::to_string(number));
  return folder;
}

Result<std::filesystem::path> settle_profile(const ProfileDetails& details, const StoredKey& key,
                                             const std::filesystem::path& wanted) {
  const std::filesystem::path folder = wanted.empty() ? unused_profile_folder(details.name) : wanted;
  if (file_exists(folder / "key")) return Error("%1 already holds a profile: choose another folder", folder.string());
  LUDO_TRY(read_details(folder));
  LUDO_TRY(write_first_key(folder, key));
  LUDO_TRY(save_details(folder, details));
  return folder;
}

}  // namespace

std::filesystem::path current_profile_folder() {
  const Result<Bytes> chosen = read_file(data_folder() / "current", kKeyFileBytesMax);
  if (chosen && file_exists(profiles_folder() / trim(*chosen) / "key")) return profiles_folder() / trim(*chosen);
  return profiles_folder() / "default";
}

Result<void> make_current(const std::filesystem::path& folder) {
  const std::filesystem::path whole = std::filesystem::absolute(folder);
  const bool listed = folder.parent_path() == profiles_folder();
  return replace_file(data_folder() / "current", (listed ? folder.filename() : whole).string() + "\n");
}

Result<ProfileCard> read_card(const std::filesystem::path& folder) {
  // The details come first, as they hold the format: a later one may keep its key in another way.
  Result<ProfileDetails> details = read_details(folder);
  LUDO_TRY(details);
  const Result<StoredKey> key = read_stored_key(folder);
  LUDO_TRY(key);
  if (details->colour.empty()) details->colour = kProfileColours[key->key()[0] % kProfileColours.size()];
  return ProfileCard{folder, *details, key->key(), key->locked()};
}

Result<ProfileCard> open_card(const std::filesystem::path& folder) {
  const std::filesystem::path home = folder.empty() ? current_profile_folder() : folder;
  if (!file_exists(home / "key")) {
    LUDO_TRY(read_details(home));
    // Two programs may both get here; the key of the first one stays.
    const Result<void> made = write_first_key(home, *StoredKey::store(Identity::generate(), {}));
    if (!file_exists(home / "key")) LUDO_TRY(made);
  }
  return read_card(home);
}

Result<Profile> unlock_profile(const std::filesystem::path& folder, const std::string& passphrase) {
  const Result<ProfileDetails> details = read_details(folder);
  LUDO_TRY(details);
  const Result<StoredKey> key = read_stored_key(folder);
  LUDO_TRY(key);
  const Result<Identity> identity = key->unlock(passphrase);
  LUDO_TRY(identity);
  return Profile{folder, details->name, *identity};
}

Result<Profile> open_profile(const std::filesystem::path& folder) {
  const Result<ProfileCard> card = open_card(folder);
  LUDO_TRY(card);
  if (!card->locked) return unlock_profile(card->folder, {});
  const Result<std::string> passphrase = ask_passphrase(i18n("Passphrase of %1:", card->details.name));
  Result<Profile> profile = passphrase ? unlock_profile(card->folder, *passphrase) : passphrase.error();
  if (!profile) return Error("cannot open the profile in %1: %2", card->folder.string(), profile.error().text());
  return profile;
}

ProfileList list_profiles() {
  ProfileList list;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(profiles_folder(), absent)) {
    if (!file_exists(entry.path() / "key")) continue;
    const Result<ProfileCard> card = read_card(entry.path());
    card ? list.cards.push_back(*card) : list.unreadable.push_back(card.error());
  }
  std::ranges::sort(list.cards, {},
                    [](const ProfileCard& card) { return std::pair(ascii_lower(card.details.name), card.folder); });
  return list;
}

Result<void> check_details(const ProfileDetails& details) {
  LUDO_TRY(check_name(details.name));
  const std::string colour = ascii_lower(details.colour);
  if (!colour.empty() &&
      (colour.size() != 7 || colour[0] != '#' || colour.find_first_not_of("0123456789abcdef", 1) != colour.npos)) {
    return Error("\"%1\" is not a colour: write it like #56b4f0", plain_line(details.colour, 20));
  }
  const std::string& email = details.email;
  if (!email.empty() &&
      (!is_plain_line(email, kEmailBytesMax) || split(email, "@").size() != 2 || email.find(' ') != email.npos)) {
    return Error("\"%1\" is not an email address", plain_line(email, 60));
  }
  return {};
}

Result<Profile> create_profile(const ProfileDetails& details, const std::string& passphrase,
                               const std::filesystem::path& folder) {
  LUDO_TRY(check_details(details));
  for (const ProfileCard& other : folder.empty() ? list_profiles().cards : std::vector<ProfileCard>()) {
    if (same_word(other.details.name, details.name)) {
      return Error("there is already a profile called %1: choose another name", other.details.name);
    }
  }
  const Identity identity = Identity::generate();
  const Result<StoredKey> key = StoredKey::store(identity, passphrase);
  LUDO_TRY(key);
  const Result<std::filesystem::path> home = settle_profile(details, *key, folder);
  LUDO_TRY(home);
  return Profile{*home, details.name, identity};
}

Result<void> save_details(const std::filesystem::path& folder, const ProfileDetails& details) {
  LUDO_TRY(check_details(details));
  LUDO_TRY(read_details(folder));
  return replace_file(folder / kDetailsFile, profile_json({details}), kOwnerOnly);
}

Result<void> set_passphrase(const Profile& profile, const std::string& passphrase) {
  const Result<StoredKey> key = StoredKey::store(profile.identity, passphrase);
  LUDO_TRY(key);
  return replace_file(profile.folder / "key", key->text() + "\n", kOwnerOnly);
}

Result<void> export_profile(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const Result<ProfileCard> card = read_card(folder);
  LUDO_TRY(card);
  const Result<StoredKey> key = read_stored_key(folder);
  LUDO_TRY(key);
  return write_new_file(file, profile_json({card->details, key->text(), KnownPlayers(folder).all()}), kOwnerOnly);
}

Result<ProfileCard> import_profile(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const Result<ProfileDocument> document = read_profile_json(file);
  LUDO_TRY(document);
  const std::optional<StoredKey> key = StoredKey::parse(document->stored_key);
  if (!key) return Error("%1 holds no key that can be used: export the profile again", file.string());
  for (const ProfileCard& other : folder.empty() ? list_profiles().cards : std::vector<ProfileCard>()) {
    if (other.key == key->key()) return Error("this profile is already here, as %1", other.details.name);
  }
  const Result<std::filesystem::path> home = settle_profile(document->details, *key, folder);
  LUDO_TRY(home);
  KnownPlayers known(*home);
  for (const Machine& player : document->known) LUDO_TRY(known.trust(player));
  return read_card(*home);
}

}  // namespace ludo
