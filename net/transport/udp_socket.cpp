#include "net/transport/udp_socket.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace ludo {
namespace {

sockaddr_in socket_address(Address address) {
  return {.sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {htonl(address.host)}};
}

std::uint32_t host_of(const sockaddr* address) {
  sockaddr_in internet{};
  std::memcpy(&internet, address, sizeof internet);
  return ntohl(internet.sin_addr.s_addr);
}

}  // namespace

std::vector<Network> local_networks(std::optional<std::uint32_t> bind) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::vector<Network> networks;
  for (const ifaddrs* item = first; item != nullptr; item = item->ifa_next) {
    if (item->ifa_addr == nullptr || item->ifa_addr->sa_family != AF_INET || (item->ifa_flags & IFF_UP) == 0) continue;
    const Network network{host_of(item->ifa_addr), host_of(item->ifa_netmask)};
    // All of 127/8 is this machine's, though the interface lists one address.
    if (!bind || *bind == network.own || (Address{*bind}.is_loopback() && Address{network.own}.is_loopback())) {
      networks.push_back(network);
    }
  }
  freeifaddrs(first);
  return networks;
}

std::unique_ptr<UdpSocket> UdpSocket::open(Address address) {
  auto opened = std::make_unique<UdpSocket>(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const int on = 1;
  setsockopt(opened->descriptor_, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
  if (address.port != 0) setsockopt(opened->descriptor_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  const sockaddr_in own = socket_address(address);
  if (bind(opened->descriptor_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0) return nullptr;
  return opened;
}

UdpSocket::~UdpSocket() {
  if (descriptor_ >= 0) close(descriptor_);
}

void UdpSocket::send(Address to, ByteView bytes) const {
  const sockaddr_in target = socket_address(to);
  sendto(descriptor_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&target), sizeof target);
}

std::optional<UdpSocket::Datagram> UdpSocket::receive() const {
  std::array<char, 1500> buffer{};
  sockaddr_in from{};
  socklen_t from_size = sizeof from;
  const ssize_t size =
      recvfrom(descriptor_, buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&from), &from_size);
  if (size < 0) return std::nullopt;
  return Datagram{{ntohl(from.sin_addr.s_addr), ntohs(from.sin_port)}, Bytes(buffer.data(), size)};
}

}  // namespace ludo
