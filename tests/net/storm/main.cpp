// net_storm [COUNT [FIRST_SEED [face-down]]] plays seeded schedules of faults. It is a program of its own, without
// GoogleTest, so that all of it is optimised.

#include <fmt/format.h>

#include <cstdlib>

#include "tests/net/storm/schedule.h"

int main(int argc, char** argv) {
  const char* const effort = std::getenv("TEST_EFFORT_PERCENT");
  const std::uint64_t full_count = argc > 1 ? std::stoull(argv[1]) : 500;
  const std::uint64_t count =
      std::max<std::uint64_t>(1, full_count * (effort != nullptr ? std::stoull(effort) : 100) / 100);
  const std::uint64_t first = argc > 2 ? std::stoull(argv[2]) : 1;
  const bool face_down = argc > 3;
  std::uint64_t played = 0;
  int failed = 0;
  for (; played < count && failed < 10; ++played) {
    const std::string failure = ludo::run_schedule(first + played, face_down);
    if (failure.empty()) continue;
    ++failed;
    fmt::print("seed {0}: {1}\n  To repeat: net_storm 1 {0}{2}\n", first + played, failure,
               face_down ? " face-down" : "");
    std::fflush(stdout);
  }
  fmt::print("{} schedules from seed {}: {} failed\n", played, first, failed);
  return failed == 0 ? 0 : 1;
}
