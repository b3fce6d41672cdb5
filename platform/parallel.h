#pragma once

#include <cstddef>
#include <functional>

namespace ludo {

/// The cores that this process may use, which on a cluster are fewer than the machine has.
int usable_cores();

/// Calls `work` once for each index below `count`, on that many threads. An exception is thrown again here.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t index)>& work);

}  // namespace ludo
