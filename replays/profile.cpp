#include "replays/profile.h"

#include <cstdlib>

#include "replays/files/files.h"

namespace ludo {
namespace {

std::string environment(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

Result<Identity> load_or_make_key(const std::filesystem::path& file) {
  if (!file_exists(file)) {
    // Two programs may both get here; the key of the first one stays.
    const Result<void> made =
        publish_new_file(file, to_hex(Identity::generate().seed()) + "\n", OutputFile::Access::owner_only);
    if (!file_exists(file)) LUDO_TRY(made);
  }
  const Result<Bytes> text = read_file(file, 4096);
  LUDO_TRY(text);
  const std::optional<KeySeed> seed = parse_key(trim(*text));
  if (!seed)
    return refuse("%1 does not hold a key: restore it from a backup, or remove it to get a new one", file.string());
  return Identity(*seed);
}

}  // namespace

std::filesystem::path data_folder() {
  const std::filesystem::path chosen = environment("XDG_DATA_HOME");
  return (chosen.empty() ? std::filesystem::path(environment("HOME")) / ".local" / "share" : chosen) / "ludostep";
}

Result<Profile> open_profile(const std::filesystem::path& folder) {
  const std::filesystem::path home = folder.empty() ? data_folder() / "profiles" / "default" : folder;
  const Result<Identity> identity = load_or_make_key(home / "key");
  LUDO_TRY(identity);
  const std::string user = environment("USER");
  return Profile{home, check_name(user) ? user : "Player", *identity};
}

}  // namespace ludo
