#pragma once

#include <chrono>
#include <thread>

namespace ludo {

/// While it lives, every datagram that ENet sends in this process leaves that much later. It takes the place of the C
/// library's sendmsg(), so that it needs neither root nor the kernel's netem.
class DelayLine {
 public:
  explicit DelayLine(std::chrono::milliseconds delay);
  ~DelayLine();

 private:
  std::jthread thread_;
};

}  // namespace ludo
