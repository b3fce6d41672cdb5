#include <set>

#include "replays/face_down/draw.h"
#include "replays/face_down/proofs.h"
#include "tests/net/lan_checks.h"
#include "tests/net/simulator/cheats.h"

namespace ludo {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

LanPlan hands_for(int seats, std::uint64_t seed = 1) {
  LanPlan plan = cards_for(seats, seed);
  plan.face_down = true;
  return plan;
}

/// A game in which all order at once, and dice are rolled.
LanPlan fleets_for(int seats) {
  return {.setup = {.game = "galax", .seats = seats, .seed = 1, .options = {{"mode", "versus"}}},
          .face_down = true,
          .think_ms = 50,
          .resign_from_step = 12};
}

MatchState result_of(SimulatedLan& lan, int node) {
  const Verification verified = verify_replay(lan[node].file);
  EXPECT_EQ(verified.verdict, Verdict::valid) << verified.reason_text();
  return verified.state.value();
}

void on_peer_messages(SimulatedLan& lan, int node, const std::function<void(PeerMessage&)>& change) {
  lan[node].tamper = [change](Message& message, auto&) {
    if (PeerMessage* const sent = std::get_if<PeerMessage>(&message)) change(*sent);
  };
}

TEST(FaceDown, EveryGamePlaysToOneValidReplayThroughLoss) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    SimulatedLan lan({.setup = {.game = game->name, .seats = std::min(4, game->seats_max), .seed = 5},
                      .face_down = true,
                      .weather = {20, 10, 5, 30},
                      .resign_from_step = 30});
    const int spectator = lan.add_guest(0, {});
    ASSERT_TRUE(lan.play_to_end());
    for (int guest = 1; guest <= spectator; ++guest) expect_one_valid_replay(lan, {0, guest});
    EXPECT_TRUE(lan[0].header->is_face_down());
    EXPECT_NE(lan[0].header->setup.seed, 5) << "the host's own seed counts for nothing";
    EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
  }
}

TEST(FaceDown, NoOrderOrShareOfTheDiceLeavesAMachineBeforeTheLockIsCommitted) {
  SimulatedLan lan(fleets_for(3));
  int openings = 0;
  for (int node = 0; node < lan.size(); ++node) {
    on_peer_messages(lan, node, [&, node](PeerMessage& sent) {
      EXPECT_THAT(sent.payload.orders, IsEmpty());
      for (const Contribution& one : sent.payload.contributions) {
        const MatchState& state = lan[node].replica().state();
        EXPECT_FALSE(std::holds_alternative<SignedOrder>(one) && state.match().to_play().size() > 1);
        if (!std::holds_alternative<Opening>(one)) continue;
        ++openings;
        EXPECT_NE(state.lock(), nullptr);
      }
    });
  }
  ASSERT_TRUE(lan.play_to_end());
  EXPECT_GT(openings, 20);
}

TEST(FaceDown, EveryRollComesFromTheSharesOfAllMachines) {
  for (const bool real_time : {false, true}) {
    SimulatedLan lan(
        {.setup = {.game = "cassebloc", .seats = 3, .options = {{"realtime", real_time ? "true" : "false"}}},
         .face_down = true,
         .resign_from_step = 150});
    ASSERT_TRUE(lan.play_to_end());
    std::map<bool, int> steps;
    verify_replay(lan[0].file, [&](const MatchState& before, const Entry& entry) {
      const Step* const step = std::get_if<Step>(&entry);
      if (step == nullptr) return;
      MatchState after = before;
      must(after.apply(entry));
      ++steps[after.match().has_rolled()];
      EXPECT_EQ(step->proof.openings.size(), after.match().has_rolled() ? 3 : 0);
    });
    EXPECT_GT(steps[true], 0);
    EXPECT_GT(steps[false], 0);
  }
}

TEST(FaceDown, AMachineHasOnlyItsOwnHandUntilTheEndAndThenTheReplayHasAll) {
  SimulatedLan lan(hands_for(4));
  ASSERT_TRUE(lan.play_until_step(1));
  lan.run_for(10);
  std::vector<Bytes> believed;
  believed.reserve(4);
  for (int node = 0; node < 4; ++node) believed.push_back(lan[node].replica().state().dealt_cards());
  const Bytes early = lan[1].file;
  ASSERT_TRUE(lan.play_to_end());
  const MatchState result = result_of(lan, 0);
  EXPECT_TRUE(result.deal()->audit()->deal_checked);
  EXPECT_TRUE(result.cheats().empty());
  EXPECT_LT(lan[0].file.size(), 24'000);

  const auto hand = [&](ByteView cards, Seat seat) {
    std::set<char> held;
    for (std::size_t at = seat; at < cards.size(); at += 4) held.insert(cards[at]);
    return held;
  };
  for (int node = 0; node < 4; ++node) {
    for (const Seat seat : SeatSet::first(4)) {
      const bool own = result.header().seats[seat].machine == machine_of(lan, node);
      EXPECT_EQ(hand(believed[node], seat) == hand(result.dealt_cards(), seat), own);
    }
  }
  const Seat own = result.header().seats_of(machine_of(lan, 1)).front();
  EXPECT_NE(hand(verify_replay(early).state->dealt_cards(), own), hand(result.dealt_cards(), own));
  EXPECT_EQ(hand(verify_replay(early, {}, std::array{lan[1].identity}).state->dealt_cards(), own),
            hand(result.dealt_cards(), own));

  // With the true hands, each seat is seen to have played as its bot does.
  verify_replay(lan[0].file, [&](const MatchState& before, const Entry& entry) {
    const Step* const step = std::get_if<Step>(&entry);
    if (step == nullptr) return;
    const AnyMatch& match = before.match();
    EXPECT_EQ(step->orders[0].order, match.bot_order(*match.game().find_bot("random"), step->orders[0].seat));
  });
}

TEST(FaceDown, ACheatAtCardsIsNamedAndLoses) {
  for (const Cheat cheat : {Cheat::stacks_the_deck, Cheat::plays_a_false_card, Cheat::accuses_falsely}) {
    for (const int seats : {2, 4}) {
      SCOPED_TRACE(testing::Message() << "cheat " << static_cast<int>(cheat) << " at " << seats);
      SimulatedLan lan(hands_for(seats));
      make_dishonest(lan, 1, cheat);
      ASSERT_TRUE(lan.play_to_end());
      const MatchState result = result_of(lan, 0);
      EXPECT_EQ(result.cheats(), MachineSet::only(machine_of(lan, 1)));
      EXPECT_EQ(result.standings()[result.header().seats_of(machine_of(lan, 1)).front()].outcome, Outcome::loss);
      EXPECT_EQ(seats_with(result.standings(), Outcome::win).size(), 1);
    }
  }
}

TEST(FaceDown, ACheatWhoRunsAwayIsStillNamed) {
  SimulatedLan lan(hands_for(3));
  make_dishonest(lan, 1, Cheat::stacks_the_deck);
  ASSERT_TRUE(lan.play_until_step(5));
  lan.crash(1);
  ASSERT_TRUE(lan.play_to_end());
  EXPECT_EQ(result_of(lan, 0).cheats(), MachineSet::only(machine_of(lan, 1)));
}

TEST(FaceDown, ALeaderCannotEndTheMatchWithoutTheSecretsThatWouldNameIt) {
  SimulatedLan lan(hands_for(3));
  on_peer_messages(lan, 0, [&](PeerMessage& sent) {
    const ReplicatedLog& log = lan[0].replica().cluster().log;
    if (!log.match().is_over() || sent.payload.entries) return;
    sent.payload.entries = {
        log.entries(), log.head(), {encode_entry(MembershipChange{2}), encode_entry(MembershipChange{0})}};
  });
  ASSERT_TRUE(lan.run_until([&] { return lan[1].ended(); }));
  EXPECT_TRUE(result_of(lan, 1).deal()->audit()->deal_checked);
}

TEST(FaceDown, ADeckWithACardTwiceStopsTheMatchFromStarting) {
  SimulatedLan lan(hands_for(2));
  lan[1].tamper = [](Message& message, auto&) {
    DrawReply* const reply = std::get_if<DrawReply>(&message);
    if (reply == nullptr || reply->deck.empty() || reply->share.unmasked == Digest()) return;
    reply->deck[0] = reply->deck[2];
    reply->share.unmasked = deck_digest(reply->deck);
  };
  ASSERT_TRUE(lan.play_to_end());
  EXPECT_FALSE(lan[0].header);
  EXPECT_THAT(lan[0].session->stop_reason().str(), HasSubstr("tampered with"));
}

TEST(FaceDown, AMachineThatWillNotOpenItsPledgeIsMarkedAwayEvenIfItLeads) {
  for (const Cheat cheat : {Cheat::opens_something_else, Cheat::withholds}) {
    for (const int culprit : {0, 1}) {
      SimulatedLan lan(fleets_for(3));
      make_dishonest(lan, culprit, cheat);
      ASSERT_TRUE(lan.run_until([&] { return lan[2].ended(); }, 300'000));
      EXPECT_GT(result_of(lan, 2).machine(machine_of(lan, culprit)).withheld, 0);
      for (const MembershipChange& change : entries_in<MembershipChange>(lan[2].file)) {
        EXPECT_EQ(change.machine, machine_of(lan, culprit));
      }
    }
  }
}

TEST(FaceDown, InAGameOfTwoAWithheldOpeningPausesAndOffersTheFork) {
  SimulatedLan lan(fleets_for(2));
  make_dishonest(lan, 0, Cheat::withholds);
  ASSERT_TRUE(lan.run_until([&] { return lan[1].in_match() && lan[1].replica().paused(); }));
  lan.act(1, &Session::continue_without_them);
  lan.crash(0);
  ASSERT_TRUE(lan.play_to_end());
  EXPECT_EQ(result_of(lan, 1).machine(0).withheld, 1);
}

TEST(FaceDown, AnIllegalOrderInAPledgeCountsAsTheTimeOutOrder) {
  SimulatedLan lan(fleets_for(3));
  pledge_an_illegal_order(lan, 1, 2);
  ASSERT_TRUE(lan.run_until([&] { return lan[0].ended(); }));
  EXPECT_THAT(entries_in<Step>(lan[0].file).at(2).orders, Contains(Field(&SeatOrder::origin, Origin::forfeit)));
}

TEST(FaceDown, TheLeaderCannotMarkAPresentMachineAway) {
  SimulatedLan lan(fleets_for(4));
  on_peer_messages(lan, 0, [&](PeerMessage& sent) {
    const ReplicatedLog& log = lan[0].replica().cluster().log;
    if (log.match().is_over()) return;
    const Digest statement = absence_statement(log.state(), 0, 2);
    const MembershipChange::Kind kind =
        log.state().lock() != nullptr ? MembershipChange::Kind::withheld : MembershipChange::Kind::silent;
    const MembershipChange away{2, kind, {{0, sign_in(log.header(), lan[0].identity, statement)}}};
    sent.status.accuses = MachineSet::only(2);
    if (!sent.payload.entries) sent.payload.entries = {log.entries(), log.head(), {encode_entry(away)}};
    change_proposal(lan[0], sent, [&](Entry& entry) {
      entry = away;
      return log.match().step() >= 5;
    });
  });
  lan[0].overhear = [](Message& message) {
    const PeerMessage* const heard = std::get_if<PeerMessage>(&message);
    for (const Contribution& one : heard != nullptr ? heard->payload.contributions : std::vector<Contribution>()) {
      EXPECT_FALSE(std::holds_alternative<Complaint>(one) && std::get<Complaint>(one).absent == 2);
    }
  };
  ASSERT_TRUE(lan.run_until([&] { return lan[1].ended(); }));
  EXPECT_THAT(entries_in<MembershipChange>(lan[1].file), Not(Contains(Field(&MembershipChange::machine, 2))));
}

TEST(FaceDown, ALeaderThatIgnoresAMachineIsReplaced) {
  SimulatedLan lan(fleets_for(3));
  lan[0].overhear = [&](Message& message) {
    if (PeerMessage* const heard = std::get_if<PeerMessage>(&message); heard != nullptr && lan.steps() == 2) {
      heard->payload.contributions.clear();
    }
  };
  ASSERT_TRUE(lan.run_until([&] { return lan[1].ended(); }));
  EXPECT_THAT(entries_in<MembershipChange>(lan[1].file), IsEmpty());
  EXPECT_NE(lan[1].replica().cluster().leader(), 0);
}

TEST(FaceDown, TheLogTakesNoInventedOrderRequestOrStandInMove) {
  LanPlan plan = hands_for(4);
  plan.stand_in_after_s = 0;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(6));
  lan.crash(3);
  ASSERT_TRUE(lan.play_to_end());
  std::set<Origin> tried;
  verify_replay(lan[0].file, [&](const MatchState& before, const Entry& entry) {
    if (!std::holds_alternative<Step>(entry)) return;
    Step step = std::get<Step>(entry);
    const Seat seat = step.orders[0].seat;
    const Bytes pass = must(before.match().parse_order("pass"));
    if (std::exchange(step.orders[0].order, pass) == pass) return;
    tried.insert(step.orders[0].origin);
    for (SignedOrder& given : step.proof.orders) given = {given.step, step.orders[0], "", given.signature};
    EXPECT_FALSE(check_proof(before, step));
    EXPECT_FALSE(check_proof(before, fault_entry(before.header(), seat, Fault::crashed, "invented")));
  });
  EXPECT_THAT(tried, ElementsAre(Origin::player, Origin::stand_in));
}

TEST(FaceDown, AStandInOpensOneHandAndOnlyAfterTheWait) {
  LanPlan plan = hands_for(4);
  plan.stand_in_after_s = 30;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(4));
  lan.crash(0);
  lan.run_for(20'000);
  lan.act(1, [](Session& session) { EXPECT_FALSE(session.replica()->stand_in_now()); });
  lan.run_for(5000);
  const auto hidden = [&](int node) {
    return lan[1].replica().state().deal()->hides_cards_of(lan[0].header->seats_of(machine_of(lan, node)));
  };
  EXPECT_TRUE(hidden(0));
  ASSERT_TRUE(lan.play_until_step(12));
  EXPECT_THAT((std::array{hidden(0), hidden(1), hidden(2), hidden(3)}), ElementsAre(false, true, true, true));
  lan.resume(0);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2, 3});
  EXPECT_TRUE(result_of(lan, 0).deal()->audit()->deal_checked);
}

TEST(FaceDown, WithTwoHandsLostTheMatchGoesOnFaceUp) {
  LanPlan plan = hands_for(4);
  plan.stand_in_after_s = 10;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(4));
  for (const int node : {2, 3}) {
    lan.crash(node);
    lan.run_for(4000);
  }
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1});
  EXPECT_FALSE(result_of(lan, 0).deal()->audit()->deal_checked);
  EXPECT_TRUE(result_of(lan, 0).cheats().empty());
}

TEST(FaceDown, SavingAndResumingOpensNothing) {
  LanPlan plan = hands_for(3);
  plan.stand_in_after_s = 60;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(5));
  for (int node = 0; node < 3; ++node) {
    lan.act(node, [&](Session& session) { session.leave(lan.now()); });
    lan.run_for(3000);
  }
  lan.run_for(600'000);
  for (int node = 0; node < 3; ++node) lan.resume(node);
  ASSERT_TRUE(lan.play_until_step(15));
  EXPECT_THAT(entries_in<Disclosure>(lan[0].file), IsEmpty());
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2});
}

TEST(FaceDown, AMachineMayDieAfterAnyPacketOfTheDraw) {
  for (int packets = 0; packets < 14; ++packets) {
    SCOPED_TRACE(packets);
    LanPlan plan = hands_for(3);
    plan.resign_from_step = 3;
    SimulatedLan lan(plan);
    lan[1].packets_to_live = packets;
    ASSERT_TRUE(lan.run_until([&] { return !lan[1].session; }));
    lan.restart_guest(1);
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {0, 1, 2});
  }
}

TEST(FaceDown, AMachineMayDieBetweenALockAndItsOpeningAndEvenLoseItsFiles) {
  for (const int victim : {0, 1}) {
    for (const bool loses_files : {false, true}) {
      SimulatedLan lan(fleets_for(3));
      on_peer_messages(lan, victim, [&](PeerMessage& sent) {
        if (lan[victim].replica().state().lock() != nullptr) sent = {};
      });
      ASSERT_TRUE(lan.run_until([&] { return lan[2].in_match() && lan[2].replica().state().lock() != nullptr; }));
      lan[victim].tamper = {};
      if (loses_files) lan[victim].journal.reset();
      lan.resume(victim);
      ASSERT_TRUE(lan.play_to_end());
      expect_one_valid_replay(lan, {0, 1, 2});
      EXPECT_EQ(result_of(lan, 2).machine(machine_of(lan, victim)).withheld, loses_files ? 1 : 0);
    }
  }
}

TEST(FaceDown, ADesyncIsRepairedAndItsReportHoldsNoSecret) {
  LanPlan plan = fleets_for(3);
  plan.injected_desyncs[1] = {4};
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2});
  const DesyncNote note = lan[0].reports.at(0);
  EXPECT_EQ(note.repaired, MachineSet::only(machine_of(lan, 1)));
  EXPECT_THAT(note.orders, IsEmpty());
  EXPECT_THAT(note.fields, ElementsAre(Field(&FieldDifference::path, "hash")));
}

TEST(FaceDown, ADesyncsReportNamesTheCardThatWasPlayedAndNoHand) {
  LanPlan plan = hands_for(3);
  plan.injected_desyncs[1] = {2};
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(4));
  const DesyncNote note = lan[0].reports.at(0);
  EXPECT_THAT(note.orders, ElementsAre(HasSubstr("Seat 1: p")));
  for (const FieldDifference& field : note.fields) EXPECT_THAT(field.path, Not(HasSubstr("hand")));
}

TEST(FaceDown, PlaysOnWhereOnlyTheLeaderOrAllButTheLeaderCanBeReached) {
  for (const bool star : {true, false}) {
    SimulatedLan lan(fleets_for(4));
    ASSERT_TRUE(lan.play_until_step(2));
    for (const int other : star ? std::vector{2, 3} : std::vector{0}) {
      lan.cut(1, other);
      lan.cut(other, 1);
    }
    ASSERT_TRUE(lan.play_until_step(11));
    EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
  }
}

TEST(FaceDown, AGuestRefusesAMatchThatIsNotTheOneDrawn) {
  SimulatedLan lan(hands_for(2));
  lan[0].tamper = [](Message& message, auto&) {
    if (JoinAccepted* const accepted = std::get_if<JoinAccepted>(&message)) {
      Header header = must(decode_header(accepted->header, accepted->format));
      header.draw.reset();
      accepted->header = encode_header(header);
    }
  };
  ASSERT_TRUE(lan.run_until([&] { return !lan[1].running(); }));
  EXPECT_THAT(lan[1].session->stop_reason().str(), HasSubstr("another match than the one that was drawn"));
}

}  // namespace
}  // namespace ludo
