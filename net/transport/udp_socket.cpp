#include "net/transport/udp_socket.h"

#include <enet/enet.h>

namespace ludo {
namespace {

/// The order of its fields differs between systems.
ENetBuffer buffer_of(Bytes& bytes) {
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return buffer;
}

}  // namespace

UdpSocket::UdpSocket(Address address) : socket_(static_cast<int>(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM))) {
  enet_socket_set_option(descriptor(), ENET_SOCKOPT_NONBLOCK, 1);
  enet_socket_set_option(descriptor(), ENET_SOCKOPT_BROADCAST, 1);
  enet_socket_set_option(descriptor(), ENET_SOCKOPT_REUSEADDR, address.port != 0 ? 1 : 0);
  const ENetAddress own{ENET_HOST_TO_NET_32(address.host), address.port};
  if (enet_socket_bind(descriptor(), &own) != 0) enet_socket_destroy(std::exchange(socket_, -1));
}

UdpSocket::~UdpSocket() {
  enet_socket_destroy(socket_);
}

void UdpSocket::send(Address to, Bytes bytes) const {
  const ENetAddress target{ENET_HOST_TO_NET_32(to.host), to.port};
  const ENetBuffer buffer = buffer_of(bytes);
  enet_socket_send(descriptor(), &target, &buffer, 1);
}

std::optional<UdpSocket::Datagram> UdpSocket::receive() const {
  Bytes bytes(1500, '\0');
  ENetBuffer buffer = buffer_of(bytes);
  ENetAddress from{};
  const int size = enet_socket_receive(descriptor(), &from, &buffer, 1);
  if (size <= 0) return std::nullopt;
  bytes.resize(size);
  return Datagram{{ENET_NET_TO_HOST_32(from.host), from.port}, std::move(bytes)};
}

}  // namespace ludo
