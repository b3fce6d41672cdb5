#include "platform/interrupt.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>

namespace ludo {
namespace {

std::atomic<bool> catching = false;
std::atomic<bool> interrupted = false;
std::atomic<bool> has_doomed_folder = false;
std::array<char, PATH_MAX> doomed_folder{};

void on_interrupt(int signal) {
  if (catching.exchange(false)) return interrupted.store(true);
  std::signal(signal, SIG_DFL);
  // Becoming a shell stops all our threads first, so none of them sees the files vanish and blames a program for it.
  const char* const name = signal == SIGINT ? "INT" : signal == SIGTERM ? "TERM" : "HUP";
  if (has_doomed_folder) {
    execl("/bin/sh", "sh", "-c", R"(PATH=/bin:/usr/bin; chmod -Rf u+rwX "$0"; rm -rf "$0"; kill -s "$1" $$)",
          doomed_folder.data(), name, nullptr);
  }
  raise(signal);
}

void handle_interrupts(bool even_if_ignored) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN && (signal == SIGHUP || !even_if_ignored)) continue;
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_NODEFER | SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

void catch_interrupt() {
  catching = true;
  handle_interrupts(true);
}

bool take_interrupt() {
  return interrupted.exchange(false);
}

void remove_on_interrupt(const std::filesystem::path& folder) {
  has_doomed_folder = false;
  doomed_folder[folder.native().copy(doomed_folder.data(), doomed_folder.size() - 1)] = '\0';
  has_doomed_folder = !folder.empty();
  handle_interrupts(false);
}

}  // namespace ludo
