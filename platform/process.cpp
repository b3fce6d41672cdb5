#include "platform/process.h"

#include <algorithm>

#include "core/base/strings.h"
#include "platform/child.h"

namespace ludo {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

/// Waits for a moment at most, and adds the time to charge for it. A wait that ends far too late held a suspension.
Child::Events wait_briefly(Child& child, Child::Events wanted, const Wakeup& cancel, nanoseconds time,
                           nanoseconds& taken) {
  const auto moment = std::chrono::ceil<milliseconds>(std::clamp<nanoseconds>(time - taken, {}, milliseconds(20)));
  const auto start = std::chrono::steady_clock::now();
  const Child::Events happened = child.wait(wanted, cancel, static_cast<int>(moment.count()));
  const nanoseconds waited = std::chrono::steady_clock::now() - start;
  if (waited <= moment + milliseconds(100)) taken += std::min<nanoseconds>(waited, moment);
  return happened;
}

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const Launch& launch, LogSink sink) {
  try {
    return std::unique_ptr<Process>(new Process(start_child(launch), std::move(sink)));
  } catch (const std::system_error& failure) {
    return Error("the system cannot start another program: %1", failure.code().message());
  }
}

Process::Process(std::unique_ptr<Child> child, LogSink sink)
    : child_(std::move(child)), sink_(std::move(sink)), log_thread_(&Process::drain_log, this) {}

Process::~Process() {
  child_->stop();
  log_thread_.join();
  flush_log();
}

void Process::close_input() {
  child_->close_input();
}

bool Process::is_computing() {
  return child_->is_computing();
}

Process::Reply Process::ask(std::string_view text, nanoseconds time, std::size_t line_bytes_max, const Wakeup& cancel) {
  nanoseconds taken{};
  for (bool last_look = false;;) {
    const bool answered = has_line();
    if (ending_ && ending_->kind == ExitStatus::Kind::over_memory_limit) return {Reply::Status::closed, {}, taken};
    if (line_length_ > line_bytes_max) return {Reply::Status::too_long, {}, taken};
    if (answered && (text.empty() || output_closed_ || ending_)) {
      Reply reply{Reply::Status::line, std::string(trim(std::string_view(received_).substr(0, line_length_))), taken};
      received_.erase(0, std::exchange(line_length_, 0));
      return reply;
    }
    if (output_closed_) return {Reply::Status::closed, {}, taken};
    if (last_look) return {text.empty() ? Reply::Status::late : Reply::Status::unread, {}, taken};

    last_look = taken >= time;
    const Child::Events ready = wait_briefly(
        *child_, {.writable = !text.empty(), .readable = !answered, .ended = !ending_}, cancel, time, taken);
    if (ready.cancelled) return {Reply::Status::cancelled, {}, taken};
    const auto busy_since = std::chrono::steady_clock::now();
    if (ready.writable) text.remove_prefix(child_->write(text));
    if (ready.readable) output_closed_ = !child_->read_output(received_);
    if (ready.ended) ending_ = child_->exit_status();
    // A flood of blank lines never lets us wait, and must use up the time all the same.
    taken += std::min<nanoseconds>(std::chrono::steady_clock::now() - busy_since, milliseconds(1));
  }
}

bool Process::has_line() {
  if (line_length_ == 0) received_.erase(0, received_.find_first_not_of(" \t\r\n"));
  line_length_ = std::min(received_.find('\n', line_length_), received_.size());
  return line_length_ < received_.size() || (output_closed_ && !received_.empty());
}

std::optional<ExitStatus> Process::ending(nanoseconds time, const Wakeup& cancel) {
  for (nanoseconds taken{}; !ending_ && taken <= time; ++taken) {
    const Child::Events ready = wait_briefly(*child_, {.ended = true}, cancel, time, taken);
    if (ready.ended) ending_ = child_->exit_status();
    if (ready.cancelled) break;
  }
  return ending_;
}

/// False at the end of the log.
bool Process::read_log() {
  std::string text;
  const bool open = child_->read_log(text);
  for (const char letter : text) {
    const bool starts_character = (letter & 0xC0) != 0x80;
    if (letter == '\n' || log_line_.size() >= kLogLineBytesMax - (starts_character ? 4 : 0)) {
      sink_(log_line_);
      log_line_.clear();
    }
    if (letter != '\n' && letter != '\r') log_line_ += letter;
  }
  return open;
}

void Process::flush_log() {
  const std::scoped_lock lock(log_mutex_);
  read_log();
  if (!log_line_.empty()) sink_(std::exchange(log_line_, {}));
}

/// Also between turns, so that a talkative program never waits on a full pipe.
void Process::drain_log() {
  while (child_->wait_for_log()) {
    const std::scoped_lock lock(log_mutex_);
    if (!read_log()) return;
  }
}

}  // namespace ludo
