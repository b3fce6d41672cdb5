#include "net/transport/discovery.h"
#include "net/transport/secure_channel.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using Lane = SecureChannel::Lane;

struct ChannelPair {
  ChannelPair() {
    EXPECT_TRUE(right.receive(left.hello()).wants_hello);
    EXPECT_FALSE(left.receive(right.hello()).wants_hello);
  }

  Identity left_identity = Identity::generate();
  SecureChannel left{left_identity};
  SecureChannel right{Identity::generate()};
};

TEST(SecureChannel, HidesMessagesAndNamesTheirSender) {
  ChannelPair pair;
  const Bytes packet = pair.left.encrypt(Lane::datagram, "my whole hand");
  EXPECT_EQ(packet.find("hand"), Bytes::npos);
  EXPECT_EQ(pair.left.receive(packet).message, std::nullopt) << "a packet sent back to its sender";
  EXPECT_EQ(pair.right.receive(packet).message, "my whole hand");
  EXPECT_EQ(pair.right.peer(), pair.left_identity.key());
}

TEST(SecureChannel, TakesLatePacketsButNoneTwiceAndNoneAltered) {
  ChannelPair pair;
  const Bytes large = pair.left.encrypt(Lane::stream, "large");
  const Bytes first = pair.left.encrypt(Lane::datagram, "first");
  const Bytes second = pair.left.encrypt(Lane::datagram, "second");
  for (std::size_t i = 0; i < second.size(); ++i) {
    Bytes altered = second;
    altered[i] ^= 1;
    EXPECT_EQ(pair.right.receive(altered).message, std::nullopt) << i;
  }
  EXPECT_EQ(pair.right.receive(second).message, "second");
  EXPECT_EQ(pair.right.receive(first).message, "first");
  EXPECT_EQ(pair.right.receive(first).message, std::nullopt);
  for (int i = 0; i < 2000; ++i) ASSERT_TRUE(pair.right.receive(pair.left.encrypt(Lane::datagram, "")).message);
  EXPECT_EQ(pair.right.receive(second).message, std::nullopt);
  EXPECT_EQ(pair.right.receive(large).message, "large");
}

TEST(SecureChannel, ARecordedConnectionOrABorrowedKeyIsOfNoUse) {
  ChannelPair pair;
  SecureChannel later(Identity::generate());
  Bytes borrowed = pair.left.hello();
  borrowed.replace(1, 32, view_of(Identity::generate().key()));
  later.receive(borrowed);
  EXPECT_FALSE(later.has_keys());
  later.receive(pair.left.hello());
  EXPECT_EQ(later.receive(pair.left.encrypt(Lane::datagram, "again")).message, std::nullopt);
}

TEST(Discovery, OnlySoundAnnouncementsAreListed) {
  Announcement sound{.protocol = 1, .port = 5, .game = "game", .host_name = "李雷", .seats = 4, .seats_taken = 1};
  const Bytes bytes = encode_announcement(sound);
  EXPECT_EQ(decode_announcement(bytes), sound);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_EQ(decode_announcement(bytes.substr(0, size)), std::nullopt);
  sound.host_name = "\x1b[2J";
  EXPECT_EQ(decode_announcement(encode_announcement(sound)), std::nullopt);
}

TEST(Address, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(to_string(must(resolve_address(" 127.0.0.2:80 "))), "127.0.0.2:80");
  EXPECT_EQ(must(resolve_address("127.0.0.1")).port, kDefaultPort);
  EXPECT_THAT(refusal(resolve_address("::1")), testing::HasSubstr("IPv6"));
  EXPECT_THAT(refusal(resolve_address("127.0.0.1:70000")), testing::HasSubstr("1 to 65535"));
}

}  // namespace
}  // namespace ludo
