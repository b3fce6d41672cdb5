#pragma once

#include <filesystem>

#include "bots/protocol/result_json.h"
#include "tools/cli/command.h"

namespace ludo {

/// A message for the person, on stderr.
void tell(const Text& message);

/// Tells the error and returns `code`.
Exit stop(const Error& error, Exit code = Exit::bad_usage);

void print_json(const Json& json);

/// A match's result, as JSON or as a small table.
void print_match(const MatchState& state, bool json);

/// Whether a match was face down, and what its checks found, in one line. Empty for a face-up match.
std::string fair_play_line(const MatchState& state);

/// A game to name in the examples of --help.
std::string example_game();

/// A file's name as it is safe to show on a terminal.
std::string shown(const std::filesystem::path& path);

}  // namespace ludo
