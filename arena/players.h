#pragma once

#include "arena/bot_limits.h"
#include "core/log/player.h"

namespace ludo {

/// Whether `player` is one that make_player() knows, such as "bot:best" or "cmd:python3 bot.py". It starts nothing.
Result<void> check_player(const Game& game, const std::string& player, const BotLimits& limits = {});

/// `replay` is the match's file, beside which a program's log is kept; it is empty if there is none. A program starts
/// with its first decide(), where a failure to start is its fault, and ends with the Player.
Result<std::unique_ptr<Player>> make_player(const Game& game, const std::string& player, Seat seat,
                                            const std::filesystem::path& replay, const BotLimits& limits = {});

/// A short name for a seat that was given none.
std::string default_name(const std::string& player);

}  // namespace ludo
