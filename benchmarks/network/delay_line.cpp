#include "benchmarks/network/delay_line.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <deque>
#include <span>
#include <string>

#include "benchmarks/network/progress.h"

namespace ludo {
namespace {

struct HeldDatagram {
  Clock::time_point due;
  int socket;
  sockaddr_in to;
  std::string bytes;
};

std::atomic<std::chrono::milliseconds> held_for;
std::mutex held_mutex;
std::condition_variable_any held_changed;
std::deque<HeldDatagram> waiting;

void send_when_due(const std::stop_token& stop) {
  std::unique_lock lock(held_mutex);
  while (held_changed.wait(lock, stop, [] { return !waiting.empty(); }) && !stop.stop_requested()) {
    const HeldDatagram next = std::move(waiting.front());
    waiting.pop_front();
    lock.unlock();
    std::this_thread::sleep_until(next.due);
    sendto(next.socket, next.bytes.data(), next.bytes.size(), 0, reinterpret_cast<const sockaddr*>(&next.to),
           sizeof next.to);
    lock.lock();
  }
  waiting.clear();
}

ssize_t hold(int socket, const msghdr& message) {
  HeldDatagram datagram{Clock::now() + held_for.load(), socket, *static_cast<const sockaddr_in*>(message.msg_name)};
  for (const iovec& part : std::span(message.msg_iov, message.msg_iovlen)) {
    datagram.bytes.append(static_cast<const char*>(part.iov_base), part.iov_len);
  }
  const ssize_t size = std::ssize(datagram.bytes);
  const std::scoped_lock lock(held_mutex);
  waiting.push_back(std::move(datagram));
  held_changed.notify_one();
  return size;
}

}  // namespace

DelayLine::DelayLine(std::chrono::milliseconds delay) : thread_(send_when_due) {
  held_for = delay;
}

DelayLine::~DelayLine() {
  held_for = std::chrono::milliseconds();
}

}  // namespace ludo

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved ones.
extern "C" [[gnu::visibility("default")]] ssize_t sendmsg(int socket, const msghdr* message, int flags) {
  if (ludo::held_for.load().count() == 0) return syscall(SYS_sendmsg, socket, message, flags);
  return ludo::hold(socket, *message);
}
