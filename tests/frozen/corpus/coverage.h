#pragma once

// What the corpus must hold, as names such as "presence kind 2" or "GAME rules 1: option rounds=999".

#include <set>

#include "replays/format/verify.h"

namespace ludo::frozen {

using Features = std::set<std::string>;

/// Each value of a flag or a choice and the ends of a range, without the default. None for a text.
std::vector<std::string> values_to_freeze(const OptionSpec& option);

/// From the registry of games and the kinds of entries.
Features features_needed();
/// Those of a sound replay.
Features features_of(const Replay& replay);

}  // namespace ludo::frozen
