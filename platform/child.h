#pragma once

#include "platform/process.h"

namespace ludo {

inline constexpr std::size_t kPipeBytes = std::size_t{64} * 1024;

/// What each system provides for Process: a program with its pipes, whose memory is watched, and whose processes all
/// end when it does or when we do. Only the two waits, is_computing() and stop() ever block.
class Child {
 public:
  struct Events {
    bool writable = false;
    bool readable = false;
    bool ended = false;
    bool cancelled = false;
  };

  Child() = default;
  Child(const Child&) = delete;
  virtual ~Child() = default;

  /// Until one of the wanted events has happened, or `cancel` has rung.
  virtual Events wait(Events wanted, const Wakeup& cancel, int timeout_ms) = 0;
  /// The number of bytes that were taken.
  virtual std::size_t write(std::string_view text) = 0;
  virtual void close_input() = 0;
  /// Each appends what has come, and is false at the end.
  virtual bool read_output(std::string& text) = 0;
  virtual bool read_log(std::string& text) = 0;
  /// On a thread of its own. False after stop().
  virtual bool wait_for_log() = 0;
  virtual bool is_computing() = 0;
  /// Call it once, after the event `ended`.
  virtual ExitStatus exit_status() = 0;
  /// Ends all its processes, and returns when they are gone.
  virtual void stop() = 0;
};

/// Throws std::system_error if the system lacks the means.
std::unique_ptr<Child> start_child(const Launch& launch);

}  // namespace ludo
