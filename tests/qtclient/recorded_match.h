#pragma once

#include "core/log/match_state.h"
#include "core/log/seat_request.h"
#include "replays/format/keys.h"
#include "tests/support/support.h"

namespace ludo {

/// Plays a match in which the bot `bots[i % bots.size()]` gives the orders of seat i, whoever holds it, and seals it in
/// `file` on a machine called Zoë. It is dated by its seed, in days. In place of a bot, "resigns" and "crashes" do so
/// at once.
MatchState record_match(const std::filesystem::path& file, const SetupRequest& request,
                        const std::vector<SeatRequest>& seats_wanted, const Identity& identity,
                        const std::vector<std::string>& bots = {"best"});

}  // namespace ludo
