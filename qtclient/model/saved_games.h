#pragma once

#include <QFileInfo>

#include "net/lobby/table.h"
#include "profiles/profile.h"

namespace ludo {

/// An unfinished replay, or a finished one whose series waits for its next match.
struct SavedGame {
  std::filesystem::path file;
  Header header;
  Hash match;
  std::uint32_t steps = 0;
  bool took_part = false;        // Otherwise the profile only watched it, or was given the file.
  std::optional<Series> series;  // If the match is finished.
};

/// Every replay in a folder or below it; none if it cannot be read.
QFileInfoList replays_under(const std::filesystem::path& folder);
/// The profile's key, and those that further copies of the program derive from it.
std::vector<PublicKey> keys_of(const Profile& profile);

/// The profile's latest unfinished matches, at most `count`, the last played first. Of a finished match it reads only
/// the two ends, but it plays through the others: call it off the window's thread.
std::vector<SavedGame> find_saved_games(const Profile& profile, std::size_t count);

/// Moves the replay and the files beside it to the trash, or removes them where there is none. It refuses a game that
/// is being played. Of a series that waits, the replay stays.
Result<void> delete_saved_game(const Profile& profile, const SavedGame& game);

}  // namespace ludo
