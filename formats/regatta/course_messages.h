#pragma once

// The course's bot protocol. Some bots throw on a field that they do not know, so the fields, their order and the
// spelling of numbers are those of the course's referee.

#include <nlohmann/json_fwd.hpp>

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

inline constexpr std::size_t kReplyBytesMax = std::size_t{1024} * 1024;

/// Each is one line, made from the view of a seat that is playing.
std::string init_game_message(const View& view);
std::string next_round_message(const View& view);

/// An order that the rules accept, or why the course's referee would have said INVALID_JSON.
Result<Order> read_reply(std::string_view text);
Result<Order> read_actions(const nlohmann::json& reply);
/// The reply that reads as these actions.
std::string reply_message(std::span<const Action> actions);

/// As Java prints a double: 150.0, -6.2E-4.
std::string java_real(Fixed value);

}  // namespace ludo::regatta
