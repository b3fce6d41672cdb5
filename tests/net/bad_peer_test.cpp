#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using Mischief = std::function<void(SimulatedLan& lan, PeerMessage& sent, std::vector<Bytes>& extra)>;

/// One of four machines misbehaves from step 3. The others must finish the same game that they would have.
std::unique_ptr<SimulatedLan> play_with(int culprit, const Mischief& mischief) {
  auto lan = std::make_unique<SimulatedLan>(cards_for(4));
  EXPECT_TRUE(lan->play_until_step(3));
  (*lan)[culprit].tamper = [&](Message& message, std::vector<Bytes>& extra) {
    if (PeerMessage* const sent = std::get_if<PeerMessage>(&message)) mischief(*lan, *sent, extra);
  };
  const std::vector<int> others{(culprit + 1) % 4, (culprit + 2) % 4, (culprit + 3) % 4};
  EXPECT_TRUE(lan->run_until(
      [&] { return std::ranges::none_of(others, [&](int node) { return (*lan)[node].running(); }); }, 40'000));
  expect_one_valid_replay(*lan, others);

  const std::unique_ptr<AnyMatch> honest = start_match(cards_for(4).setup);
  play_to_end(*honest, {"random"});
  EXPECT_EQ(entries_in<Step>((*lan)[others[0]].file).back().hash, honest->hash());
  return lan;
}

TEST(BadPeer, GarbageIsRefusedWithAReason) {
  play_with(2, [](SimulatedLan& lan, PeerMessage& sent, std::vector<Bytes>& extra) {
    const Bytes whole = encode_message(sent);
    extra.push_back(whole.substr(0, lan.dice().draw(whole.size())));
    extra.push_back(whole + "tail");
    Bytes noise = version_message();
    for (int size = lan.dice().draw(200); size > 0; --size) noise += static_cast<char>(lan.dice().draw(256));
    extra.push_back(noise);
  });

  SimulatedLan lan(cards_for(2));
  lan[0].session->receive(0, {lan[1].identity.key(), lan[1].address}, version_message() + "\x7f");
  EXPECT_THAT(std::get<Refusal>(must(decode_message(lan[0].session->advance(0).send.at(0).bytes))).detail,
              HasSubstr("cannot be decoded"));
}

TEST(BadPeer, AnOrderForAnothersSeatIsRefused) {
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& sent, auto&) {
    const AnyMatch& match = net[2].replica().match();
    sent.payload.orders.push_back({match.step(), {0, Origin::player, must(match.parse_order("resign"))}});
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: that is not your seat"));
}

TEST(BadPeer, AnOrderOutOfTurnIsRefused) {
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& sent, auto&) {
    const AnyMatch& match = net[2].replica().match();
    const Seat own = net[0].header->seats_of(machine_of(net, 2)).front();
    if (!match.to_play().contains(own))
      sent.payload.orders.push_back({match.step(), {own, Origin::player, must(match.parse_order("resign"))}});
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: it is not your turn"));
}

TEST(BadPeer, AnIllegalOrderIsRefused) {
  int lies = 2;
  const auto lan = play_with(2, [&](SimulatedLan& net, PeerMessage& sent, auto&) {
    for (GivenOrder& given : sent.payload.orders) {
      if (lies-- > 0) given.order.order = must(net[2].replica().match().parse_order("play 7H"));
    }
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: 7H is not your card"));
}

TEST(BadPeer, OldPacketsChangeNothing) {
  std::vector<Bytes> old;
  const auto lan = play_with(0, [&](SimulatedLan& net, PeerMessage& sent, std::vector<Bytes>& extra) {
    old.push_back(encode_message(sent));
    for (int i = 0; i < 3; ++i) extra.push_back(old[net.dice().draw(old.size())]);
  });
  EXPECT_THAT(entries_in<MembershipChange>((*lan)[1].file), IsEmpty());
}

TEST(BadPeer, OneThatLiesAboutItsHashIsLeftBehind) {
  const auto lan = play_with(2, [](SimulatedLan&, PeerMessage& sent, auto&) {
    ++sent.status.head.value;
    if (sent.status.vote) ++sent.status.vote->head.value;
  });
  EXPECT_EQ(entries_in<MembershipChange>((*lan)[0].file).at(0).machine, machine_of(*lan, 2));
}

TEST(BadPeer, OneThatClaimsALongerLogOrEndlessDesyncsStallsNobody) {
  play_with(2, [](SimulatedLan&, PeerMessage& sent, auto&) { sent.status.entries += 1000; });
  play_with(2, [](SimulatedLan& net, PeerMessage& sent, auto&) {
    sent.status.desynced_step = net[2].replica().match().step();
  });
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& sent, auto&) {
    sent.status.desynced_step = net[2].replica().match().step();
    sent.payload.state_dump = {sent.status.desynced_step, Hash{1}, true, {{"\x1b[2J", "\n"}}};
  });
  EXPECT_LE((*lan)[0].reports.size(), 9);
}

TEST(BadPeer, ALeaderThatLiesAboutAHashOrInventsAnOrderIsReplaced) {
  for (const bool about_hash : {true, false}) {
    play_with(0, [&](SimulatedLan&, PeerMessage& sent, auto&) {
      Entry entry;
      if (!sent.payload.proposal || !decode_entry(sent.payload.proposal->entry, entry) ||
          !std::holds_alternative<Step>(entry))
        return;
      Step& step = std::get<Step>(entry);
      about_hash ? void(++step.hash.value) : void(step.orders[0].order = "\x63");
      sent.payload.proposal->entry = encode_entry(entry);
    });
  }
}

TEST(BadPeer, OneThatKeepsCallingElectionsStallsNobody) {
  play_with(2, [](SimulatedLan& net, PeerMessage& sent, auto&) {
    sent.status.term = sent.status.term / 4 * 4 + 4000 + machine_of(net, 2);
    sent.status.suspects = true;
  });
}

TEST(BadPeer, AFloodOfChatAndSealsIsHeldToItsRate) {
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& sent, std::vector<Bytes>& extra) {
    const MachineId self = machine_of(net, 2);
    sent.payload.request = Request{net[2].replica().state().machine(self).requests, Chat{self, "", "spam"}};
    if (!sent.payload.seal) sent.payload.seal = net[2].replica().cluster().log.recording().seal(net[2].identity, self);
    extra.assign(3, encode_message(sent));
  });
  EXPECT_LE(std::ssize(entries_in<Chat>((*lan)[0].file)), lan->now() / 100);
  EXPECT_LE(entries_in<Seal>((*lan)[0].file).size(), 5);
}

TEST(BadPeer, AFalseSealCannotSpoilTheReplay) {
  const auto lan = play_with(2, [](SimulatedLan&, PeerMessage& sent, auto&) {
    if (sent.payload.seal) sent.payload.seal->signature[0] ^= 1;
  });
  EXPECT_EQ(verify_replay((*lan)[0].file).sealed_steps[machine_of(*lan, 2)], std::nullopt);
}

TEST(BadPeer, AMachineNeverSealsAnOrderThatItDidNotGive) {
  SimulatedLan lan(cards_for(4));
  bool forged = false;
  lan[2].tamper = [&](Message& message, auto&) {  // As if the leader had swapped its order.
    PeerMessage* const sent = std::get_if<PeerMessage>(&message);
    if (sent == nullptr || sent->payload.orders.empty() || std::exchange(forged, true)) return;
    sent->payload.orders[0].order.order = must(lan[2].replica().match().parse_order("pass"));
  };
  ASSERT_TRUE(lan.run_until([&] { return lan[0].ended(); }));
  EXPECT_THAT(lan[2].messages, Contains(HasSubstr("an order in your name that you did not give")));
  EXPECT_EQ(verify_replay(lan[0].file).sealed_steps[machine_of(lan, 2)], std::nullopt);
}

}  // namespace
}  // namespace ludo
