#pragma once

// What /proc tells of the processes that a program runs.

#include <cstdint>

namespace ludo {

/// The bytes that this process's descendants hold together: what they have written to, shared mappings, and their files
/// that live in memory. Address space that is only reserved, and the code of programs and libraries, do not count. Up
/// to `limit`, the answer may be too high. It never allocates, so a supervisor may call it.
std::uint64_t memory_of_descendants(std::uint64_t limit);

/// Whether a thread of theirs is running, or waits only for a processor.
bool has_running_descendant(int process);

/// How many processes the system has killed for want of memory since it started.
std::uint64_t out_of_memory_kills();

}  // namespace ludo
