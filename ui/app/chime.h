#pragma once

#include <cstdint>
#include <vector>

namespace ludo {

inline constexpr int kChimeRate = 44'100;

/// Two soft rising notes, in mono.
std::vector<std::int16_t> chime_samples();

/// Returns at once.
void play_chime();

}  // namespace ludo
