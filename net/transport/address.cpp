#include "net/transport/address.h"

#include <enet/enet.h>
#include <fmt/format.h>

#include "core/base/strings.h"

namespace ludo {
namespace {

[[maybe_unused]] const int kEnetStarted = enet_initialize();  // Windows has no sockets before this.

}  // namespace

std::string to_string(const Address& address) {
  const std::uint32_t host = address.host;
  const std::string text = fmt::format("{}.{}.{}.{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255);
  return address.port == 0 ? text : fmt::format("{}:{}", text, address.port);
}

Result<Address> resolve_address(const std::string& text, std::uint16_t default_port) {
  const std::string_view whole = trim(text);
  const std::size_t colon = whole.find(':');
  if (colon != whole.rfind(':')) return Error("%1 looks like IPv6, and Ludostep takes only IPv4 addresses", text);
  const std::int64_t port =
      colon == std::string_view::npos ? default_port : parse_integer(whole.substr(colon + 1)).value_or(0);
  if (colon != std::string_view::npos && (port < 1 || port > UINT16_MAX))
    return Error("%1: the port must be from 1 to 65535", text);
  const std::string host(whole.substr(0, colon));
  ENetAddress found{};
  if (host.empty() || enet_address_set_host(&found, host.c_str()) != 0) {
    return Error("\"%1\" is not an address such as 192.168.1.20, or the name of a machine", host);
  }
  return Address{ENET_NET_TO_HOST_32(found.host), static_cast<std::uint16_t>(port)};
}

Result<std::optional<std::uint32_t>> resolve_bind(const std::string& text) {
  if (text.empty()) return std::optional<std::uint32_t>();
  const Result<Address> address = resolve_address(text, 0);
  LUDO_TRY(address);
  if (address->port != 0) return Error("--bind takes an address without a port");
  return address->host == 0 ? std::nullopt : std::optional(address->host);
}

}  // namespace ludo
