#pragma once

#include "bots/runner/bot_limits.h"
#include "bots/sandbox/scratch_copy.h"
#include "core/log/player_spec.h"
#include "core/rules/game.h"

namespace ludo {

/// A command's words, or a jar's path.
Result<std::vector<std::string>> program_words(const PlayerSpec& player);

/// The program's own folder and the other files and folders that its words name, as absolute paths: what the sandbox
/// shows it, and what its fingerprint covers.
std::vector<std::filesystem::path> own_files(const PlayerSpec& player, const BotLimits& limits);

/// Whether the log of a program that has failed blames a file that the referee should have given it: one of its own
/// that it may not read, or one that its command names and that is not there.
bool lacked_a_file(const PlayerSpec& player, const BotLimits& limits, std::string_view last_log_line);

/// How to start a `cmd:` or `jar:` player. An error is the user's or the machine's, and never counts as a fault.
Result<Launch> plan_launch(const Game& game, const PlayerSpec& player, const BotLimits& limits);

/// Call it just before the start. Null if the program runs where it is, or if bubblewrap makes its copy.
Result<std::unique_ptr<ScratchCopy>> move_to_scratch(Launch& launch, const PlayerSpec& player, const BotLimits& limits);

}  // namespace ludo
