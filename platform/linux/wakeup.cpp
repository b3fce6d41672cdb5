#include "platform/wakeup.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>

namespace ludo {

Wakeup::Wakeup() : descriptor_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

void Wakeup::ring() const {
  eventfd_write(descriptor_.number(), 1);
}

bool Wakeup::wait(int socket, int watched, int timeout_ms) const {
  std::array<pollfd, 3> sources{{{descriptor_.number(), POLLIN}, {socket, POLLIN}, {watched, POLLIN}}};
  poll(sources.data(), sources.size(), timeout_ms);
  eventfd_t rings = 0;
  if (sources[0].revents != 0) eventfd_read(descriptor_.number(), &rings);
  return sources[2].revents != 0;
}

}  // namespace ludo
