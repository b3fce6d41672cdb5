#pragma once

#include <vector>

#include "net/transport/udp_socket.h"
#include "platform/network_interfaces.h"

namespace ludo {

/// What a table says about itself on the LAN.
struct Announcement {
  std::uint16_t protocol = 0;
  Hash table;  // Tells one table from another; once it has started, the match's id.
  std::uint16_t port = 0;
  std::string game;
  std::string host_name;
  std::string map_name;
  std::uint8_t seats = 0;
  std::uint8_t seats_taken = 0;
  bool started = false;
  bool has_password = false;

  bool operator==(const Announcement&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(protocol), CEREAL_NVP(table), CEREAL_NVP(port), CEREAL_NVP(game), CEREAL_NVP(host_name),
       CEREAL_NVP(map_name), CEREAL_NVP(seats), CEREAL_NVP(seats_taken), CEREAL_NVP(started), CEREAL_NVP(has_password));
  }
};

struct FoundGame {
  Address address;
  Announcement announcement;

  bool operator==(const FoundGame&) const = default;
};

/// Every interface that is up, or only the one that `bind` is on.
std::vector<NetworkInterface> local_networks(std::optional<std::uint32_t> bind);

/// Looks for tables on every interface that is up, or only on the network of `bind`. It never blocks.
class GameFinder {
 public:
  explicit GameFinder(std::optional<std::uint32_t> bind);

  /// Call a few times a second: asks again when it is time, and returns each table heard lately, once.
  std::vector<FoundGame> poll();
  /// Every address from which that table has been announced lately.
  std::vector<Address> addresses_of(Hash table) const;

 private:
  struct Sighting {
    FoundGame game;
    std::int64_t heard_ms = 0;
  };

  std::optional<std::uint32_t> bind_;
  UdpSocket socket_;
  std::vector<Sighting> sightings_;  // Oldest first.
  std::optional<std::int64_t> asked_ms_;
};

/// Answers finders on behalf of a table.
class Announcer {
 public:
  explicit Announcer(std::optional<std::uint32_t> bind);

  /// Becomes readable when someone asks; -1 if the discovery port could not be opened.
  int descriptor() const { return listener_ ? listener_->descriptor() : -1; }
  /// Reads the questions that have come, and answers them if there is something to announce.
  void answer(const std::optional<Announcement>& announcement) const;

 private:
  std::optional<UdpSocket> listener_;
  UdpSocket speaker_;
};

Bytes encode_announcement(const Announcement& announcement);
std::optional<Announcement> decode_announcement(ByteView datagram);

}  // namespace ludo
