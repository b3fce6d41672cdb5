// Real sockets on the loopback, with a clock that stands still.

#include <set>

#include "net/transport/link.h"
#include "tests/limits/limits.h"

namespace ludo {
namespace {

using ::testing::AllOf;
using ::testing::Gt;
using ::testing::Le;

class Listener {
 public:
  static std::unique_ptr<Link> open_link() { return must(Link::open(Identity::generate(), Address::kLoopback, 0)); }

  /// Returns how many of the packets have been taken, in all.
  std::size_t hear(Link& sender, std::size_t packets, std::size_t bytes, Instant now = 0) {
    const Packet packet{{.address = {Address::kLoopback, link_->port()}}, Bytes(bytes, 'a')};
    for (std::size_t sent = 0; sent < packets; sent += kBatch) {
      sender.send(now, std::vector(kBatch, packet));
      link_->receive(now, [&](const Endpoint& from, ByteView) {
        ++taken_;
        senders.insert(from.key);
      });
      sender.receive(now, [](const Endpoint&, ByteView) {});
    }
    return taken_;
  }

  Link& link() { return *link_; }

  static constexpr std::size_t kBatch = 10;
  std::set<PublicKey> senders;

 private:
  std::unique_ptr<Link> link_ = open_link();
  std::size_t taken_ = 0;
};

TEST(ConnectionLimits, TwentyThousandPacketsOrSixteenMebibytesPassEachSecond) {
  for (const auto& [bytes, most] : {std::pair<std::size_t, std::size_t>{10, 20'000}, {1100, (16 << 20) / 1100}}) {
    Listener listener;
    const std::unique_ptr<Link> sender = Listener::open_link();
    // The greetings, and each packet's tag, count too.
    const std::size_t taken = listener.hear(*sender, 2 * most, bytes);
    EXPECT_THAT(taken, AllOf(Gt(most * 9 / 10), Le(most)));
    EXPECT_GT(listener.hear(*sender, 1000, bytes, 1000), taken);
  }
}

TEST(ConnectionLimits, StrangersWhoHoldConnectionsOpenKeepNobodyOut) {
  Listener listener;
  const std::unique_ptr<Link> player = Listener::open_link();
  listener.hear(*player, 10 * Listener::kBatch, 10);
  listener.link().favour([known = *listener.senders.begin()](const PublicKey& key) { return key == known; });
  std::vector<std::unique_ptr<Link>> strangers(300);
  for (std::unique_ptr<Link>& stranger : strangers) {
    stranger = Listener::open_link();
    listener.hear(*stranger, 10 * Listener::kBatch, 10);
  }
  EXPECT_EQ(listener.senders.size(), 301U) << "each newcomer is heard";
  const std::size_t before = listener.hear(*player, 0, 10);
  EXPECT_EQ(listener.hear(*player, Listener::kBatch, 10), before + Listener::kBatch) << "the oldest connection is kept";
}

}  // namespace
}  // namespace ludo
