#include "replays/sidecars/desync_report.h"
#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

TEST(Desync, IsCaughtOnItsStepExplainedAlikeEverywhereAndRepaired) {
  for (const Game* game : all_games()) {
    for (const auto& [machines, culprit] : {std::pair{2, 0}, {2, 1}, {3, 0}, {4, 2}}) {
      if (!game->check_seats(machines)) continue;
      SCOPED_TRACE(testing::Message() << game->name << ": node " << culprit << " of " << machines);
      SimulatedLan lan({.setup = {.game = game->name, .seats = machines, .seed = 3},
                        .weather = {10, 5, 5, 10},
                        .resign_from_step = 12,
                        .injected_desyncs = {{culprit, {4}}}});
      ASSERT_TRUE(lan.play_to_end());
      expect_one_valid_replay(lan, {0, 1, machines - 1});

      ASSERT_THAT(lan[0].reports, SizeIs(1));
      const DesyncNote& note = lan[0].reports[0];
      for (int node = 0; node < machines; ++node) EXPECT_THAT(lan[node].reports, ElementsAre(note));
      EXPECT_EQ(note.step, 4);
      EXPECT_EQ(note.minority, MachineSet::only(machine_of(lan, culprit)));
      EXPECT_EQ(note.repaired, note.minority);
      EXPECT_THAT(note.hashes, SizeIs(machines));
      EXPECT_THAT(note.fields, SizeIs(1));
      EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), IsEmpty());
    }
  }
}

TEST(Desync, TheReportNamesTheStepTheOrderTheMachineTheFieldAndEachBuild) {
  LanPlan plan = cards_for(3);
  plan.injected_desyncs[0] = {2};
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_to_end());
  const std::string report = desync_report(*lan[1].header, lan[1].reports.at(0));
  for (const char* part :
       {"Desync at step 2", "Order:    Seat 1: play ", "Minority: M0, who replayed the agreed log and now agrees",
        "players[0].passes\n    M0: 1\n    M1: 0\n    M2: 0\n", "build of M0", "build of M2"}) {
    EXPECT_THAT(report, HasSubstr(part));
  }
}

TEST(Desync, BothMachinesOfTwoMaySlipOnTheLastStep) {
  SimulatedLan rehearsal(cards_for(2));
  ASSERT_TRUE(rehearsal.play_to_end());
  LanPlan plan = cards_for(2);
  plan.injected_desyncs = {{0, {rehearsal.steps()}}, {1, {rehearsal.steps()}}};
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1});
  EXPECT_EQ(lan[1].reports.at(0).repaired, MachineSet::first(2));
}

TEST(Desync, AMachineThatDivergesAgainIsSetAsideWithTheReason) {
  for (const int culprit : {0, 2}) {
    SCOPED_TRACE(culprit);
    LanPlan plan = cards_for(3);
    plan.injected_desyncs[culprit] = {.step = 7, .every_time = true};
    SimulatedLan lan(plan);
    ASSERT_TRUE(lan.play_to_end());
    expect_one_valid_replay(lan, {1, 2 - culprit});
    EXPECT_THAT(entries_in<MembershipChange>(lan[1].file),
                ElementsAre(MembershipChange{machine_of(lan, culprit), MembershipChange::Kind::set_aside}));
    EXPECT_THAT(lan[culprit].session->stop_reason().str(), HasSubstr("set aside: it computes step 7 differently"));
    ASSERT_THAT(lan[1].reports, SizeIs(1));
    EXPECT_TRUE(lan[1].reports[0].repaired.empty());
    EXPECT_EQ(lan[culprit].reports, lan[1].reports);
    EXPECT_EQ(verify_replay(lan[culprit].file).verdict, Verdict::unfinished);
  }
}

TEST(Desync, TwoMachinesThatBothStandByTheirHashPauseWithOneReport) {
  LanPlan plan = cards_for(2);
  plan.injected_desyncs[1] = {.step = 7, .every_time = true};
  SimulatedLan lan(plan);
  lan.run_for(20'000);
  EXPECT_EQ(lan.steps(), 6);
  EXPECT_TRUE(lan[0].replica().paused() && lan[1].replica().paused());
  ASSERT_THAT(lan[0].reports, SizeIs(1));
  EXPECT_EQ(lan[0].reports, lan[1].reports);
  EXPECT_EQ(lan[0].reports[0].fields.at(0).path, "players[0].passes");
  EXPECT_THAT(lan[1].messages, Contains(HasSubstr("disagree on step 7")));

  lan.act(0, &Session::continue_without_them);
  ASSERT_TRUE(lan.run_until([&] { return lan[0].ended(); }));
  expect_one_valid_replay(lan, {0});
}

TEST(Desync, TheMatchPausesWithAReportWhenItsMajorityNeedsAMachineThatCannotFollow) {
  LanPlan plan = cards_for(3);
  plan.injected_desyncs[2] = {.step = 7, .every_time = true};
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(7));
  lan.crash(1);
  lan.run_for(20'000);
  EXPECT_TRUE(lan[0].replica().paused());
  ASSERT_THAT(lan[0].reports, SizeIs(1));
  EXPECT_EQ(lan[0].reports[0].step, 7);
  EXPECT_EQ(lan[0].reports[0].minority, MachineSet::only(machine_of(lan, 2)));

  lan.act(0, &Session::continue_without_them);
  ASSERT_TRUE(lan.run_until([&] { return lan[0].ended(); }));
  expect_one_valid_replay(lan, {0});
}

}  // namespace
}  // namespace ludo
