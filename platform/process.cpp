#include "platform/process.h"

#include <algorithm>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/strings.h"
#include "platform/memory_use.h"
#include "platform/supervisor.h"
#include "platform/system.h"

namespace ludo {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

constexpr std::size_t kPipeBytes = std::size_t{64} * 1024;

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

bool open_pipe(Pipe& pipe) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
  pipe = {Descriptor(ends[0]), Descriptor(ends[1])};
  return fchmod(ends[0], 0666) == 0;  // In the sandbox, it may be another user who opens /dev/stdin or /dev/stderr.
}

Descriptor never_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Waits for a moment at most, and returns the time to charge for it. A wait that ends far too late held a suspension.
nanoseconds poll_briefly(std::span<pollfd> watched, nanoseconds time_left) {
  const auto moment = std::chrono::ceil<milliseconds>(std::clamp<nanoseconds>(time_left, {}, milliseconds(20)));
  const auto start = std::chrono::steady_clock::now();
  poll(watched.data(), watched.size(), static_cast<int>(moment.count()));
  const nanoseconds taken = std::chrono::steady_clock::now() - start;
  return taken > moment + milliseconds(100) ? nanoseconds() : std::min<nanoseconds>(taken, moment);
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

Error cannot_start_process() {
  return Error("the system cannot start another program: %1", system_reason());
}

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const Launch& launch, LogSink sink) {
  Pipe input;
  Pipe output;
  Pipe log;
  std::array<int, 2> line{};
  if (!open_pipe(input) || !open_pipe(output) || !open_pipe(log) ||
      socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, line.data()) != 0) {
    return cannot_start_process();
  }
  std::unique_ptr<Process> process(new Process(std::move(sink)));
  process->line_ = Descriptor(line[0]);
  const Descriptor supervisor_line(line[1]);

  Launch own = launch;
  const std::vector<char*> words = c_strings(own.words);
  const std::vector<char*> variables = c_strings(own.environment);
  SupervisorOrders orders{words.data(),
                          variables.data(),
                          launch.folder.c_str(),
                          static_cast<std::uint64_t>(launch.memory_mb) << 20,
                          {input.reader.number(), output.writer.number(), log.writer.number(), -1, -1},
                          supervisor_line.number()};
  Descriptor host;
  if (!launch.host_code.empty()) {
    host = Descriptor(memfd_create("host", MFD_CLOEXEC));
    if (write(host.number(), launch.host_code.data(), launch.host_code.size()) < 0) return cannot_start_process();
    orders.descriptors = {input.reader.number(), log.writer.number(), log.writer.number(), output.writer.number(),
                          host.number()};
  }
  process->earlier_kills_ = out_of_memory_kills();
  process->supervisor_ = start_supervisor(orders);
  if (process->supervisor_ < 0) return cannot_start_process();

  process->input_ = never_blocking(std::move(input.writer));
  process->input_reader_ = std::move(input.reader);
  process->output_ = never_blocking(std::move(output.reader));
  process->log_ = never_blocking(std::move(log.reader));
  try {
    process->log_thread_ = std::thread(&Process::drain_log, process.get());
  } catch (const std::system_error& failure) {
    errno = failure.code().value();
    return cannot_start_process();
  }
  return process;
}

Process::~Process() {
  if (supervisor_ < 0) return;
  shutdown(line_.number(), SHUT_RDWR);
  if (log_thread_.joinable()) log_thread_.join();
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
  }
  flush_log();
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
    std::array<pollfd, 4> watched{{{cancel.descriptor_.number(), POLLIN, 0},
                                   {text.empty() ? -1 : input_.number(), POLLOUT, 0},
                                   {answered ? -1 : output_.number(), POLLIN, 0},
                                   {ending_ ? -1 : line_.number(), POLLIN, 0}}};
    taken += poll_briefly(watched, time - taken);
    if (watched[0].revents != 0) return {Reply::Status::cancelled, {}, taken};
    const auto busy_since = std::chrono::steady_clock::now();
    if (watched[1].revents != 0) {
      text.remove_prefix(std::max<ssize_t>(0, write(input_.number(), text.data(), text.size())));
    }
    if (watched[2].revents != 0) read_output();
    if (watched[3].revents != 0) ending({}, cancel);
    // A flood of blank lines never lets us wait, and must use up the time all the same.
    taken += std::min<nanoseconds>(std::chrono::steady_clock::now() - busy_since, milliseconds(1));
  }
}

bool Process::has_line() {
  if (line_length_ == 0) received_.erase(0, received_.find_first_not_of(" \t\r\n"));
  line_length_ = std::min(received_.find('\n', line_length_), received_.size());
  return line_length_ < received_.size() || (output_closed_ && !received_.empty());
}

void Process::read_output() {
  std::array<char, kPipeBytes> buffer;
  const ssize_t size = read(output_.number(), buffer.data(), buffer.size());
  output_closed_ = size == 0;
  if (size > 0) received_.append(buffer.data(), size);
}

std::optional<ExitStatus> Process::ending(nanoseconds time, const Wakeup& cancel) {
  while (!ending_ && time >= nanoseconds()) {
    std::array<pollfd, 2> watched{{{line_.number(), POLLIN, 0}, {cancel.descriptor_.number(), POLLIN, 0}}};
    time -= poll_briefly(watched, time) + nanoseconds(1);
    if (watched[0].revents != 0) {
      // A supervisor that was killed reports nothing, and takes its program with it.
      recv(line_.number(), &ending_.emplace(), sizeof(ExitStatus), 0);
      // A shell or a sandbox passes on its child's signal as an exit code.
      const int by_kill = ending_->kind == ExitStatus::Kind::exited ? 128 + SIGKILL : SIGKILL;
      if (ending_->number == by_kill && out_of_memory_kills() > earlier_kills_) ending_ = ExitStatus();
    }
    if (watched[1].revents != 0) break;
  }
  return ending_;
}

/// False at the end of the log.
bool Process::read_log() {
  std::array<char, kPipeBytes> buffer;
  const ssize_t size = read(log_.number(), buffer.data(), buffer.size());
  for (const char letter : std::string_view(buffer.data(), std::max<ssize_t>(size, 0))) {
    const bool starts_character = (letter & 0xC0) != 0x80;
    if (letter == '\n' || log_line_.size() >= kLogLineBytesMax - (starts_character ? 4 : 0)) {
      sink_(log_line_);
      log_line_.clear();
    }
    if (letter != '\n' && letter != '\r') log_line_ += letter;
  }
  return size != 0;
}

void Process::flush_log() {
  const std::scoped_lock lock(log_mutex_);
  read_log();
  if (!log_line_.empty()) sink_(std::exchange(log_line_, {}));
}

/// Also between turns, so that a talkative program never waits on a full pipe.
void Process::drain_log() {
  while (true) {
    std::array<pollfd, 2> watched{{{log_.number(), POLLIN, 0}, {line_.number(), 0, 0}}};
    poll(watched.data(), watched.size(), -1);
    const std::scoped_lock lock(log_mutex_);
    if (!read_log() || watched[1].revents != 0) return;
  }
}

}  // namespace ludo
