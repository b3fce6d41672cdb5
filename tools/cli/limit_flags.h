#pragma once

#include "bots/runner/bot_limits.h"
#include "tools/cli/command.h"

namespace ludo {

/// A flag for each of the limits, for a command whose seats may be programs. Pass `limits` to check_player() and
/// make_player().
void declare_limit_flags(Command& command, BotLimits& limits);
/// Only those that say how to start a JVM.
void declare_java_flags(Command& command, BotLimits& limits);

/// An assignment's limits, but for those that a flag has moved from their default.
BotLimits with_limit_flags(BotLimits limits, const BotLimits& flags);

}  // namespace ludo
