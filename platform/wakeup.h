#pragma once

namespace ludo {

/// Lets a thread sleep until a socket is readable, a time has passed, or another thread rings.
class Wakeup {
 public:
  Wakeup();
  Wakeup(const Wakeup&) = delete;
  ~Wakeup();

  void ring() const;
  /// Negative descriptors are passed over, and a negative time is for ever. Returns whether `watched` is readable.
  bool wait(int socket, int watched, int timeout_ms) const;

 private:
  int descriptor_;
};

}  // namespace ludo
