#include "net/transport/discovery.h"

#include <algorithm>

#include "core/log/header.h"
#include "core/serialize/byte_archive.h"
#include "platform/clock.h"

namespace ludo {
namespace {

constexpr std::uint16_t kDiscoveryPort = 47615;
constexpr ByteView kAnswerMark = "ludostep!";
constexpr int kAskGapMs = 400;
constexpr int kForgetMs = 2000;
constexpr int kDatagramsPerCall = 256;
constexpr std::size_t kSightingsMax = 512;

/// As long as the longest answer, so that a forged question is of no use for flooding someone else.
Bytes question() {
  return Bytes("ludostep?").append(256, '\0');
}

}  // namespace

std::vector<NetworkInterface> local_networks(std::optional<std::uint32_t> bind) {
  std::vector<NetworkInterface> networks = network_interfaces();
  std::erase_if(networks, [&](const NetworkInterface& network) {
    // All of 127/8 is this machine's, though the interface lists one address.
    return bind && *bind != network.own && !(Address{*bind}.is_loopback() && Address{network.own}.is_loopback());
  });
  return networks;
}

Bytes encode_announcement(const Announcement& announcement) {
  return Bytes(kAnswerMark) + encode(announcement);
}

std::optional<Announcement> decode_announcement(ByteView datagram) {
  if (!datagram.starts_with(kAnswerMark)) return std::nullopt;
  Result<Announcement> found = decode<Announcement>(datagram.substr(kAnswerMark.size()));
  if (!found || !check_name(found->game) || !check_name(found->host_name) || found->port == 0 ||
      (!found->map_name.empty() && !check_name(found->map_name)) || found->seats > kSeatsMax ||
      found->seats_taken > found->seats) {
    return std::nullopt;
  }
  return std::move(*found);
}

GameFinder::GameFinder(std::optional<std::uint32_t> bind) : bind_(bind), socket_(Address{bind.value_or(0)}) {}

std::vector<FoundGame> GameFinder::poll() {
  const std::int64_t now = steady_ms();
  for (int i = 0; i < kDatagramsPerCall; ++i) {
    const std::optional<UdpSocket::Datagram> datagram = socket_.receive();
    if (!datagram) break;
    std::optional<Announcement> announcement = decode_announcement(datagram->bytes);
    if (!announcement) continue;
    const Address address{datagram->from.host, announcement->port};
    const Sighting sighting{{address, std::move(*announcement)}, now};
    // A table's id changes when it starts, on all of its addresses at once.
    const auto known = std::ranges::find(sightings_, address, [](const Sighting& old) { return old.game.address; });
    if (known != sightings_.end()) {
      const Hash old_table = known->game.announcement.table;
      *known = sighting;
      if (old_table != sighting.game.announcement.table) {
        std::erase_if(sightings_, [&](const Sighting& old) { return old.game.announcement.table == old_table; });
      }
    } else if (sightings_.size() < kSightingsMax) {
      sightings_.push_back(sighting);
    }
  }
  std::erase_if(sightings_, [&](const Sighting& old) { return now - old.heard_ms >= kForgetMs; });

  if (!asked_ms_ || now - *asked_ms_ >= kAskGapMs) {
    asked_ms_ = now;
    for (const NetworkInterface& network : local_networks(bind_))
      socket_.send({network.broadcast(), kDiscoveryPort}, question());
  }

  std::vector<FoundGame> games;
  for (const Sighting& sighting : sightings_) {
    const auto same = std::ranges::find(games, sighting.game.announcement.table,
                                        [](const FoundGame& game) { return game.announcement.table; });
    if (same == games.end()) {
      games.push_back(sighting.game);
    } else if (same->address.is_loopback() && !sighting.game.address.is_loopback()) {
      *same = sighting.game;  // From there, the match's other machines can be reached too.
    }
  }
  return games;
}

std::vector<Address> GameFinder::addresses_of(Hash table) const {
  std::vector<Address> addresses;
  for (const Sighting& sighting : sightings_) {
    if (sighting.game.announcement.table == table) addresses.push_back(sighting.game.address);
  }
  return addresses;
}

Announcer::Announcer(std::optional<std::uint32_t> bind) : speaker_(Address{bind.value_or(0)}) {
  const std::vector<NetworkInterface> networks = local_networks(bind);
  if (speaker_.descriptor() >= 0 && (!bind || !networks.empty()))
    listener_.emplace(Address{bind ? networks[0].listening : 0, kDiscoveryPort});
}

void Announcer::answer(const std::optional<Announcement>& announcement) const {
  for (int i = 0; listener_ && i < kDatagramsPerCall; ++i) {
    const std::optional<UdpSocket::Datagram> datagram = listener_->receive();
    if (!datagram) return;
    if (announcement && datagram->bytes == question())
      speaker_.send(datagram->from, encode_announcement(*announcement));
  }
}

}  // namespace ludo
