#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <stdexcept>

namespace ludo {

using Clock = std::chrono::steady_clock;

/// How far each machine has come. The time is read on the machine's own thread, so waking the waiter is not counted.
class Progress {
 public:
  void reach(int machine, std::int64_t step) {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = steps_.try_emplace(machine, step);
    if (!is_new && known->second == step) return;
    known->second = step;
    changed_at_ = Clock::now();
    if (is_level()) level_.notify_one();
  }

  /// Returns when the last of that many machines reached the step.
  Clock::time_point await(std::size_t machines, std::int64_t step) {
    std::unique_lock lock(mutex_);
    machines_ = machines;
    wanted_ = step;
    if (!level_.wait_for(lock, std::chrono::seconds(60), [&] { return is_level(); })) {
      throw std::runtime_error("the machines did not all reach the step");
    }
    return changed_at_;
  }

 private:
  bool is_level() const {
    return steps_.size() == machines_ &&
           std::ranges::all_of(steps_, [&](const auto& machine) { return machine.second == wanted_; });
  }

  std::mutex mutex_;
  std::condition_variable level_;
  std::map<int, std::int64_t> steps_;
  std::size_t machines_ = 0;
  std::int64_t wanted_ = 0;
  Clock::time_point changed_at_;
};

}  // namespace ludo
