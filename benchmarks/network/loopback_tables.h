#pragma once

#include <atomic>

#include "benchmarks/network/progress.h"
#include "net/node/node.h"

namespace ludo {

/// Real tables in one process, each with its own thread, key, socket, replay and journal.
class LoopbackTables {
 public:
  /// Opens the host's table.
  explicit LoopbackTables(HostPlan plan);
  ~LoopbackTables();

  /// With no seats, as a spectator. Seats are given out in the order of joining.
  void join(std::vector<SeatRequest> seats);
  Node& operator[](std::size_t machine) { return *tables_.at(machine); }
  /// Returns when the last table had that step final.
  Clock::time_point await_step(std::int64_t step) { return steps_.await(tables_.size(), step); }

 private:
  void open(decltype(NodeConfig::plan) plan);

  std::filesystem::path folder_;
  std::atomic<std::uint16_t> host_port_ = 0;
  Progress admitted_;
  Progress steps_;
  std::vector<std::unique_ptr<Node>> tables_;
};

}  // namespace ludo
