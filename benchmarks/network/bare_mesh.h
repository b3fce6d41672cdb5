#pragma once

#include <array>
#include <memory>

#include "benchmarks/network/progress.h"

namespace ludo {

/// The floor under a step: four threads pass an order, its proposal and the votes over ENet, at the session's sizes.
/// Nothing is encoded, encrypted, played, hashed or written.
class BareMesh {
 public:
  static constexpr int kMachines = 4;

  BareMesh();
  ~BareMesh();

  /// From the caller's thread, as a click would be. Machine 0 sequences.
  void give_order(int machine, std::uint32_t step);
  /// Returns when the last machine had seen a majority's votes for that step.
  Clock::time_point await_step(std::int64_t step) { return steps_.await(kMachines, step); }

 private:
  class Node;

  Progress steps_;
  std::array<std::unique_ptr<Node>, kMachines> nodes_;
};

}  // namespace ludo
