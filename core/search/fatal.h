#pragma once

#include "core/rules/any_match.h"

namespace ludo {

/// Whether the order surely puts the seat out of the game, though another order would not. It goes by what the seat
/// knows, and in doubt says no. It says no to resigning, and to an order that is not legal now.
bool is_fatal(const AnyMatch& match, Seat seat, ByteView order);

}  // namespace ludo
