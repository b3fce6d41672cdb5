#pragma once

// The keys that assignments and tournaments have in common.

#include "bots/runner/bot_limits.h"
#include "formats/common/toml_file.h"
#include "formats/maps/setup_request.h"

namespace ludo {

const Game& read_game(const TomlValue& table);

/// `game`, `map` and `options`, with a seed of 0.
ResolvedSetup read_setup(const TomlValue& table, int seats, const std::filesystem::path& folder);

/// The key `seeds`: a list, or a count of seeds to draw. It has neither if the key is absent.
struct SeedsKey {
  std::vector<std::uint64_t> list;
  std::size_t count = 0;
};

SeedsKey read_seeds(const TomlValue& seeds);

/// A `[limits]` table, over the limits given.
BotLimits read_limits(const TomlValue& table, BotLimits limits);

/// A name that fits in a replay.
std::string read_name(const TomlValue& name);

/// The key `program`, which says how to start each student's; empty if it is absent.
std::string read_program(const TomlValue& program, const Game& game);

/// Checks the words of a player, but not whether this machine can run it.
std::string read_player(const TomlValue& player, const Game& game);

}  // namespace ludo
