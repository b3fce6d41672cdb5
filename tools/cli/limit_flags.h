#pragma once

#include "arena/bot_limits.h"
#include "tools/cli/command.h"

namespace ludo {

/// `--turn-ms`, `--match-ms`, `--memory-mb`, `--line-kb`, `--log-kb`, `--processes`, `--sandbox`, `--java-option` and
/// `--class-path`, for a command whose seats may be programs. Pass `limits` to check_player() and make_player().
void declare_limit_flags(Command& command, BotLimits& limits);

}  // namespace ludo
