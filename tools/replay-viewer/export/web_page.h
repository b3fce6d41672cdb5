#pragma once

#include "tools/replay-viewer/model/opened_replay.h"

namespace ludo {

inline constexpr std::size_t kPageBytesMax = 10'000'000;

/// One HTML file that plays the match as the viewpoint saw it, from `step`, and holds nothing that the viewpoint may
/// not see. A longer match than fits in `bytes_max` is thinned.
///
/// It goes through every theme and language, and leaves the application in the last. A program that has windows calls
/// start_page_export() instead.
Result<Bytes> web_page(const OpenedReplay& replay, std::uint32_t step, Viewpoint viewpoint,
                       std::size_t bytes_max = kPageBytesMax);

}  // namespace ludo
