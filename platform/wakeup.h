#pragma once

#include "platform/descriptor.h"

namespace ludo {

/// Lets a thread sleep until a socket is readable, a time has passed, or another thread rings.
class Wakeup {
 public:
  Wakeup();

  void ring() const;
  /// Negative descriptors are passed over, and a negative time is for ever. Returns whether `watched` is readable.
  bool wait(int socket, int watched, int timeout_ms) const;
  /// For waiting on it among other things. It stays rung until the next wait().
  int descriptor() const { return descriptor_.number(); }

 private:
  Descriptor descriptor_;
};

}  // namespace ludo
