// What a stranger can send before any session: an answer to discovery, and the packets of a connection.

#include <set>

#include "core/base/strings.h"
#include "net/transport/discovery.h"
#include "net/transport/secure_channel.h"
#include "tests/fuzz/target.h"

namespace ludo::fuzz {
namespace {

enum Datagram : std::uint8_t { kAnnouncement, kForged, kGenuine, kAltered, kRepeated, kLosses, kDatagramKinds };

void read_announcement(ByteView datagram) {
  const std::optional<Announcement> found = decode_announcement(datagram);
  if (!found) return;
  require(encode_announcement(*found) == datagram);
  require(found->seats_taken <= found->seats && found->seats <= kSeatsMax && found->port != 0);
  for (const std::string& text : {found->game, found->host_name, found->map_name}) {
    require(is_plain_line(text, kNameBytesMax), text);
  }
}

struct Connection {
  Connection() {
    sender.receive(receiver.hello());
    receiver.receive(sender.hello());
  }

  SecureChannel sender{Identity(KeySeed{1})};
  SecureChannel receiver{Identity(KeySeed{2})};
  SecureChannel unconnected{Identity(KeySeed{3})};
};

void run_datagrams(Input input) {
  static const Connection kFresh;
  Connection connection = kFresh;
  std::vector<Bytes> sent{Bytes()};
  // Not the packets themselves: libFuzzer reads what strings are compared with, and would pass those off as forgeries.
  std::set<Hash> taken;
  for (int count = 0; count < 16 && !input.empty(); ++count) {
    const std::size_t kind = input.choice(kDatagramKinds);
    const std::size_t number = input.choice(256);
    const Bytes part = input.part();
    const auto lane = static_cast<SecureChannel::Lane>(number % 2);
    if (kind == kAnnouncement) {
      read_announcement(part);
    } else if (kind == kForged) {
      require(!connection.receiver.receive(part).message && !connection.unconnected.receive(part).message);
    } else if (kind == kGenuine) {
      const Bytes& packet = sent.emplace_back(connection.sender.encrypt(lane, part));
      require(connection.receiver.receive(packet).message == part && taken.insert(hash_bytes(packet)).second);
    } else if (kind == kAltered) {
      Bytes packet = sent.emplace_back(connection.sender.encrypt(lane, part));
      packet[number % packet.size()] ^= 1;
      require(!connection.receiver.receive(packet).message);
    } else if (kind == kRepeated) {
      const Bytes& packet = sent[number % sent.size()];
      require(!connection.receiver.receive(packet).message || taken.insert(hash_bytes(packet)).second);
    } else {
      for (std::size_t lost = 0; lost < number; ++lost) connection.sender.encrypt(lane, {});
    }
  }
}

std::vector<Bytes> datagram_seeds() {
  const Announcement table{1, Hash{7}, kDefaultPort, "cards", "Zoë 李雷", "meadow", 4, 2};
  return {written({kAnnouncement, 0}, encode_announcement(table)), written({kForged, 0}, Bytes(129, '\2')),
          written({kAltered, 0}, "late") + written({kLosses, 200}, "") + written({kGenuine, 0}, "hello") +
              written({kRepeated, 1}, "") + written({kRepeated, 2}, "")};
}

}  // namespace

Target discovery_target() {
  return {"discovery", run_datagrams, datagram_seeds};
}

}  // namespace ludo::fuzz
