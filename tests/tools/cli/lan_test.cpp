#include <numeric>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/math/dice.h"
#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;

TEST(Lan, FourProcessesGetOneValidReplayOfEachGameAndTheHashOfPlay) {
  std::vector<Words> setups{{"cassebloc", "--set", "realtime=true", "--set", "rounds=1"}};
  for (const Game* game : all_games()) setups.push_back({game->name});
  for (const Words& setup : setups) {
    SCOPED_TRACE(setup[0]);
    std::vector<int> machines(std::min(4, (*find_game(setup[0]))->seats_max));
    std::iota(machines.begin(), machines.end(), 0);
    Party party;
    party.host(setup + Words{"--seed", "12", "--seats", std::to_string(machines.size()), "--seat", "bot:random"});
    for (const int machine : std::span(machines).subspan(1)) party.join(machine);
    party.expect_one_valid_replay(machines);
    EXPECT_EQ(party[1].lines().back()["face_down"], false);
    if (setup.size() > 1) continue;
    Words play = Words{"ludostep", "play"} + setup + Words{"--seed", "12", "--json"};
    for (std::size_t seat = 0; seat < machines.size(); ++seat) play = play + Words{"--seat", "bot:random"};
    EXPECT_EQ(party[1].lines().back()["hash"], run(party.folder(), play).json()["hash"]);
  }
}

TEST(Lan, WithoutASeedEachGameIsPlayedFaceDownAndCanBeBranchedOnceItIsOver) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    Party party;
    party.host({game->name, "--seats", "2", "--seat", "bot:best"});
    party.join(1, {"--seat", "bot:best"});
    party.expect_one_valid_replay({0, 1});
    const nlohmann::json result = party[1].lines().back();
    EXPECT_EQ(result["face_down"], true);

    const int last = result["steps"].get<int>() - 1;
    party.start(
        2, {"host", "--resume", "1.replay", "--at", std::to_string(last), "--seat", "bot:best", "--seat", "bot:best"});
    party.expect_one_valid_replay({2});
    for (const int step : {0, last / 2, last}) {
      const auto state_in = [&](const std::string& replay) {
        return party.ludostep({"inspect", replay, "--at", std::to_string(step), "--json"}).json().at("state");
      };
      EXPECT_EQ(state_in("2.replay"), state_in("1.replay")) << "step " << step;
    }
  }
}

TEST(Lan, AnUnfinishedFaceDownMatchCannotBeBranched) {
  Party party;
  party.host(Words{"sevens", "--seats", "2"} + party.held_seat());
  party.join(1);
  party.await_step(1, kHeldStep);
  EXPECT_EQ(party.start(2, {"host", "--resume", "1.replay", "--at", "1"}).wait(), 2);
  EXPECT_THAT(party[2].err(), HasSubstr("a branch would show its secrets"));
}

TEST(Lan, TenProcessesPlayAtASeatlessHostWithASpectator) {
  Party party;
  party.host({"zelfa", "--seats", "10", "--set", "rounds=4"});
  party.start(11, {"join", party.address_of(0), "--spectate"});
  ASSERT_TRUE(eventually([&] { return party[11].err().find("waiting for players") != std::string::npos; }));
  for (int machine = 1; machine <= 10; ++machine) party.join(machine);
  party.expect_one_valid_replay({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
  EXPECT_THAT(verify_file(party.replay(0)).sealed_steps,
              testing::AllOf(testing::SizeIs(11), testing::Each(testing::Ne(std::nullopt))));
}

TEST(Lan, TwoCopiesOnOneProfileFindEachOtherAndPlay) {
  const ScratchFolder folder;
  const std::string name = folder.path().filename();
  Program host(folder, {"ludostep", "host", "sevens", "--seats", "2", "--seat", "bot:best", "--bind", "127.0.0.1",
                        "--name", name, "--json"});
  host.await_event("listening");
  std::vector<nlohmann::json> found;
  ASSERT_TRUE(eventually([&] {
    Program find(folder, {"ludostep", "find", "--bind", "127.0.0.1", "--json"});
    find.wait();
    found = find.lines();
    std::erase_if(found, [&](const nlohmann::json& game) { return game["name"] != name; });
    return !found.empty();
  }));
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0]["taken"], 1);
  EXPECT_EQ(run(folder, {"ludostep", "join", found[0]["address"], "--seat", "bot:random"}).exit_code, 0);
  EXPECT_EQ(host.wait(), 0);
  const Ran verified = run(folder, {"ludostep", "verify", "data"});
  EXPECT_EQ(verified.exit_code, 0);
  EXPECT_EQ(split_lines(verified.out).size(), 2);
}

TEST(Lan, ATakenPortIsNamed) {
  Party party;
  const std::string port = party.host({"sevens", "--seats", "2"}).await_event("listening")["port"].dump();
  const Ran second =
      run(party.folder(), {"ludostep", "host", "sevens", "--seats", "2", "--bind", "127.0.0.1", "--port", port});
  EXPECT_EQ(second.exit_code, 2);
  EXPECT_THAT(second.err, HasSubstr("port " + port + " is in use"));
}

void send_garbage(std::uint16_t port) {
  const int out = socket(AF_INET, SOCK_DGRAM, 0);
  const sockaddr_in target{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  Dice dice(1);
  for (int i = 0; i < 2000; ++i) {
    Bytes garbage(i % 100 == 0 ? 5000 : dice.draw(100), '\0');
    for (char& byte : garbage) byte = static_cast<char>(dice.next());
    sendto(out, garbage.data(), garbage.size(), 0, reinterpret_cast<const sockaddr*>(&target), sizeof target);
  }
  close(out);
}

TEST(Lan, GarbageAWrongPasswordAndAFullTableAreRefusedAndTheGameGoesOn) {
  Party party;
  const std::uint16_t port = party.host(Words{"sevens", "--seats", "2", "--password", "été"} + party.held_seat(0))
                                 .await_event("listening")["port"];
  send_garbage(port);
  EXPECT_EQ(party.join(1, {"--password", "ete"}).wait(), 1);
  EXPECT_THAT(party[1].err(), HasSubstr("the password is wrong"));
  party.join(1, {"--password", "été"}).await_event("started");
  party.join(2, {"--password", "été"});
  send_garbage(port);
  EXPECT_EQ(party[2].wait(), 1);
  EXPECT_THAT(party[2].err(), HasSubstr("the table is full"));
  EXPECT_EQ(party.start(3, {"join", party.address_of(0), "--spectate"}).wait(), 1);
  party.start(3, {"join", party.address_of(0), "--spectate", "--password", "été"}).await_event("started");
  party.release();
  party.expect_one_valid_replay({0, 1, 3});
}

TEST(Lan, AFailedWriteIsToldTheGameGoesOnAndACopyIsKept) {
  Party party;
  party.host({"sevens", "--seats", "2", "--seat", "bot:best"});
  const Ran guest =
      run(party.folder(), {"ludostep", "join", party.address_of(0), "--seat", "bot:best", "--record", "/dev/full"});
  party.expect_one_valid_replay({0});
  EXPECT_EQ(guest.exit_code, 1);
  EXPECT_THAT(guest.err, HasSubstr("cannot write /dev/full: No space left"));
  EXPECT_EQ(run(party.folder(), {"ludostep", "verify", "data"}).exit_code, 0);
}

TEST(Lan, ADesyncIsReportedAlikeEverywhereAndRepaired) {
  Party party;
  party.host({"sevens", "--seats", "3", "--seat", "bot:random"});
  party.join(1, {"--corrupt-at", "6"});
  party.join(2);
  party.expect_one_valid_replay({0, 1, 2});
  const nlohmann::json event = party[2].await_event("desync");
  EXPECT_EQ(event["step"], 6);
  EXPECT_EQ(event["minority"], nlohmann::json{"M1"});
  EXPECT_EQ(event["fields"][0]["path"], "players[0].passes");
  EXPECT_NE(event["fields"][0]["values"]["M1"], event["fields"][0]["values"]["M2"]);
  EXPECT_EQ(party[0].await_event("repaired")["name"], "M1");
  EXPECT_EQ(run(party.folder(), {"cmp", event["report"], "1.desync-6.txt"}).exit_code, 0);
}

}  // namespace
}  // namespace ludo
