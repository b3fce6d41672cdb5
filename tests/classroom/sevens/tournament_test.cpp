#include "classroom/tournament/tournament.h"

#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(ExampleTournament, PlaysOnlyWhatIsMissingOrChanged) {
  const ScratchFolder folder;
  std::filesystem::copy(example("class"), folder.path(), std::filesystem::copy_options::recursive);
  const Words command = Words{"ludostep", "tournament", "tournament.toml", "--out", "out"} + sandbox_if_possible();
  const auto to_do = [&] {
    const std::string list = run(folder, command + Words{"--list"}).out;
    const std::vector<std::string_view> lines = split_lines(list);
    return Words(lines.begin(), lines.end());
  };
  const Words jobs = to_do();
  ASSERT_EQ(jobs.size(), 28U);
  const auto replay = [&](int job) { return "out/replays/" + jobs[job] + ".replay"; };
  EXPECT_EQ(run(folder, command + Words{"--only", jobs[0]}).exit_code, 0);
  EXPECT_EQ(run(folder, command + Words{"--only", "nothing"}).exit_code, 2);
  EXPECT_EQ(to_do().size(), 27U);

  const std::vector<nlohmann::json> standings = json_lines(run(folder, command + Words{"--json"}));
  EXPECT_EQ(standings.at(0)["name"], "house");
  for (const nlohmann::json& player : standings) EXPECT_EQ(player["played"], 16);
  EXPECT_THAT(text_of(folder / "out/index.html"), HasSubstr("href=\"replays/" + jobs[5] + ".replay\""));

  // A file that is cut short, another match under this one's name, and a stray copy.
  const std::string first = text_of(folder / replay(0));
  folder.write(replay(1), first);
  folder.write(replay(2), text_of(folder / replay(2)).substr(0, 200));
  folder.write("out/replays/copy.replay", first);
  EXPECT_THAT(to_do(), ElementsAre(jobs[1], jobs[2]));
  EXPECT_EQ(json_lines(run(folder, command + Words{"--json"})), standings);
  EXPECT_EQ(text_of(folder / replay(0)), first);

  folder.write("bots/student-b.py", "# A new version.");
  EXPECT_THAT(to_do(), AllOf(testing::SizeIs(16), testing::Each(HasSubstr("studentb"))));
}

TEST(ExampleTournament, StopsWithoutBubblewrap) {
  const ScratchFolder folder;
  const Ran ran = run(folder, {"env", "PATH=" + folder.path().string(), program_folder() / "ludostep", "tournament",
                               example("class/tournament.toml"), "--out", "out"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("bubblewrap"), HasSubstr("--no-sandbox")));
}

TEST(ExampleTournament, EachFormatHasItsMatches) {
  const ScratchFolder folder;
  const auto schedule = [&](const std::string& keys) -> std::string {
    const Result<Tournament> tournament =
        read_tournament(folder.write("t.toml",
                                     "players = {a = 'bot:best', b = 'bot:best', c = 'bot:best'}\n[[events]]\nname = "
                                     "'w'\ngame = 'sevens'\nseeds = [1]\n" +
                                         keys),
                        false);
    if (!tournament) return tournament.error().str();
    std::string text;
    for (const Job& job : tournament->jobs) {
      for (const Contender* seat : job.seats) text += seat->name;
      text += " ";
    }
    return text;
  };
  EXPECT_EQ(schedule(""), "ab ba ac ca bc cb ");
  EXPECT_EQ(schedule("format = 'gauntlet'\nchampion = 'b'"), "ba ab bc cb ");
  EXPECT_EQ(schedule("format = 'race'"), "abc bca cab ");
  EXPECT_EQ(schedule("format = 'race'\nseats = 2"), "ab bc ca ");
  EXPECT_EQ(schedule("players = ['c', 'a']"), "ac ca ");
  EXPECT_THAT(schedule("seats = 4"), HasSubstr("3 players cannot fill 4 seats"));
}

}  // namespace
}  // namespace ludo
