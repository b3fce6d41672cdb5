#pragma once

#include <cstdint>
#include <span>

namespace ludo {

/// Plays mono samples, and returns when they are over. On Linux they go to the desktop's PulseAudio or PipeWire server.
/// With nothing to play them on, there is no sound.
void play_samples(std::span<const std::int16_t> samples, unsigned samples_per_second);

}  // namespace ludo
