#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <thread>

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "platform/wakeup.h"

namespace ludo {

/// A longer line of a process's log is passed on in pieces.
inline constexpr std::size_t kLogLineBytesMax = 2000;

// Windows puts names of its own in their place.
inline constexpr const char* kHostCode = "/proc/self/fd/4";
inline constexpr const char* kHostAnswers = "/proc/self/fd/3";

struct Launch {
  std::vector<std::string> words;
  std::vector<std::string> environment;  // All of it, as NAME=VALUE.
  std::filesystem::path folder;
  int memory_mb = 0;  // For all its processes together.
  /// A host's own code. The words kHostCode and kHostAnswers then name the files that it reads this from and answers
  /// to, and its stdout is part of its log.
  ByteView host_code;
  /// On Linux, root may name another user for it. It then has no network and can gain no rights.
  int user = 0;
};

/// Lends our terminal to a program, Ctrl+C included, and waits for its end. Nothing limits it.
Result<void> run_in_terminal(Launch launch);

struct ExitStatus {
  enum class Kind : std::uint8_t {
    exited,
    signalled,
    over_memory_limit,
    not_started,  // The system could not run it.
    killed        // The system, or someone on this machine, ended it.
  };

  Kind kind = Kind::killed;
  int number = 0;  // An exit code, a signal, or why it was not started.
};

class Child;

/// A running program that answers in lines. It ends, with all that it started, when this object does. Time
/// during which we or the whole machine were suspended does not count in any wait.
class Process {
 public:
  /// Gets each line of stderr, on any thread but never on two at once.
  using LogSink = std::function<void(std::string_view line)>;

  struct Reply {
    enum class Status : std::uint8_t { line, closed, late, unread, too_long, cancelled };

    Status status = Status::line;
    std::string line;
    std::chrono::nanoseconds taken{};
  };

  /// A program that does not exist is not an error here: ending() tells.
  static Result<std::unique_ptr<Process>> start(const Launch& launch, LogSink sink);
  ~Process();

  /// Sends `text` and waits for a line that is not blank, or until `cancel` rings.
  Reply ask(std::string_view text, std::chrono::nanoseconds time, std::size_t line_bytes_max, const Wakeup& cancel);
  void close_input();
  /// Whether it keeps a processor busy, rather than waiting for something. Finding out takes a moment.
  bool is_computing();
  /// Nothing if it still runs after that time.
  std::optional<ExitStatus> ending(std::chrono::nanoseconds time, const Wakeup& cancel);
  /// Passes on all that it has written to stderr so far.
  void flush_log();

 private:
  Process(std::unique_ptr<Child> child, LogSink sink);

  bool has_line();
  bool read_log();
  void drain_log();

  std::unique_ptr<Child> child_;
  LogSink sink_;
  std::string received_;
  std::size_t line_length_ = 0;  // That much of received_ is known to hold no line end.
  bool output_closed_ = false;
  std::optional<ExitStatus> ending_;
  std::mutex log_mutex_;
  std::string log_line_;
  std::thread log_thread_;
};

}  // namespace ludo
