#pragma once

// The names of the replays of a series.

#include "net/lobby/table.h"
#include "profiles/profile.h"

namespace ludo {

/// Where `--record` puts a match of a series: `duel-2.replay` for `duel.replay`, and `GAME-2.replay` in a path without
/// an extension, which is taken for a folder. A lone match has the path itself.
std::filesystem::path series_replay(const std::filesystem::path& record, const std::string& game, int number,
                                    int length);
/// Refuses if any of those that are still to play would replace a file.
Result<void> check_series_replays(const std::filesystem::path& record, const std::string& game, const Series& series);

/// What `--record` was, if the resumed replay is named like that match of a series.
std::filesystem::path record_behind(const Profile& profile, std::filesystem::path replay, const Series& series);

}  // namespace ludo
