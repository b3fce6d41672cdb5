#pragma once

#include <chrono>
#include <cstdint>

namespace ludo {

/// A steady clock, for everything around the session. The session itself is only ever told the time.
inline std::int64_t steady_ms() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

}  // namespace ludo
