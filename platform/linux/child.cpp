#include "platform/child.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "platform/linux/process_watch.h"
#include "platform/linux/supervisor.h"

namespace ludo {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe open_pipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0);
  Pipe pipe{Descriptor(ends[0]), Descriptor(ends[1])};
  require(fchmod(ends[0], 0666) == 0);  // In the sandbox, it may be another user who opens /dev/stdin or /dev/stderr.
  return pipe;
}

Descriptor never_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

bool read_pipe(const Descriptor& pipe, std::string& text) {
  std::array<char, kPipeBytes> buffer;
  const ssize_t size = read(pipe.number(), buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), size);
  return size != 0;
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

class SupervisedChild final : public Child {
 public:
  explicit SupervisedChild(Launch launch) : earlier_kills_(out_of_memory_kills()) {
    Pipe input = open_pipe();
    Pipe output = open_pipe();
    Pipe log = open_pipe();
    std::array<int, 2> line{};
    require(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, line.data()) == 0);
    line_ = Descriptor(line[0]);
    const Descriptor supervisor_line(line[1]);

    const std::vector<char*> words = c_strings(launch.words);
    const std::vector<char*> variables = c_strings(launch.environment);
    SupervisorOrders orders{words.data(),
                            variables.data(),
                            launch.folder.c_str(),
                            static_cast<std::uint64_t>(launch.memory_mb) << 20,
                            {input.reader.number(), output.writer.number(), log.writer.number(), -1, -1},
                            supervisor_line.number(),
                            launch.user};
    Descriptor host;
    if (!launch.host_code.empty()) {
      host = Descriptor(memfd_create("host", MFD_CLOEXEC));
      require(::write(host.number(), launch.host_code.data(), launch.host_code.size()) >= 0);
      orders.descriptors = {input.reader.number(), log.writer.number(), log.writer.number(), output.writer.number(),
                            host.number()};
    }
    supervisor_ = start_supervisor(orders);
    require(supervisor_ >= 0);

    input_ = never_blocking(std::move(input.writer));
    input_reader_ = std::move(input.reader);
    output_ = never_blocking(std::move(output.reader));
    log_ = never_blocking(std::move(log.reader));
  }

  ~SupervisedChild() override { stop(); }

  Events wait(Events wanted, const Wakeup& cancel, int timeout_ms) override {
    std::array<pollfd, 4> watched{{{wanted.writable ? input_.number() : -1, POLLOUT, 0},
                                   {wanted.readable ? output_.number() : -1, POLLIN, 0},
                                   {wanted.ended ? line_.number() : -1, POLLIN, 0},
                                   {cancel.descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), timeout_ms);
    return {watched[0].revents != 0, watched[1].revents != 0, watched[2].revents != 0, watched[3].revents != 0};
  }

  std::size_t write(std::string_view text) override {
    return std::max<ssize_t>(0, ::write(input_.number(), text.data(), text.size()));
  }
  void close_input() override { input_.close(); }
  bool read_output(std::string& text) override { return read_pipe(output_, text); }
  bool read_log(std::string& text) override { return read_pipe(log_, text); }

  bool wait_for_log() override {
    std::array<pollfd, 2> watched{{{log_.number(), POLLIN, 0}, {line_.number(), 0, 0}}};
    poll(watched.data(), watched.size(), -1);
    return watched[1].revents == 0;
  }

  // A thread's state tells even on a machine that is too busy to give it any time.
  bool is_computing() override {
    constexpr int kLooks = 5;
    int busy = 0;
    for (int look = 0; look < kLooks; ++look) {
      busy += has_running_descendant(supervisor_) ? 1 : 0;
      poll(nullptr, 0, 5);
    }
    return 2 * busy > kLooks;
  }

  ExitStatus exit_status() override {
    ExitStatus status;  // A supervisor that was killed reports nothing, and takes its program with it.
    recv(line_.number(), &status, sizeof status, 0);
    // A shell or a sandbox passes on its child's signal as an exit code.
    const int by_kill = status.kind == ExitStatus::Kind::exited ? 128 + SIGKILL : SIGKILL;
    return status.number == by_kill && out_of_memory_kills() > earlier_kills_ ? ExitStatus() : status;
  }

  void stop() override {
    shutdown(line_.number(), SHUT_RDWR);
    while (supervisor_ >= 0 && waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
    }
    supervisor_ = -1;
  }

 private:
  std::uint64_t earlier_kills_;
  int supervisor_ = -1;
  Descriptor line_;
  Descriptor input_;
  Descriptor input_reader_;  // Held, so that writing to a dead program never raises SIGPIPE.
  Descriptor output_;
  Descriptor log_;
};

}  // namespace

std::unique_ptr<Child> start_child(const Launch& launch) {
  return std::make_unique<SupervisedChild>(launch);
}

Result<void> run_in_terminal(Launch launch) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  pid_t program = 0;
  const int failure = posix_spawnp(&program, launch.words.front().c_str(), &actions, nullptr,
                                   c_strings(launch.words).data(), c_strings(launch.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) return Error("cannot run %1: %2", launch.words.front(), std::generic_category().message(failure));
  const auto handler = std::signal(SIGINT, SIG_IGN);
  while (waitpid(program, nullptr, 0) < 0 && errno == EINTR) {
  }
  std::signal(SIGINT, handler);
  return {};
}

}  // namespace ludo
