#pragma once

#include <memory>
#include <vector>

#include "core/base/bytes.h"
#include "net/transport/address.h"

namespace ludo {

/// An IPv4 network that this machine is on.
struct Network {
  std::uint32_t own = 0;
  std::uint32_t mask = 0;

  std::uint32_t broadcast() const { return own | ~mask; }
};

/// Those of every interface that is up, or only the one that `bind` is on.
std::vector<Network> local_networks(std::optional<std::uint32_t> bind);

/// A socket that never blocks, and may broadcast.
class UdpSocket {
 public:
  struct Datagram {
    Address from;
    Bytes bytes;
  };

  /// Null if it cannot be had. Several programs can share a port other than 0.
  static std::unique_ptr<UdpSocket> open(Address address);
  explicit UdpSocket(int descriptor) : descriptor_(descriptor) {}
  UdpSocket(const UdpSocket&) = delete;
  ~UdpSocket();

  int descriptor() const { return descriptor_; }
  void send(Address to, ByteView bytes) const;
  std::optional<Datagram> receive() const;

 private:
  int descriptor_;
};

}  // namespace ludo
