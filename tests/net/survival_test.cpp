#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

bool is_leading(SimulatedLan& lan, int node) {
  return lan[node].running() && lan[node].replica().cluster().self().status.leading;
}

int orders_from(ByteView file, Origin origin) {
  int count = 0;
  for (const Step& step : entries_in<Step>(file))
    count += static_cast<int>(std::ranges::count(step.orders, origin, &SeatOrder::origin));
  return count;
}

TEST(Survival, SurvivorsHaveOneLogWhicheverMessageWasAMachinesLast) {
  for (const int victim : {0, 2}) {
    for (int packets = 0; packets < test_effort(60); ++packets) {
      SCOPED_TRACE(testing::Message() << "node " << victim << " dies after " << packets << " packets");
      SimulatedLan lan(cards_for(4));
      ASSERT_TRUE(lan.play_until_step(4));
      lan[victim].packets_to_live = packets;
      ASSERT_TRUE(lan.play_to_end());
      expect_one_valid_replay(lan, {1, 3, 2 - victim});
      EXPECT_TRUE(lan[1].file.starts_with(lan[victim].file));
      EXPECT_THAT(entries_in<MembershipChange>(lan[1].file),
                  ElementsAre(MembershipChange{machine_of(lan, victim), MembershipChange::Kind::silent}));
      EXPECT_GT(orders_from(lan[1].file, Origin::stand_in), 0);
    }
  }
}

TEST(Survival, AnotherMachineLeadsWithinFiveSecondsAndTheKeyHasItsSeatBackWithinFive) {
  for (const std::uint64_t seed : test_seeds(30)) {
    TRACE_SEED(seed);
    LanPlan plan = cards_for(3, seed);
    plan.weather = {20, 0, 10, 10};
    plan.think_ms = 300;
    SimulatedLan lan(plan);
    ASSERT_TRUE(lan.play_until_step(5));
    lan.crash(0);
    ASSERT_TRUE(lan.run_until([&] { return is_leading(lan, 1) || is_leading(lan, 2); }, 5000));
    ASSERT_TRUE(lan.run_until([&] { return lan[1].replica().state().bot_stands_in(0); }));

    seed % 2 == 0 ? lan.resume(0) : lan.rejoin(0, 2);
    ASSERT_TRUE(lan.run_until([&] { return !lan[1].replica().state().bot_stands_in(0); }, 5000));
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {0, 1, 2});
  }
}

TEST(Survival, AMachineThatHasLostItsFilesStillTakesItsSeatBack) {
  SimulatedLan lan(cards_for(3));
  ASSERT_TRUE(lan.play_until_step(12));
  lan.crash(1);
  lan[1].file.clear();
  lan[1].journal.reset();
  lan[1].checked_entries = 0;
  lan.rejoin(1, 0);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2});
  EXPECT_THAT(lan[1].messages, IsEmpty());
}

TEST(Survival, AHostThatQuitsSealsAndHandsOverEvenInAGameOfTwo) {
  SimulatedLan lan(cards_for(2));
  ASSERT_TRUE(lan.play_until_step(9));
  lan.act(0, [&](Session& session) { session.leave(lan.now()); });
  ASSERT_TRUE(lan.run_until([&] { return is_leading(lan, 1) && !lan[0].running(); }, 500));
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {1});
  EXPECT_THAT(entries_in<MembershipChange>(lan[1].file),
              ElementsAre(MembershipChange{0, MembershipChange::Kind::left}));
  EXPECT_GE(verify_replay(lan[1].file).sealed_steps[0], 9);
}

TEST(Survival, ASeatWaitsForItsPlayerUntilSomeoneLetsABotStandIn) {
  LanPlan plan = cards_for(3);
  plan.stand_in_after_s = 600;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(3));
  lan.freeze(2, true);
  lan.run_for(20'000);
  const SeatSet seats = lan[0].header->seats_of(machine_of(lan, 2));
  EXPECT_EQ(lan[1].replica().awaited(), seats);
  EXPECT_NEAR(*lan[1].replica().stand_in_at() - lan.now(), 583'000, 1000);
  lan.act(1, [](Session& session) { session.replica()->stand_in_now(); });
  EXPECT_TRUE(lan.run_until([&] { return lan[0].ended(); }, 10'000));
}

TEST(Survival, AnEvenSplitPausesAndResumesByItself) {
  SimulatedLan lan(cards_for(4));
  ASSERT_TRUE(lan.play_until_step(5));
  lan.isolate(SmallSet::first(2));
  lan.run_for(60'000);
  EXPECT_LE(lan.steps(), 6);
  for (int node = 0; node < 4; ++node) EXPECT_TRUE(lan[node].replica().paused());
  lan.heal();
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2, 3});
  EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
}

TEST(Survival, PlaysOnWhereOnlyTheLeaderCanBeReached) {
  SimulatedLan lan(cards_for(4));
  for (int from = 1; from < 4; ++from) {
    for (int to = 1; to < 4; ++to) lan.cut(from, to);
  }
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2, 3});
  EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
}

TEST(Survival, ContinuingWithoutThemForksAndTheOthersMayStillComeBack) {
  LanPlan plan = cards_for(4);
  plan.think_ms = 300;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(5));
  lan.run_for(100);
  lan.isolate(SmallSet::first(2));
  lan.act(1, &Session::continue_without_them);
  EXPECT_EQ(lan[1].replica().state().forks(), 0) << "only a paused match can fork";
  lan.run_for(4000);
  lan.act(1, &Session::continue_without_them);
  ASSERT_TRUE(lan.play_until_step(15));
  lan.heal();
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2, 3});
  EXPECT_THAT(entries_in<Fork>(lan[0].file), SizeIs(1));
  EXPECT_EQ(verify_replay(lan[0].file).state->voters().size(), 4);
}

TEST(Survival, SurvivorsWhoEachAskToCarryOnShareOneMatch) {
  for (const std::uint64_t seed : test_seeds(40)) {
    TRACE_SEED(seed);
    LanPlan plan = cards_for(4, seed);
    plan.weather = {.loss_percent = 10, .delay_ms = 5, .jitter_ms = 10};
    SimulatedLan lan(plan);
    ASSERT_TRUE(lan.play_until_step(5));
    const int first = static_cast<int>(seed % 3);
    for (const int node : SmallSet::first(4) - SmallSet::only(first) - SmallSet::only(3)) lan.crash(node);
    lan.run_for(6000);
    lan.act(first, &Session::continue_without_them);
    lan.run_for(lan.dice().draw(30));
    lan.act(3, &Session::continue_without_them);
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {first, 3});
    EXPECT_THAT(entries_in<Fork>(lan[3].file), SizeIs(1));
  }
}

TEST(Survival, ACopyOfAProfileTakesTheSeatAndTheFirstMachineIsTold) {
  LanPlan plan = cards_for(3);
  plan.think_ms = 500;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(3));
  const int twin = lan.add_twin(1, 0);
  ASSERT_TRUE(lan.run_until([&] { return !lan[1].running(); }, 10'000));
  EXPECT_EQ(lan[1].session->stop_reason().str(), replaced_text().str());
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 2, twin});
  EXPECT_EQ(orders_from(lan[0].file, Origin::stand_in), 0);
}

TEST(Survival, ASavedGameCarriesOnFromTheLongestLog) {
  LanPlan plan = cards_for(3);
  plan.stand_in_after_s = 0;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(5));
  lan.crash(0);
  ASSERT_TRUE(lan.play_until_step(20));
  lan.crash(1);
  lan.crash(2);
  const Bytes longest = std::ranges::max({lan[1].file, lan[2].file}, {}, &Bytes::size);
  lan.resume(0);
  lan.rejoin(1, 0);
  lan.rejoin(2, 0);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2});
  EXPECT_TRUE(lan[0].file.starts_with(longest));
}

TEST(Survival, ALoserCannotSpoilTheReplayByLeavingAtTheEnd) {
  for (const int loser : {0, 1}) {
    SimulatedLan lan(cards_for(2));
    ASSERT_TRUE(lan.run_until([&] { return lan[1 - loser].in_match() && lan[1 - loser].replica().match().is_over(); }));
    lan.crash(loser);
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {1 - loser});
    EXPECT_THAT(entries_in<Fork>(lan[1 - loser].file), IsEmpty());
  }
}

TEST(Survival, TenMachinesAtTwentyPercentLossKeepEveryoneAndTheirPace) {
  for (const std::uint64_t seed : test_seeds(3)) {
    TRACE_SEED(seed);
    SimulatedLan lan({.setup = {.game = "zelfa", .seats = 10, .seed = seed},
                      .weather = {.loss_percent = 20},
                      .resign_from_step = 300});
    ASSERT_TRUE(lan.play_until_step(1));
    const Instant start = lan.now();
    ASSERT_TRUE(lan.play_until_step(251));
    EXPECT_LT((lan.now() - start) / 250, 100) << "simulated milliseconds a step";
    ASSERT_TRUE(lan.play_to_end());
    EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
    EXPECT_GE(entries_in<Seal>(lan[0].file).size(), 30) << "each machine seals now and then";
  }
}

TEST(RealTime, TicksKeepTheirRhythmAndOrdersLandAtFiftyMillisecondsAndFivePercentLoss) {
  int ticks = 0;
  int late_ticks = 0;
  int idle = 0;
  int orders = 0;
  for (const std::uint64_t seed : test_seeds(20)) {
    TRACE_SEED(seed);
    SimulatedLan lan({.setup = {.game = "cassebloc", .seats = 4, .seed = seed, .options = {{"realtime", "true"}}},
                      .weather = {.loss_percent = 5, .delay_ms = 50},
                      .resign_from_step = 200});
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {0, 1, 2, 3});
    const std::vector<Step> steps = entries_in<Step>(lan[0].file);
    for (const Step& step : std::span(steps).subspan(1)) {
      ++ticks;
      late_ticks += step.elapsed_ms > 300 ? 1 : 0;
      orders += static_cast<int>(step.orders.size());
    }
    idle += orders_from(lan[0].file, Origin::idle);
  }
  EXPECT_LE(late_ticks * 100, ticks);
  EXPECT_LE(idle * 50, orders);
  std::printf("%d ticks, %d over 300 ms; %d of %d orders missed their tick\n", ticks, late_ticks, idle, orders);
}

TEST(RealTime, ALateOrderJoinsTheNextTick) {
  SimulatedLan lan(
      {.setup = {.game = "cassebloc", .seats = 2, .options = {{"realtime", "true"}}}, .weather = {.delay_ms = 100}});
  lan[0].plays = lan[1].plays = false;
  ASSERT_TRUE(lan.run_until([&] { return lan[1].in_match() && lan[1].replica().match().step() == 3; }));
  lan.run_for(100);
  lan.act(1, [](Session& session) {
    must(session.replica()->give_order(1, Origin::player, must(session.replica()->match().parse_order("move up"))));
  });
  ASSERT_TRUE(lan.play_until_step(8));
  EXPECT_EQ(orders_from(lan[1].file, Origin::player), 1);
  EXPECT_EQ(entries_in<Step>(lan[1].file).at(4).orders[1].origin, Origin::player);
}

}  // namespace
}  // namespace ludo
