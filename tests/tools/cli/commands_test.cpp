#include "platform/files.h"
#include "tests/tools/cli/support/program.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;

const Words kDuel{"ludostep", "play", "sevens", "--seat", "bot:best", "--seat", "bot:random"};

TEST(Commands, EachHasHelpWithAnExampleAndJson) {
  const ScratchFolder folder;
  for (const char* command : {"games", "play", "host", "join", "find", "verify", "inspect", "diff", "import"}) {
    const Ran help = run(folder, {"ludostep", command, "--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.out,
                testing::AllOf(HasSubstr("Example:\n  ludostep " + std::string(command)), HasSubstr("--json")));
  }
}

TEST(Commands, GamesListsEveryGame) {
  const ScratchFolder folder;
  Program games(folder, {"ludostep", "games", "--json"});
  ASSERT_EQ(games.wait(), 0);
  ASSERT_EQ(games.lines().size(), all_games().size());
  EXPECT_EQ(games.lines()[0]["game"], all_games()[0]->name);
}

TEST(Commands, WrongUsageExitsWithTwoAndNamesTheCause) {
  const ScratchFolder folder;
  const std::vector<std::pair<Words, std::string>> cases{
      {{"ludostep", "play", "chess", "--seat", "bot:best"}, "there is no game called \"chess\""},
      {{"ludostep", "play", "sevens", "--seat", "bot:best"}, "takes 2 to 4 players, not 1"},
      {kDuel + Words{"--seat", "bot:psychic"}, "has no bot:psychic"},
      {kDuel + Words{"--set", "pases=2"}, "did you mean \"passes\""},
      {kDuel + Words{"--set", "passes=10"}, "1 to 9"},
      {kDuel + Words{"--seed", "-1"}, "not a whole number"},
      {kDuel + Words{"--map", "x"}, "has no maps"},
      {{"ludostep", "host", "sevens", "--bind", "127.0.0.1"}, "--seats"},
      {{"ludostep", "join", "::1", "--seat", "bot:best"}, "IPv6"},
      {{"ludostep", "verify", "missing.replay"}, "missing.replay"},
  };
  for (const auto& [command, cause] : cases) {
    const Ran ran = run(folder, command);
    EXPECT_EQ(ran.exit_code, 2) << cause;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(ran.out, "");
  }
}

TEST(Commands, AFilesNameCannotDriveTheTerminalOrForgeALine) {
  const ScratchFolder folder;
  const std::string name = "a\x1b[2J\nb.replay";
  std::filesystem::create_symlink("nowhere", folder / name);
  for (const Words& words : {Words{"verify", "."}, Words{"inspect", name}, Words{"import", name, "--record", "b"}}) {
    const Ran ran = run(folder, Words{"ludostep"} + words);
    EXPECT_THAT(ran.out + ran.err,
                testing::AllOf(HasSubstr("a?[2J?b.replay: No such file"), testing::Not(HasSubstr("\x1b"))));
  }
}

TEST(Commands, PlayUsesSuccessiveSeedsAndWritesNothingUnlessAsked) {
  const ScratchFolder folder;
  Program series(folder, kDuel + Words{"--seed", "41", "--matches", "3", "--json"});
  ASSERT_EQ(series.wait(), 0);
  EXPECT_EQ(series.lines().at(2), run(folder, kDuel + Words{"--seed", "43", "--json"}).json());
  EXPECT_FALSE(file_exists(folder / "data"));

  ASSERT_EQ(run(folder, kDuel + Words{"--seed", "41", "--matches", "3", "--record", "all"}).exit_code, 0);
  Program verify(folder, {"ludostep", "verify", "all", "--json"});
  EXPECT_EQ(verify.wait(), 0);
  nlohmann::json expected = series.lines()[1];
  expected["file"] = "all/sevens-42.replay";
  expected["verdict"] = "valid";
  EXPECT_EQ(verify.lines().at(1), expected);
}

TEST(Commands, AReplayIsNeverReplaced) {
  const ScratchFolder folder;
  folder.write("old.replay", "precious");
  for (const Words& command : {kDuel, Words{"ludostep", "host", "sevens", "--seats", "2", "--bind", "127.0.0.1"},
                               Words{"ludostep", "join", "127.0.0.1:9", "--seat", "bot:best"}}) {
    const Ran ran = run(folder, command + Words{"--record", "old.replay"});
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, HasSubstr("old.replay already exists"));
  }
  EXPECT_EQ(must(read_file(folder / "old.replay", 100)), "precious");
}

TEST(Commands, InspectShowsOrdersAndStatesAndVerifyFailsOnACutFile) {
  const ScratchFolder folder;
  const nlohmann::json result =
      run(folder, kDuel + Words{"--seed", "1", "--name", "a\"b,c", "--record", "a.replay", "--json"}).json();
  EXPECT_THAT(run(folder, {"ludostep", "inspect", "a.replay"}).out, HasSubstr("1  a\"b,c: p"));
  const nlohmann::json last =
      run(folder, {"ludostep", "inspect", "a.replay", "--json", "--at", result["steps"].dump()}).json();
  EXPECT_EQ(last["hash"], result["hash"]);
  EXPECT_TRUE(last["state"]["winner"].is_number());
  EXPECT_EQ(run(folder, {"ludostep", "inspect", "a.replay", "--at", "999"}).exit_code, 2);

  std::filesystem::resize_file(folder / "a.replay", 400);
  const Ran cut = run(folder, {"ludostep", "verify", "a.replay", "--json"});
  EXPECT_EQ(cut.exit_code, 1);
  EXPECT_EQ(cut.json()["verdict"], "unfinished");
  EXPECT_GT(cut.json()["steps"], 5);
}

TEST(Commands, ImportTurnsARefereesLogIntoAValidReplay) {
  const std::optional<std::filesystem::path> data = outside_data("regatta");
  if (!data) GTEST_SKIP() << "the course's logs are absent";
  const ScratchFolder folder;
  ASSERT_EQ(
      run(folder, {"ludostep", "import", *data / "traces/2021-w01-straight.log", "--record", "a.replay"}).exit_code, 0);
  const nlohmann::json verified = run(folder, {"ludostep", "verify", "a.replay", "--json"}).json();
  EXPECT_EQ(verified["verdict"], "valid");
  EXPECT_EQ(verified["seats"][0]["score"], 45);
}

}  // namespace
}  // namespace ludo
