#pragma once

#include <nlohmann/json.hpp>

#include "core/base/result.h"

namespace ludo {

inline constexpr int kJsonDepthMax = 32;

/// Whether other text may follow the value, as in a log.
enum class Trailing : std::uint8_t { refused, ignored };

/// Parses other people's JSON, whose nesting it bounds. An error gives the line and column.
Result<nlohmann::json> parse_shallow_json(std::string_view text, Trailing trailing = Trailing::refused);

}  // namespace ludo
