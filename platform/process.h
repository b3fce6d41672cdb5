#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <thread>

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "platform/descriptor.h"
#include "platform/supervisor.h"

namespace ludo {

/// A longer line of a process's log is passed on in pieces.
inline constexpr std::size_t kLogLineBytesMax = 2000;

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(std::chrono::milliseconds time) {
  return std::chrono::steady_clock::now() + time;
}

struct Launch {
  std::vector<std::string> words;
  std::filesystem::path folder;
  int memory_mb = 0;
  /// A host's own code, which it reads from descriptor 4. It then answers on descriptor 3, and its stdout is part of
  /// its log.
  ByteView host_code;
};

/// A running program that answers in lines. It ends, with all that it started, when this object does.
class Process {
 public:
  /// Gets each line of stderr, on any thread but never on two at once.
  using LogSink = std::function<void(std::string_view line)>;

  struct Reply {
    enum class Status : std::uint8_t { line, closed, late, unread, too_long, cancelled };

    Status status = Status::line;
    std::string line;
  };

  /// A program that does not exist is not an error here: ending() tells.
  static Result<std::unique_ptr<Process>> start(const Launch& launch, LogSink sink);
  ~Process();

  /// Sends `text` and waits for a line that is not blank, or until `cancel` can be read.
  Reply ask(std::string_view text, Deadline deadline, std::size_t line_bytes_max, int cancel);
  void close_input() { input_ = Descriptor(); }
  /// Nothing if it still runs at the deadline.
  std::optional<SupervisorReport> ending(Deadline deadline, int cancel = -1);
  /// Passes on all that it has written to stderr so far.
  void flush_log();

 private:
  explicit Process(LogSink sink) : sink_(std::move(sink)) {}

  bool has_line();
  void read_output();
  bool read_log();
  void drain_log();

  LogSink sink_;
  pid_t supervisor_ = -1;
  Descriptor line_;
  Descriptor input_;
  Descriptor input_reader_;  // Held, so that writing to a dead program never raises SIGPIPE.
  Descriptor output_;
  Descriptor log_;
  std::string received_;
  std::size_t line_length_ = 0;  // That much of received_ is known to hold no line end.
  bool output_closed_ = false;
  std::optional<SupervisorReport> ending_;
  std::mutex log_mutex_;
  std::string log_line_;
  std::thread log_thread_;
};

}  // namespace ludo
