#pragma once

#include "bots/runner/bot_limits.h"
#include "tools/cli/command.h"

namespace ludo {

/// A flag for each of the limits, for a command whose seats may be programs. Pass `limits` to check_player() and
/// make_player().
void declare_limit_flags(Command& command, BotLimits& limits);
/// Only those that say how to start a JVM.
void declare_java_flags(Command& command, BotLimits& limits);

/// What to declare the flags on, where they only amend other limits.
BotLimits unstated_limits();
/// An assignment's limits, but for those that such flags have stated.
BotLimits with_limit_flags(BotLimits limits, const BotLimits& flags);

}  // namespace ludo
