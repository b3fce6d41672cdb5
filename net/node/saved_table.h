#pragma once

// A machine keeps the table of each unfinished match beside its journal, as it stood when that match started. In a
// series it keeps it until the next match starts.

#include "net/lobby/table.h"
#include "profiles/profile.h"

namespace ludo {

std::filesystem::path journal_path(const Profile& profile, Hash match, const PublicKey& key);
std::filesystem::path table_path(const Profile& profile, Hash match, const PublicKey& key);

/// Takes the place of the one that was kept for the table's last match.
Result<void> save_table(const Profile& profile, const Header& header, const PublicKey& key, const Table& table);
/// Nothing if there is none, or it is damaged.
std::optional<Table> load_table(const Profile& profile, const Header& header, const PublicKey& key);

/// For a finished match: its table, if the profile played in it and has not started the next match of its series.
std::optional<Table> waiting_series(const Profile& profile, const Header& header);

}  // namespace ludo
