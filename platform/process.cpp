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

namespace ludo {
namespace {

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

int milliseconds_until(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  return static_cast<int>(std::max<std::int64_t>(left.count(), 0));
}

Error cannot_start_process() {
  return Error("the system cannot start another program: %1", std::generic_category().message(errno));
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

  std::vector<std::string> words = launch.words;
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  SupervisorOrders orders{pointers.data(),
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
  process->supervisor_ = start_supervisor(orders);
  if (process->supervisor_ < 0) return cannot_start_process();

  process->input_ = never_blocking(std::move(input.writer));
  process->input_reader_ = std::move(input.reader);
  process->output_ = never_blocking(std::move(output.reader));
  process->log_ = never_blocking(std::move(log.reader));
  process->log_thread_ = std::thread(&Process::drain_log, process.get());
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

Process::Reply Process::ask(std::string_view text, Deadline deadline, std::size_t line_bytes_max, int cancel) {
  for (bool last_look = false;;) {
    const bool answered = has_line();
    if (line_length_ > line_bytes_max) return {Reply::Status::too_long};
    if (answered && (text.empty() || output_closed_ || ending_)) {
      Reply reply{Reply::Status::line, std::string(trim(std::string_view(received_).substr(0, line_length_)))};
      received_.erase(0, std::exchange(line_length_, 0));
      return reply;
    }
    if (output_closed_) return {Reply::Status::closed};
    if (last_look) return {text.empty() ? Reply::Status::late : Reply::Status::unread};

    const int time_left = milliseconds_until(deadline);
    last_look = time_left == 0;
    std::array<pollfd, 4> watched{{{cancel, POLLIN, 0},
                                   {text.empty() ? -1 : input_.number(), POLLOUT, 0},
                                   {answered ? -1 : output_.number(), POLLIN, 0},
                                   {ending_ ? -1 : line_.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), time_left);
    if (watched[0].revents != 0) return {Reply::Status::cancelled};
    if (watched[1].revents != 0) {
      text.remove_prefix(std::max<ssize_t>(0, write(input_.number(), text.data(), text.size())));
    }
    if (watched[2].revents != 0) read_output();
    if (watched[3].revents != 0) ending(deadline);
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

std::optional<SupervisorReport> Process::ending(Deadline deadline, int cancel) {
  while (!ending_) {
    std::array<pollfd, 2> watched{{{line_.number(), POLLIN, 0}, {cancel, POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), milliseconds_until(deadline)) < 0) continue;
    if (watched[0].revents == 0) break;
    // A supervisor that was killed reports nothing, and takes its program with it.
    SupervisorReport report{SupervisorReport::Kind::signalled, SIGKILL};
    recv(line_.number(), &report, sizeof report, 0);
    ending_ = report;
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
