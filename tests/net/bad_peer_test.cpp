#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using Mischief = std::function<void(SimulatedLan& lan, PeerMessage& gossip, std::vector<Bytes>& extra)>;

/// One of four machines misbehaves from step 3. The others must finish the same game that they would have.
std::unique_ptr<SimulatedLan> play_with(int culprit, const Mischief& mischief) {
  auto lan = std::make_unique<SimulatedLan>(cards_for(4));
  EXPECT_TRUE(lan->play_until_step(3));
  (*lan)[culprit].tamper = [&](Message& message, std::vector<Bytes>& extra) {
    if (PeerMessage* const gossip = std::get_if<PeerMessage>(&message)) mischief(*lan, *gossip, extra);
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
  play_with(2, [](SimulatedLan& lan, PeerMessage& gossip, std::vector<Bytes>& extra) {
    const Bytes whole = encode_message(gossip);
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
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& gossip, auto&) {
    const AnyMatch& match = net[2].replica().match();
    gossip.cargo.orders.push_back({match.step(), {0, Origin::player, must(match.parse_order("resign"))}});
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: that is not your seat"));
}

TEST(BadPeer, AnOrderOutOfTurnIsRefused) {
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& gossip, auto&) {
    const AnyMatch& match = net[2].replica().match();
    const Seat own = net[0].header->seats_of(machine_of(net, 2)).front();
    if (!match.to_play().contains(own))
      gossip.cargo.orders.push_back({match.step(), {own, Origin::player, must(match.parse_order("resign"))}});
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: it is not your turn"));
}

TEST(BadPeer, AnIllegalOrderIsRefused) {
  int lies = 2;
  const auto lan = play_with(2, [&](SimulatedLan& net, PeerMessage& gossip, auto&) {
    for (GivenOrder& given : gossip.cargo.orders) {
      if (lies-- > 0) given.order.order = must(net[2].replica().match().parse_order("play 7H"));
    }
  });
  EXPECT_THAT((*lan)[2].messages, Contains("The table refused: 7H is not your card"));
}

TEST(BadPeer, OldPacketsChangeNothing) {
  std::vector<Bytes> sent;
  const auto lan = play_with(0, [&](SimulatedLan& net, PeerMessage& gossip, std::vector<Bytes>& extra) {
    sent.push_back(encode_message(gossip));
    for (int i = 0; i < 3; ++i) extra.push_back(sent[net.dice().draw(sent.size())]);
  });
  EXPECT_THAT(entries_in<MembershipChange>((*lan)[1].file), IsEmpty());
}

TEST(BadPeer, OneThatLiesAboutItsHashIsLeftBehind) {
  const auto lan = play_with(2, [](SimulatedLan&, PeerMessage& gossip, auto&) {
    ++gossip.status.head.value;
    if (gossip.status.vote) ++gossip.status.vote->head.value;
  });
  EXPECT_EQ(entries_in<MembershipChange>((*lan)[0].file).at(0).machine, machine_of(*lan, 2));
}

TEST(BadPeer, OneThatClaimsALongerLogOrEndlessDesyncsStallsNobody) {
  play_with(2, [](SimulatedLan&, PeerMessage& gossip, auto&) { gossip.status.entries += 1000; });
  play_with(2, [](SimulatedLan& net, PeerMessage& gossip, auto&) {
    gossip.status.desynced_step = net[2].replica().match().step();
  });
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& gossip, auto&) {
    gossip.status.desynced_step = net[2].replica().match().step();
    gossip.cargo.testimony = {gossip.status.desynced_step, Hash{1}, true, {{"\x1b[2J", "\n"}}};
  });
  EXPECT_LE((*lan)[0].reports.size(), 9);
}

TEST(BadPeer, ASequencerThatLiesAboutAHashOrInventsAnOrderIsReplaced) {
  for (const bool about_hash : {true, false}) {
    play_with(0, [&](SimulatedLan&, PeerMessage& gossip, auto&) {
      Entry entry;
      if (!gossip.cargo.proposal || !decode_entry(gossip.cargo.proposal->entry, entry) ||
          !std::holds_alternative<Step>(entry))
        return;
      Step& step = std::get<Step>(entry);
      about_hash ? void(++step.hash.value) : void(step.orders[0].order = "\x63");
      gossip.cargo.proposal->entry = encode_entry(entry);
    });
  }
}

TEST(BadPeer, OneThatKeepsCallingElectionsStallsNobody) {
  play_with(2, [](SimulatedLan& net, PeerMessage& gossip, auto&) {
    gossip.status.term = gossip.status.term / 4 * 4 + 4000 + machine_of(net, 2);
    gossip.status.suspects = true;
  });
}

TEST(BadPeer, AFloodOfChatAndSealsIsHeldToItsRate) {
  const auto lan = play_with(2, [](SimulatedLan& net, PeerMessage& gossip, std::vector<Bytes>& extra) {
    const MachineId self = machine_of(net, 2);
    gossip.cargo.request = Request{net[2].replica().state().machine(self).requests, Chat{self, "", "spam"}};
    if (!gossip.cargo.seal) gossip.cargo.seal = net[2].replica().known().log.recording().seal(net[2].identity, self);
    extra.assign(3, encode_message(gossip));
  });
  EXPECT_LE(std::ssize(entries_in<Chat>((*lan)[0].file)), lan->now() / 100);
  EXPECT_LE(entries_in<Seal>((*lan)[0].file).size(), 5);
}

TEST(BadPeer, AFalseSealCannotSpoilTheReplay) {
  const auto lan = play_with(2, [](SimulatedLan&, PeerMessage& gossip, auto&) {
    if (gossip.cargo.seal) gossip.cargo.seal->signature[0] ^= 1;
  });
  EXPECT_EQ(verify_replay((*lan)[0].file).sealed_steps[machine_of(*lan, 2)], std::nullopt);
}

TEST(BadPeer, AMachineNeverSealsAnOrderThatItDidNotGive) {
  SimulatedLan lan(cards_for(4));
  bool forged = false;
  lan[2].tamper = [&](Message& message, auto&) {  // As if the leader had swapped its order.
    PeerMessage* const gossip = std::get_if<PeerMessage>(&message);
    if (gossip == nullptr || gossip->cargo.orders.empty() || std::exchange(forged, true)) return;
    gossip->cargo.orders[0].order.order = must(lan[2].replica().match().parse_order("pass"));
  };
  ASSERT_TRUE(lan.run_until([&] { return lan[0].ended(); }));
  EXPECT_THAT(lan[2].messages, Contains(HasSubstr("an order in your name that you did not give")));
  EXPECT_EQ(verify_replay(lan[0].file).sealed_steps[machine_of(lan, 2)], std::nullopt);
}

}  // namespace
}  // namespace ludo
