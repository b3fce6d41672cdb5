#pragma once

#include "bots/runner/bot_limits.h"
#include "bots/runner/player.h"

namespace ludo {

/// Whether `player` is one that make_player() knows, such as "bot:best" or "cmd:python3 bot.py". A program's file and
/// interpreter must be there. It starts nothing.
Result<void> check_player(const Game& game, const PlayerSpec& player, const BotLimits& limits = {});

/// `replay` is the match's file, beside which a program's log is kept; it is empty if there is none. A program starts
/// with its first decide(), and ends with the Player.
Result<std::unique_ptr<Player>> make_player(const Game& game, const PlayerSpec& player, Seat seat,
                                            const std::filesystem::path& replay, const BotLimits& limits = {});

using Players = std::vector<std::unique_ptr<Player>>;

/// The players of a new match, whose logs start afresh. `limits` has one item for each seat, or one for all.
Result<Players> make_players(const Game& game, std::span<const SeatRequest> seats, const std::filesystem::path& replay,
                             std::span<const BotLimits> limits);

/// What other machines are told of a player. Of a program, that is `cmd:` or `jar:` and the file name of its first
/// word.
PlayerSpec public_player(const PlayerSpec& player);

/// A short name for a seat that was given none. Other machines see it, so of a command's arguments only the script
/// counts.
std::string default_name(const PlayerSpec& player);

}  // namespace ludo
