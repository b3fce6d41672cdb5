#pragma once

#include <filesystem>

#include "core/log/player.h"

namespace ludo {

/// Whether `player` is one that make_player() knows, such as "bot:best". It starts nothing.
Result<void> check_player(const Game& game, const std::string& player);

/// `replay` is the match's file, beside which a program's log is kept; it is empty if there is none.
Result<std::unique_ptr<Player>> make_player(const Game& game, const std::string& player, Seat seat,
                                            const std::filesystem::path& replay);

/// A short name for a seat that was given none.
std::string default_name(const std::string& player);

}  // namespace ludo
