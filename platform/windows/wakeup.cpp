#include "platform/wakeup.h"

#include "platform/windows/win32.h"

namespace ludo {

Wakeup::Wakeup() : descriptor_(make_event()) {}

void Wakeup::ring() const {
  SetEvent(handle_of(descriptor_));
}

bool Wakeup::wait(int socket, int watched, int timeout_ms) const {
  for (const int source : {socket, watched}) {
    if (source >= 0) WSAEventSelect(source, handle_of(descriptor_), FD_READ);  // It rings at once if data waits.
  }
  WaitForSingleObject(handle_of(descriptor_), timeout_ms < 0 ? INFINITE : timeout_ms);
  ResetEvent(handle_of(descriptor_));
  WSAPOLLFD source{static_cast<SOCKET>(watched), POLLRDNORM};
  return watched >= 0 && WSAPoll(&source, 1, 0) > 0;
}

}  // namespace ludo
