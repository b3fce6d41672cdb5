// All that follows fork() here runs in a copy of a program with threads, so it makes system calls and never allocates.

#include "platform/linux/supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>

#include "platform/linux/other_user.h"
#include "platform/linux/process_watch.h"

namespace ludo {
namespace {

constexpr int kSupervisorLine = 5;
constexpr int kMemoryCheckMsMin = 20;
constexpr int kMemoryCheckMsMax = 160;

void send_report(int line, ExitStatus::Kind kind, int number) {
  const ExitStatus report{kind, number};
  send(line, &report, sizeof report, MSG_NOSIGNAL);
}

[[noreturn]] void give_up(int line) {
  send_report(line, ExitStatus::Kind::not_started, errno);
  _exit(127);
}

/// Leaves open only the program's descriptors and the line. They go out of the way first, since one may already have
/// another's number.
void arrange_descriptors(const SupervisorOrders& orders) {
  std::array<int, kSupervisorLine + 1> sources{};
  std::ranges::copy(orders.descriptors, sources.begin());
  sources[kSupervisorLine] = orders.line;
  for (int& source : sources) {
    if (source < 0) continue;
    source = fcntl(source, F_DUPFD, kSupervisorLine + 1);
    if (source < 0) give_up(orders.line);
  }
  for (int target = 0; target <= kSupervisorLine; ++target) {
    if (dup2(sources[target], target) < 0) close(target);
  }
  closefrom(kSupervisorLine + 1);
  fcntl(kSupervisorLine, F_SETFD, FD_CLOEXEC);
}

void set_limits() {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, FD_SETSIZE);  // The referee raised its own.
  setrlimit(RLIMIT_NOFILE, &files);
  // If the machine runs out of memory, it ends a program before the referee.
  std::ignore = write(Descriptor(open("/proc/self/oom_score_adj", O_WRONLY)).number(), "1000", 4);
}

[[noreturn]] void become_program(const SupervisorOrders& orders) {
  setpgid(0, 0);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limits();
  if (orders.user != 0 && !become_user(orders.user)) give_up(kSupervisorLine);
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A change of user would clear it.
  if (*orders.folder == '\0' || chdir(orders.folder) == 0) execvpe(orders.words[0], orders.words, orders.environment);
  give_up(kSupervisorLine);
}

void wait_for_program_or_referee(pid_t program, int child_signals, std::uint64_t memory_bytes) {
  std::uint64_t used = 0;
  for (int pause_ms = kMemoryCheckMsMin;;) {
    std::array<pollfd, 2> watched{{{kSupervisorLine, POLLIN, 0}, {child_signals, POLLIN, 0}}};
    poll(watched.data(), watched.size(), pause_ms);
    signalfd_siginfo ignored{};
    if (watched[0].revents != 0) return;
    std::ignore = read(child_signals, &ignored, sizeof ignored);
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != program) continue;
      if (WIFEXITED(status)) return send_report(kSupervisorLine, ExitStatus::Kind::exited, WEXITSTATUS(status));
      return send_report(kSupervisorLine, ExitStatus::Kind::signalled, WTERMSIG(status));
    }
    const std::uint64_t earlier = std::exchange(used, memory_of_descendants(memory_bytes));
    if (used > memory_bytes) return send_report(kSupervisorLine, ExitStatus::Kind::over_memory_limit, 0);
    // Measuring costs time, so a program that is not growing is looked at less often.
    pause_ms = used > earlier + memory_bytes / 256 ? kMemoryCheckMsMin : std::min(2 * pause_ms, kMemoryCheckMsMax);
  }
}

/// A child's number cannot pass to another process before it is waited for, so these signals never go astray.
bool kill_children() {
  const int list = open("/proc/thread-self/children", O_RDONLY);
  if (list < 0) return false;
  std::array<char, 4096> text{};
  const char* const end = text.data() + std::max<ssize_t>(0, read(list, text.data(), text.size()));
  close(list);
  for (const char* next = text.data(); next < end;) {
    pid_t child = 0;
    next = std::from_chars(next, end, child).ptr + 1;
    if (next > end || child <= 1) break;  // Each number is followed by a space, unless it was cut.
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
  }
  return true;
}

/// The children of those that are killed become the supervisor's own, and are killed in the next round.
void end_all_descendants() {
  while (kill_children()) {
    pid_t ended = 0;
    do {
      ended = waitpid(-1, nullptr, WNOHANG);
    } while (ended > 0);
    if (ended < 0) return;
    poll(nullptr, 0, 1);
  }
}

[[noreturn]] void become_supervisor(const SupervisorOrders& orders) {
  setsid();  // What is sent to the referee's process group must not reach the supervisor.
  prctl(PR_SET_NAME, "bot-supervisor");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  arrange_descriptors(orders);
  const pid_t program = _Fork();
  if (program < 0) give_up(kSupervisorLine);
  if (program == 0) become_program(orders);
  for (int number = 0; number < kSupervisorLine; ++number) close(number);

  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  wait_for_program_or_referee(program, signalfd(-1, &child_signal, SFD_NONBLOCK), orders.memory_bytes);
  end_all_descendants();
  _exit(0);
}

}  // namespace

int start_supervisor(const SupervisorOrders& orders) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);  // The supervisor never runs the referee's handlers.
  const pid_t supervisor = fork();
  if (supervisor == 0) become_supervisor(orders);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return supervisor;
}

}  // namespace ludo
