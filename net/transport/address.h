#pragma once

#include <optional>

#include "core/base/result.h"

namespace ludo {

inline constexpr std::uint16_t kDefaultPort = 47614;

/// IPv4, in this machine's byte order: ENet has no IPv6.
struct Address {
  static constexpr std::uint32_t kLoopback = 0x7f000001;

  std::uint32_t host = 0;
  std::uint16_t port = 0;

  bool is_loopback() const { return host >> 24 == 127; }
  auto operator<=>(const Address&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(host), CEREAL_NVP(port));
  }
};

/// "192.168.1.20:47614", or without the port if that is 0.
std::string to_string(const Address& address);

/// HOST or HOST:PORT. A host name is looked up, which may take seconds.
Result<Address> resolve_address(const std::string& text, std::uint16_t default_port = kDefaultPort);

/// The text of `--bind`: one of this machine's addresses, or nothing for all of them.
Result<std::optional<std::uint32_t>> resolve_bind(const std::string& text);

}  // namespace ludo
