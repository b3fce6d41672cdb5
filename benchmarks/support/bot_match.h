#pragma once

#include "core/log/entry.h"
#include "formats/maps/setup_request.h"

namespace ludo {

/// The game with its usual seats, options and map, as a match that never ends.
MatchSetup marathon_setup(const Game& game);

/// What that built-in bot gives for every seat that is to play.
std::vector<SeatOrder> bot_orders(const AnyMatch& match, std::string_view bot);

/// Plays that many steps of a marathon with bot:best. It thinks through the first lap only: the others repeat it.
std::vector<Step> marathon_steps(const MatchSetup& setup, std::size_t count);

}  // namespace ludo
