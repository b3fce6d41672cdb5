#pragma once

#include <cstdint>

namespace ludo {

/// No game lasts 100,000 steps. In the benchmark's registry, this version of any game's rules starts the match again
/// whenever it ends, so a log of any length has the game's real rules, events and board.
inline constexpr std::uint16_t kMarathonVersion = 9999;

}  // namespace ludo
