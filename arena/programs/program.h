#pragma once

#include "arena/bot_limits.h"
#include "arena/programs/process.h"
#include "core/game.h"

namespace ludo {

inline constexpr std::string_view kCommandPrefix = "cmd:";
inline constexpr std::string_view kJarPrefix = "jar:";

inline bool is_program(std::string_view player) {
  return player.starts_with(kCommandPrefix) || player.starts_with(kJarPrefix);
}

/// A command's words, or a jar's path.
Result<std::vector<std::string>> program_words(const std::string& player);

/// The program's own folder and the other files and folders that its words name, as absolute paths: what the sandbox
/// shows it, and what its fingerprint covers.
std::vector<std::filesystem::path> own_files(const std::string& player, const BotLimits& limits);

/// How to start a `cmd:` or `jar:` player. An error is the user's or the machine's, never the program's.
Result<Launch> plan_launch(const Game& game, const std::string& player, const BotLimits& limits);

}  // namespace ludo
