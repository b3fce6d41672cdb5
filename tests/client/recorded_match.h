#pragma once

#include "core/log/ledger.h"
#include "core/log/player.h"
#include "replays/keys.h"
#include "tests/support/support.h"

namespace ludo {

/// Plays a match in which the bot `bots[i % bots.size()]` gives the orders of seat i, whoever holds it, and seals it in
/// `file` on a machine called Zoë. It is dated by its seed, in days.
Ledger record_match(const std::filesystem::path& file, const SetupRequest& request,
                    const std::vector<Entrant>& entrants, const Identity& identity,
                    const std::vector<std::string>& bots = {"best"});

}  // namespace ludo
