#pragma once

#include "core/math/dice.h"
#include "core/rules/game.h"

namespace ludo {

/// A bot that serves every game. It is handed the match, but plays only what it imagines from the seat's view.
struct SharedBot {
  BotInfo info;
  Bytes (*choose)(const AnyMatch&, Seat, Dice&);
};

/// bot:easy and bot:search.
const std::vector<SharedBot>& shared_bots();

}  // namespace ludo
