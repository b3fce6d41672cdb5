#include "platform/network_interfaces.h"

#include "platform/windows/win32.h"
// It needs the header above.
#include <iphlpapi.h>

#include <bit>

namespace ludo {

std::vector<NetworkInterface> network_interfaces() {
  constexpr ULONG kFlags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> adapters(512);  // Their names and addresses go in the same memory.
  auto size = static_cast<ULONG>(adapters.size() * sizeof(IP_ADAPTER_ADDRESSES));
  if (GetAdaptersAddresses(AF_INET, kFlags, nullptr, adapters.data(), &size) != ERROR_SUCCESS) return {};
  std::vector<NetworkInterface> found;
  for (const IP_ADAPTER_ADDRESSES* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    for (const auto* item = adapter->FirstUnicastAddress; item != nullptr; item = item->Next) {
      const std::uint32_t own = ntohl(std::bit_cast<sockaddr_in>(*item->Address.lpSockaddr).sin_addr.s_addr);
      const auto mask = static_cast<std::uint32_t>(~(std::uint64_t{UINT32_MAX} >> item->OnLinkPrefixLength));
      found.push_back({.own = own, .mask = mask, .listening = own});
    }
  }
  return found;
}

std::error_code socket_error() {
  const int number = WSAGetLastError();
  if (number == WSAEADDRINUSE) return std::make_error_code(std::errc::address_in_use);
  if (number == WSAEADDRNOTAVAIL) return std::make_error_code(std::errc::address_not_available);
  return {number, std::system_category()};
}

}  // namespace ludo
