#pragma once

#include <nlohmann/json.hpp>

#include "core/log/match_state.h"

namespace ludo {

using Json = nlohmann::ordered_json;

Json to_json(const Field& field);

/// The line that `play`, `host`, `join` and `verify` print for a match.
Json match_json(const MatchState& state);
/// Turns that line into the one for another match of the same players, which spares a series building each anew.
void update_match_json(Json& line, const MatchState& state);

/// On one line. Bytes that are not UTF-8, as a file name may hold, become U+FFFD.
std::string json_line(const Json& json);

}  // namespace ludo
