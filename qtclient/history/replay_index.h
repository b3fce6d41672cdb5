#pragma once

#include <array>
#include <filesystem>
#include <functional>

#include "qtclient/history/database.h"

namespace ludo {

/// Raised when the same replays would give other rows, so that an older index is made again.
inline constexpr int kHistorySchema = 2;

/// How the column `results.fortune` spells each Outcome.
inline constexpr std::array kStoredOutcomes{"won", "drawn", "lost"};

/// Makes the tables of a new index. False if a later program wrote it; an older or damaged one throws.
bool prepare_index(Database& database);

/// Adds the folder's new and changed replays and drops those that are gone. Returns how many it had no time for.
int update_index(Database& database, const std::filesystem::path& folder, const std::function<bool()>& out_of_time);

}  // namespace ludo
