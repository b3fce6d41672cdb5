#pragma once

#include <filesystem>

#include "replays/format/keys.h"

namespace ludo {

/// The people whom a profile has played with. The first key seen with a name is believed; a later one is not, until
/// the player says so.
class KnownPlayers {
 public:
  struct Recognition {
    enum class Kind : std::uint8_t {
      stranger,
      known,
      renamed,    // A known key, under a name that is not known.
      other_key,  // A known name, with a key that it never had.
    };
    Kind kind = Kind::stranger;
    std::string known_name;  // Of the key, if it has one.
  };

  explicit KnownPlayers(const std::filesystem::path& profile_folder);

  const std::vector<Machine>& all() const { return players_; }
  Recognition recognise(std::string_view name, const PublicKey& key) const;

  /// Remembers the other machines of a match, if they are strangers.
  Result<void> meet(const Header& header, const PublicKey& own_key);
  /// Gives the key this name, whatever was known. The name keeps its other keys.
  Result<void> trust(const Machine& player);

 private:
  std::filesystem::path folder_;
  std::vector<Machine> players_;
};

}  // namespace ludo
