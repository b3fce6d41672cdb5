#include "platform/files.h"
#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

const Words kThreeMaps{"cassebloc", "--seed", "4",      "--set", "rounds=30", "--map",
                       "courtyard", "--map",  "quarry", "--map", "trident"};
const Words kPlaySeries = Words{"ludostep", "play"} + kThreeMaps + Words{"--seat", "bot:best", "--seat", "bot:random"};

std::vector<nlohmann::json> results_of(const Program& program) {
  std::vector<nlohmann::json> lines = program.lines();
  std::erase_if(lines, [](const nlohmann::json& line) { return line.contains("event"); });
  return lines;
}

TEST(SeriesOfMaps, IsPlayedInOrderWithARunningScoreAndAReplayForEachMatch) {
  const ScratchFolder folder;
  Program play(folder, kPlaySeries + Words{"--json", "--record", "duel.replay"});
  ASSERT_EQ(play.wait(), 0) << play.err();
  ASSERT_EQ(play.lines().size(), 3);
  double points = 0;
  int number = 0;
  for (const char* const map : {"courtyard", "quarry", "trident"}) {
    const nlohmann::json line = play.lines()[number++];
    points += line["seats"][0]["outcome"] == "win" ? 1 : line["seats"][0]["outcome"] == "draw" ? 0.5 : 0;
    EXPECT_EQ(line["series"]["points"][0], points);
    EXPECT_EQ(line["series"]["match"], number);
    EXPECT_EQ(line["seed"], 3 + number);
    EXPECT_EQ(must(read_header(folder / ("duel-" + std::to_string(number) + ".replay"))).setup.map_name, map);
  }
  EXPECT_THAT(run(folder, kPlaySeries).out, testing::HasSubstr("match 3 of 3, on trident; points so far: bot:best "));

  std::filesystem::remove(folder / "duel-1.replay");
  const Ran again = run(folder, kPlaySeries + Words{"--record", "duel.replay"});
  EXPECT_EQ(again.exit_code, 2);
  EXPECT_THAT(again.err, testing::HasSubstr("duel-2.replay already exists"));
  EXPECT_FALSE(file_exists(folder / "duel-1.replay")) << "it is refused before any match is played";
}

TEST(SeriesOfMaps, IsFollowedByAGuestAndASpectatorAndGivesTheHashesOfPlay) {
  Party party;
  party.host(kThreeMaps + Words{"--seats", "2", "--seat", "bot:best"});
  party.start(2, {"join", party.address_of(0), "--spectate"});
  ASSERT_TRUE(eventually([&] { return party[2].err().find("waiting for players") != std::string::npos; }));
  party.join(1);
  Program play(party.folder(), kPlaySeries + Words{"--json"});
  ASSERT_EQ(play.wait(), 0);
  for (const int machine : {0, 1, 2}) {
    ASSERT_EQ(party[machine].wait(), 0) << party[machine].err();
    const std::vector<nlohmann::json> results = results_of(party[machine]);
    ASSERT_EQ(results.size(), 3);
    for (std::size_t match = 0; match < results.size(); ++match) {
      EXPECT_EQ(results[match]["hash"], play.lines()[match]["hash"]);
      EXPECT_EQ(results[match]["series"], play.lines()[match]["series"]);
      const std::string file = std::to_string(machine) + "-" + std::to_string(match + 1) + ".replay";
      EXPECT_EQ(verify_file(party.folder() / file).verdict, Verdict::valid) << file;
    }
  }
}

TEST(SeriesOfMaps, SurvivesTheHostsCrash) {
  Party party;
  party.host(kThreeMaps + Words{"--seats", "2", "--seat", "bot:best"});
  party.join(1, party.held_seat());
  party.await_hold();
  party[0].kill();
  Program resumed(party.folder(), {"ludostep", "host", "--resume", "0-1.replay", "--profile", "profile-0", "--name",
                                   "M0", "--bind", "127.0.0.1", "--port", "0", "--json"});
  party.release();
  ASSERT_EQ(resumed.wait(), 0) << resumed.err();
  ASSERT_EQ(party[1].wait(), 0) << party[1].err();
  ASSERT_EQ(results_of(resumed).size(), 3);
  EXPECT_EQ(results_of(resumed), results_of(party[1]));
  EXPECT_EQ(must(read_header(party.folder() / "0-3.replay")).setup.map_name, "trident");
}

TEST(SeriesOfMaps, GoesOnFromItsLastReplayAfterStoppingBetweenTwoMatches) {
  Party party;
  party.host(kThreeMaps + Words{"--seats", "2", "--seat", "bot:best", "--give-up-after", "0"});
  party.join(1, party.held_seat());
  party.await_hold();
  const std::filesystem::path in_the_guests_way = party.folder().write("1-2.replay", "");
  party.release();
  for (const int machine : {0, 1}) ASSERT_EQ(party[machine].wait(), 1) << party[machine].err();
  EXPECT_THAT(party[0].err(), testing::HasSubstr("after match 1 of 3. To carry on: ludostep host --resume 0-1.replay"));

  std::filesystem::remove(in_the_guests_way);
  party.host({"--resume", "0-1.replay"});
  party.join(1);
  for (const int machine : {0, 1}) ASSERT_EQ(party[machine].wait(), 0) << party[machine].err();
  const std::vector<nlohmann::json> rest = results_of(party[0]);
  ASSERT_EQ(rest.size(), 2);
  EXPECT_EQ(rest, results_of(party[1]));
  EXPECT_EQ(rest[0]["seed"], 5);
  EXPECT_EQ(rest[1]["series"]["points"][0].get<double>() + rest[1]["series"]["points"][1].get<double>(), 3);
  EXPECT_EQ(must(read_header(party.folder() / "0-3.replay")).setup.map_name, "trident");
  EXPECT_TRUE(std::filesystem::is_empty(party.folder() / "profile-0/journals"));
}

}  // namespace
}  // namespace ludo
