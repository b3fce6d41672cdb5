#pragma once

// Between the referee and each program stands a supervisor: a small process that adopts whatever the program leaves
// behind, and ends it all when the program exits or its line to the referee closes. The system closes that line
// however the referee ends, so not even `kill -9` leaves a process running.

#include <sys/types.h>

#include <array>
#include <cstdint>

namespace ludo {

/// What a supervisor sends on its line. Only the first one counts.
struct SupervisorReport {
  enum class Kind : std::int32_t { not_started, exited, signalled };

  Kind kind = Kind::not_started;
  std::int32_t number = 0;  // An errno, an exit code or a signal.
};

struct SupervisorOrders {
  char* const* words = nullptr;
  const char* folder = nullptr;  // Empty for the current one.
  std::uint64_t memory_bytes = 0;
  std::array<int, 5> descriptors{};  // What the program gets as its descriptors 0 to 4; -1 for none.
  int line = -1;
};

/// The supervisor's process id, or -1 with errno set.
pid_t start_supervisor(const SupervisorOrders& orders);

}  // namespace ludo
