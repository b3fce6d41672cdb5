#pragma once

#include <cstdint>
#include <system_error>
#include <vector>

namespace ludo {

/// An IPv4 address of this machine and its network's mask, in the host's byte order.
struct NetworkInterface {
  std::uint32_t own = 0;
  std::uint32_t mask = 0;
  std::uint32_t listening = 0;  // A socket that is bound to this hears the broadcasts of that network alone.

  std::uint32_t broadcast() const { return own | ~mask; }
};

/// Those that are up, loopback included.
std::vector<NetworkInterface> network_interfaces();

/// Why this thread's last call on a socket failed.
std::error_code socket_error();

}  // namespace ludo
