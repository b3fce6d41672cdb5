#pragma once

#include "bots/runner/bot_limits.h"
#include "tools/cli/command.h"

namespace ludo {

/// A flag for each of the limits, for a command whose seats may be programs. Pass `limits` to check_player() and
/// make_player().
void declare_limit_flags(Command& command, BotLimits& limits);

}  // namespace ludo
