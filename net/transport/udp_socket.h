#pragma once

#include "core/base/bytes.h"
#include "net/transport/address.h"

namespace ludo {

/// A socket that never blocks, and may broadcast. One that could not be opened sends and receives nothing.
class UdpSocket {
 public:
  struct Datagram {
    Address from;
    Bytes bytes;
  };

  /// Several programs can share a port other than 0.
  explicit UdpSocket(Address address);
  UdpSocket(const UdpSocket&) = delete;
  ~UdpSocket();

  /// Negative if it is not open.
  int descriptor() const { return socket_; }
  void send(Address to, Bytes bytes) const;
  std::optional<Datagram> receive() const;

 private:
  int socket_;
};

}  // namespace ludo
