// Programs in matches of several machines: whose order it was, whose fault, and what the other machines learn.

#include <csignal>
#include <thread>

#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The host's seat, graded by whether it played to the end.
nlohmann::json grade_host(const Party& party) {
  party.folder().write("a.toml", R"(game = "sevens"
opponents = ["bot:random"]
options = { passes = 9 }
criteria = [{ name = "To the end", measure = "finished", points = 100 }]
)");
  return party.ludostep({"grade", "a.toml", "0.replay", "--json", "--by", "student"}).json();
}

const Words kSevensForTwo{"sevens", "--seats", "2", "--set", "passes=9", "--stand-in-after", "600"};

TEST(Programs, AFaceDownMatchIsGradedAndItsBotOpponentChecked) {
  Party party;
  party.release();
  party.host(kSevensForTwo + party.held_seat());
  party.join(1);
  party.expect_one_valid_replay({0, 1});
  EXPECT_EQ(grade_host(party)["grade"], 100);
}

TEST(Programs, ABotThatPlaysAResumedProgramsSeatIsLoggedAndFlagged) {
  Party party;
  party.host(kSevensForTwo + party.held_seat());
  party.join(1);
  party.await_hold();
  party[0].signal(SIGINT);
  EXPECT_EQ(party[0].wait(), 1);
  EXPECT_THAT(party[0].err(), HasSubstr("give the same --seat flags"));
  party.host({"--resume", "0.replay"});
  party.expect_one_valid_replay({0, 1});

  std::vector<Origin> origins;
  verify_file(party.replay(1), [&](const MatchState&, const Entry& entry) {
    const Step* const step = std::get_if<Step>(&entry);
    if (step != nullptr && step->orders.at(0).seat == 0) origins.push_back(step->orders[0].origin);
  });
  origins.erase(std::ranges::unique(origins).begin(), origins.end());
  EXPECT_THAT(origins, testing::ElementsAre(Origin::player, Origin::substitute));
  const nlohmann::json graded = grade_host(party);
  EXPECT_EQ(graded["status"], "flagged");
  EXPECT_THAT(graded.dump(), HasSubstr("a stand-in gave"));
}

TEST(Programs, OtherMachinesGetNeitherArgumentsNorLog) {
  Party party;
  const std::string crashes = "cmd:/bin/sh -c 'echo secret-$1 >&2; exit 3' secret-argument log";
  party.host({"sevens", "--seats", "3", "--seat", crashes});
  party.join(1, {"--seat", crashes});
  party.join(2);
  party.expect_one_valid_replay({0, 1, 2});
  EXPECT_THAT(party.file(2) + party[2].out() + party[2].err(), Not(HasSubstr("secret")));
  const nlohmann::json seat = party[2].lines().back()["seats"][0];
  EXPECT_EQ(seat["player"], "cmd:sh");
  EXPECT_THAT(seat["fault"], HasSubstr("crashed"));
  EXPECT_THAT(run(party.folder(), {"cat", "0.seat-0.log"}).out, HasSubstr("secret-log"));
}

TEST(Programs, TimeStandsStillWhileTheirMachineIsSuspended) {
  Party party;
  const std::string program = party.held_seat()[1];
  party.host(kSevensForTwo + Words{"--seat", program, "--turn-ms", "5000"});
  party.join(1);
  party.await_hold();
  party[0].signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::seconds(6));  // Past the program's limit. Any longer is as good.
  party[1].await_event("paused");
  party[0].signal(SIGCONT);
  party[1].await_event("resumed");
  party.release();
  party.expect_one_valid_replay({0, 1});
  EXPECT_EQ(verify_file(party.replay(1)).state->seat(0).fault, std::nullopt);
}

TEST(Programs, OneWhoseFileHasGoneLeavesTheMatchSavedAndHasNoFault) {
  Party party;
  party.release();
  party.host(kSevensForTwo + party.held_seat()).await_event("listening");
  std::filesystem::remove(party.folder() / "held.py");
  party.join(1);
  EXPECT_EQ(party[0].wait(), 1);
  EXPECT_THAT(party[0].err(), testing::AllOf(HasSubstr("held.py"), HasSubstr("the match is saved")));

  party.host(Words{"--resume", "0.replay"} + party.held_seat());
  party.expect_one_valid_replay({0, 1});
  EXPECT_EQ(verify_file(party.replay(1)).state->seat(0).fault, std::nullopt);
  EXPECT_THAT(party.ludostep({"inspect", "1.replay", "--json"}).out, Not(HasSubstr("substitute")));
}

}  // namespace
}  // namespace ludo
