#include <csignal>

#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;

/// A face-down match that stands still until Party::release(). By default a seat that is away waits for its player.
void start_held_game(Party& party, int machines, const Words& guests = {}, const std::string& stand_in_after = "600") {
  party.host(
      Words{"sevens", "--set", "passes=9", "--seats", std::to_string(machines), "--stand-in-after", stand_in_after} +
      party.held_seat());
  for (int machine = 1; machine < machines; ++machine) party.join(machine, party.held_seat() + guests);
  for (int machine = 0; machine < machines; ++machine) party.await_step(machine, kHeldStep);
}

class EachRole : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(HostThenGuest, EachRole, testing::Values(0, 2));

TEST_P(EachRole, MayBeKilledAndJoinAgain) {
  const int victim = GetParam();
  Party party;
  start_held_game(party, 3);
  party[victim].kill();
  const Bytes left = party.file(victim);
  EXPECT_EQ(verify_replay(left).verdict, Verdict::unfinished);
  EXPECT_EQ(party[1].await_event("away")["name"], "M" + std::to_string(victim));
  EXPECT_EQ(party[1].events("sequencer").empty(), victim != 0);

  party.join(victim, party.held_seat(), 1);
  EXPECT_EQ(party[1].await_event("back")["name"], "M" + std::to_string(victim));
  party.release();
  party.expect_one_valid_replay({0, 1, 2});
  EXPECT_TRUE(party.file(1).starts_with(left));
}

TEST_P(EachRole, MayBeFrozenAndCarryOn) {
  Party party;
  start_held_game(party, 3);
  party[GetParam()].signal(SIGSTOP);
  party[1].await_event("away");
  party[GetParam()].signal(SIGCONT);
  party[1].await_event("back");
  party.release();
  party.expect_one_valid_replay({0, 1, 2});
}

TEST(Crashes, ABotStandsInAndAKilledSpectatorOrRefereeStopsNobody) {
  Party party;
  party.host({"sevens", "--seats", "4", "--stand-in-after", "0", "--set", "passes=9"});
  for (const int machine : {1, 2, 3, 4}) party.join(machine, party.held_seat());
  party.await_step(1, kHeldStep);
  party.start(5, {"join", party.address_of(0), "--spectate"}).await_event("started");
  for (const int machine : {0, 4, 5}) party[machine].kill();
  party.release();
  party.expect_one_valid_replay({1, 2, 3});
  EXPECT_THAT(run(party.folder(), {"ludostep", "inspect", "1.replay"}).out, HasSubstr("(stand-in)"));
}

TEST(Crashes, AHostThatQuitsHandsOverInAGameOfTwo) {
  Party party;
  start_held_game(party, 2, {}, "0");
  party[0].signal(SIGINT);
  EXPECT_EQ(party[0].wait(), 1);
  party.release();
  party.expect_one_valid_replay({1});
  EXPECT_EQ(party[1].await_event("sequencer")["name"], "M1");
  EXPECT_EQ(verify_file(party.replay(1)).state->forks(), 0);
}

TEST(Crashes, WithoutAMajorityItPausesThenSavesAndResumes) {
  Party party;
  start_held_game(party, 2, {"--give-up-after", "1"});
  party[0].kill();
  party[1].await_event("paused");
  EXPECT_EQ(party[1].wait(), 1);
  EXPECT_EQ(party[1].lines().back()["finished"], false);

  party.release();
  party.start(1, Words{"host", "--resume", "1.replay"} + party.held_seat());
  party.join(0, party.held_seat(), 1);
  party.expect_one_valid_replay({0, 1});
}

TEST(Crashes, MachinesThatAllResumeFindEachOther) {
  Party party;
  start_held_game(party, 2);
  for (const int machine : {0, 1}) party[machine].kill();
  for (const int machine : {0, 1}) party.start(machine, {"host", "--resume", party.replay(machine)});
  party.expect_one_valid_replay({0, 1});
}

TEST(Crashes, ContinuingAloneForks) {
  Party party;
  start_held_game(party, 2, {"--give-up-after", "0", "--continue-alone"});
  party[0].kill();
  party.release();
  party.expect_one_valid_replay({1});
  EXPECT_EQ(run(party.folder(), {"ludostep", "verify", "1.replay", "--json"}).json()["fork"], true);
}

TEST(Crashes, SurvivorsWhoContinueAloneShareOneFork) {
  for (const std::vector<int>& survivors : {std::vector{2, 3}, {0, 3}}) {
    Party party;
    const Words flags = party.held_seat() + Words{"--give-up-after", "1", "--continue-alone"};
    party.host(Words{"sevens", "--seats", "4", "--set", "passes=9", "--stand-in-after", "0"} + flags);
    for (const int machine : {1, 2, 3}) party.join(machine, flags);
    for (const int machine : {0, 1, 2, 3}) party.await_step(machine, kHeldStep);
    for (const int machine : {0, 1, 2, 3}) {
      if (std::ranges::count(survivors, machine) == 0) party[machine].kill();
    }
    EXPECT_EQ(party[3].await_event("fork")["names"].size(), 2);
    party.release();
    party.expect_one_valid_replay(survivors);
    EXPECT_EQ(verify_file(party.replay(3)).state->forks(), 1);
  }
}

void copy_profile(const Party& party, int from, int to) {
  const auto profile = [&](int machine) { return party.folder() / ("profile-" + std::to_string(machine)); };
  std::filesystem::copy(profile(from), profile(to), std::filesystem::copy_options::recursive);
}

TEST(CopiedProfiles, ALobbyRefusesACopyOfTheHostsOrOfAGuests) {
  Party party;
  party.host({"sevens", "--seats", "3", "--seat", "bot:random"});
  party.join(1);
  ASSERT_TRUE(eventually([&] { return party[0].err().find("1 of 3 seats are open") != std::string::npos; }));
  for (const int original : {0, 1}) {
    const int copy = original + 10;
    copy_profile(party, original, copy);
    EXPECT_EQ(party.join(copy).wait(), 1);
    EXPECT_THAT(party[copy].err(), HasSubstr("this profile is already at the table"));
  }
  party.join(2);
  party.expect_one_valid_replay({0, 1, 2});
}

TEST(CopiedProfiles, InAMatchTheCopyTakesTheSeatAndTheFirstMachineSaysSo) {
  Party party;
  start_held_game(party, 3);
  copy_profile(party, 2, 12);
  std::filesystem::remove_all(party.folder() / "profile-12" / "journals");  // They name the first machine's replay.
  party.join(12, party.held_seat());
  EXPECT_EQ(party[2].wait(), 1);
  EXPECT_THAT(party[2].err(), HasSubstr("has joined the match from another machine"));
  party.release();
  party.expect_one_valid_replay({0, 1, 12});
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
  EXPECT_THAT(party[2].err(), HasSubstr("did not take part"));
}

}  // namespace
}  // namespace ludo
