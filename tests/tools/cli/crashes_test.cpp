#include <csignal>

#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

/// A game that lasts until the test has done its part: a seat that is away waits for its player.
void start_slow_game(Party& party, int machines, const Words& guests = {}, const std::string& stand_in_after = "600") {
  party.host({"sevens", "--seed", "1", "--set", "passes=9", "--seats", std::to_string(machines), "--seat", "bot:random",
              "--pace", "100", "--stand-in-after", stand_in_after});
  for (int machine = 1; machine < machines; ++machine) party.join(machine, Words{"--pace", "100"} + guests);
  for (int machine = 0; machine < machines; ++machine) party.await_step(machine, 4);
}

class EachRole : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(HostThenGuest, EachRole, testing::Values(0, 2));

TEST_P(EachRole, MayBeKilledAndJoinAgain) {
  const int victim = GetParam();
  Party party;
  start_slow_game(party, 3);
  party[victim].signal(SIGKILL);
  party[victim].wait();
  const Bytes left = party.file(victim);
  EXPECT_EQ(verify_replay(left).verdict, Verdict::unfinished);
  EXPECT_EQ(party[1].await_event("away")["name"], "M" + std::to_string(victim));
  EXPECT_EQ(party[1].events("sequencer").empty(), victim != 0);

  party.join(victim, {}, 1);
  party.expect_one_valid_replay({0, 1, 2});
  EXPECT_EQ(party[1].await_event("back")["name"], "M" + std::to_string(victim));
  EXPECT_TRUE(party.file(1).starts_with(left));
}

TEST_P(EachRole, MayBeFrozenAndCarryOn) {
  Party party;
  start_slow_game(party, 3);
  party[GetParam()].signal(SIGSTOP);
  party[1].await_event("away");
  party[GetParam()].signal(SIGCONT);
  party.expect_one_valid_replay({0, 1, 2});
  party[1].await_event("back");
}

TEST(Crashes, ABotStandsInAndAKilledSpectatorOrRefereeStopsNobody) {
  Party party;
  party.host({"sevens", "--seats", "4", "--stand-in-after", "0", "--set", "passes=9"});
  for (const int machine : {1, 2, 3, 4}) party.join(machine, {"--pace", "100"});
  party.await_step(1, 2);
  party.start(5, {"join", party.address_of(0), "--spectate"}).await_event("started");
  for (const int machine : {0, 4, 5}) party[machine].signal(SIGKILL);
  party.expect_one_valid_replay({1, 2, 3});
  EXPECT_THAT(run(party.folder(), {"ludostep", "inspect", "1.replay"}).out, testing::HasSubstr("(stand-in)"));
}

TEST(Crashes, AHostThatQuitsHandsOverInAGameOfTwo) {
  Party party;
  start_slow_game(party, 2, {}, "0");
  party[0].signal(SIGINT);
  EXPECT_EQ(party[0].wait(), 1);
  party.expect_one_valid_replay({1});
  EXPECT_EQ(party[1].await_event("sequencer")["name"], "M1");
  EXPECT_EQ(verify_file(party.replay(1)).state->forks(), 0);
}

TEST(Crashes, WithoutAMajorityItPausesThenSavesAndResumes) {
  Party party;
  start_slow_game(party, 2, {"--give-up-after", "1"});
  party[0].signal(SIGKILL);
  party[1].await_event("paused");
  EXPECT_EQ(party[1].wait(), 1);
  EXPECT_EQ(party[1].lines().back()["finished"], false);

  party.start(1, {"host", "--resume", "1.replay"});
  party.join(0, {}, 1);
  party.expect_one_valid_replay({0, 1});
}

TEST(Crashes, MachinesThatAllResumeFindEachOther) {
  Party party;
  start_slow_game(party, 2);
  for (const int machine : {0, 1}) party[machine].signal(SIGKILL);
  for (const int machine : {0, 1}) party.start(machine, {"host", "--resume", party.replay(machine)});
  party.expect_one_valid_replay({0, 1});
}

TEST(Crashes, ContinuingAloneForks) {
  Party party;
  start_slow_game(party, 2, {"--give-up-after", "0", "--continue-alone"});
  party[0].signal(SIGKILL);
  party.expect_one_valid_replay({1});
  EXPECT_EQ(run(party.folder(), {"ludostep", "verify", "1.replay", "--json"}).json()["fork"], true);
}

TEST(Branches, AnyoneMayPlayOnFromAStepButOnlyItsKeysResumeAMatch) {
  Party party;
  run(party.folder(), {"ludostep", "play", "sevens", "--seed", "1", "--seat", "bot:lowest", "--seat", "bot:lowest",
                       "--record", "parent.replay"});
  party.host({"--resume", "parent.replay", "--at", "10", "--seat", "bot:best"});
  party.join(1);
  party.expect_one_valid_replay({0, 1});
  EXPECT_EQ(verify_file(party.replay(1)).state->header().parent->file_name, "parent.replay");
  EXPECT_EQ(run(party.folder(), {"ludostep", "inspect", "1.replay", "--at", "10"}).out,
            run(party.folder(), {"ludostep", "inspect", "parent.replay", "--at", "10"}).out);

  std::filesystem::resize_file(party.folder() / "parent.replay", 400);
  EXPECT_EQ(party.start(2, {"host", "--resume", "parent.replay"}).wait(), 2);
  EXPECT_THAT(party[2].err(), testing::HasSubstr("did not take part"));
}

}  // namespace
}  // namespace ludo
