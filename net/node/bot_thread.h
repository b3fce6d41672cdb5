#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "bots/runner/player.h"

namespace ludo {

/// Runs a player on a thread of its own, one question at a time.
class BotThread {
 public:
  struct Answer {
    std::uint32_t step = 0;
    Decision decision;
  };

  /// `answered` is called on that thread.
  BotThread(std::unique_ptr<Player> player, Seat seat, std::function<void()> answered);
  /// Waits for finish(), but cancels a question.
  ~BotThread();

  bool is_busy() const { return busy_; }
  void ask(const AnyMatch& match);
  std::optional<Answer> take_answer();
  void finish(const AnyMatch& match);

 private:
  void work();

  std::unique_ptr<Player> player_;
  Seat seat_;
  std::function<void()> answered_;
  bool busy_ = false;  // From ask() to take_answer(), and only for their thread.

  std::mutex mutex_;
  std::condition_variable changed_;
  std::unique_ptr<AnyMatch> question_;
  std::unique_ptr<AnyMatch> ending_;
  std::optional<Answer> answer_;
  bool finishing_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace ludo
