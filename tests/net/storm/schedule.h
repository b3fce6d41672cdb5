#pragma once

#include <cstdint>
#include <string>

namespace ludo {

/// Plays one match, of a game and a size that the seed chooses, through a storm of faults that it also chooses; then
/// heals the network and lets the match end. Returns what went wrong, or nothing.
std::string run_schedule(std::uint64_t seed, bool face_down);

}  // namespace ludo
