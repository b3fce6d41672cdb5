#pragma once

// Between the referee and each program stands a supervisor: a small process that adopts whatever the program leaves
// behind, and ends it all when the program exits or its line to the referee closes. The system closes that line
// however the referee ends, so not even `kill -9` leaves a process running. The supervisor also watches the
// program's memory, and sends an ExitStatus on the line, of which only the first counts.

#include <array>

#include "platform/process.h"

namespace ludo {

struct SupervisorOrders {
  char* const* words = nullptr;
  char* const* environment = nullptr;
  const char* folder = nullptr;  // Empty for the current one.
  std::uint64_t memory_bytes = 0;
  std::array<int, 5> descriptors{};  // What the program gets as its descriptors 0 to 4; -1 for none.
  int line = -1;
  int user = 0;  // Ours, unless it names another.
};

/// The supervisor's process id, or -1 with errno set.
int start_supervisor(const SupervisorOrders& orders);

}  // namespace ludo
