#include "platform/network_interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <bit>
#include <cerrno>

namespace ludo {

std::vector<NetworkInterface> network_interfaces() {
  const auto host_of = [](const sockaddr& address) {
    return ntohl(std::bit_cast<sockaddr_in>(address).sin_addr.s_addr);
  };
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<NetworkInterface> found;
  for (const ifaddrs* item = first; item != nullptr; item = item->ifa_next) {
    if (item->ifa_addr == nullptr || item->ifa_addr->sa_family != AF_INET || (item->ifa_flags & IFF_UP) == 0) continue;
    NetworkInterface& network =
        found.emplace_back(NetworkInterface{host_of(*item->ifa_addr), host_of(*item->ifa_netmask)});
    network.listening = network.broadcast();
  }
  freeifaddrs(first);
  return found;
}

std::error_code socket_error() {
  return {errno, std::generic_category()};
}

}  // namespace ludo
