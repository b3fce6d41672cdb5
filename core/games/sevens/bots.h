#pragma once

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

/// Any playable card. It passes only when it must.
Order play_random(const View& view, Dice& dice);
/// Opens the rows in which it waits for others, and keeps the rest shut, with its spare passes if need be.
Order play_best(const View& view, Dice& dice);

}  // namespace ludo::sevens
