#include "tests/support/example_files.h"

namespace ludo {
namespace {

class Jar : public testing::Test {
 protected:
  void build(const Words& words) {
    const Ran built = run(folder_, Words{example("bots/regatta/build-jar")} + words);
    ASSERT_EQ(built.exit_code, 0) << built.err;
  }

  nlohmann::json race(const Words& flags) {
    const Words play{"ludostep", "play",     "regatta",    "--map", "parrot-island",
                     "--record", "a.replay", "--start-ms", "60000", "--json"};
    return json_lines(run(folder_, play + flags)).at(0)["seats"];
  }

  ScratchFolder folder_;
};

TEST_F(Jar, ASourceIsNeverTakenForTheJarToWrite) {
  folder_.write("Mine.java", "class Mine {}");
  EXPECT_EQ(run(folder_, {example("bots/regatta/build-jar"), "Mine.java"}).exit_code, 2);
  EXPECT_EQ(text_of(folder_ / "Mine.java"), "class Mine {}");
}

TEST_F(Jar, TheStartersFinishACourseWithReefs) {
  build({});
  const Words sandbox = check_sandbox() ? Words{"--sandbox"} : Words();
  EXPECT_TRUE(race(Words{"--seat", "jar:starter.jar"} + sandbox)[0]["score"].is_number());
  EXPECT_THAT(text_of(folder_ / "a.seat-0.log"), AllOf(HasSubstr(" to go"), HasSubstr("log: took checkpoint 1")));
  std::filesystem::remove(folder_ / "a.replay");
  EXPECT_TRUE(race({"--seat", "cmd:python3 '" + example("bots/starter.py") + "'"})[0]["score"].is_number());
}

TEST_F(Jar, PrintsStayOffTheProtocolAndAnExceptionIsNamed) {
  build({"team.jar", folder_.write("Cockpit.java", R"(package fr.unice.polytech.si3.qgl.team;
    public class Cockpit implements fr.unice.polytech.si3.qgl.regatta.cockpit.ICockpit {
      int turn;
      public void initGame(String game) { new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println("raw"); }
      public String nextRound(String round) {
        if (++turn == 3) throw new IllegalStateException("lost");
        return "[\n{\"sailorId\": \"0\",\r\n\"type\": \"FIRE\"}\n]";
      }
      public java.util.List<String> getLogs() { return java.util.Collections.nCopies(150, "#".repeat(300)); }
    })")});
  const nlohmann::json seats = race({"--seat", "jar:team.jar", "--seat", "jar:Cockpit.java", "--seat", "bot:best"});
  EXPECT_THAT(seats[0].value("fault", ""), HasSubstr("nextRound threw java.lang.IllegalStateException: lost"));
  EXPECT_THAT(seats[1].value("fault", ""), HasSubstr("Cockpit.java cannot be read as a jar"));
  EXPECT_THAT(seats[1].value("fault", ""), testing::StartsWith("never started"));
  EXPECT_EQ(seats[2]["rank"], 1);
  const std::string log = text_of(folder_ / "a.seat-0.log");
  EXPECT_THAT(log, AllOf(HasSubstr("1 log: raw"), HasSubstr("2 refused: ")));
  EXPECT_EQ(std::ranges::count(log, '#'), 100 * 200);
}

TEST(CheckBot, AShipThatNeverMovesWinsNothing) {
  const ScratchFolder folder;
  folder.write("idle.sh", "read -r game; while read -r round; do echo '[]'; done");
  const Ran ran = run(folder, {"ludostep", "check-bot", "regatta", "cmd:sh idle.sh", "--json"});
  EXPECT_EQ(ran.json()["ok"], true);
  EXPECT_EQ(ran.json()["wins"], 0);
}

TEST(CheckBot, AProgramsMessageIsNotTakenForAMap) {
  const ScratchFolder folder;
  const Ran ran = run(folder, {"ludostep", "check-bot", "regatta", "cmd:false", "--json"});
  const std::string sent = ran.json()["sent"];
  for (const auto& [line, name] : {std::pair(0, "initGame message"), {1, "nextRound message"}}) {
    folder.write("map.json", split_lines(sent).at(line));
    EXPECT_THAT(run(folder, {"ludostep", "check-bot", "regatta", "bot:best", "--map", "map.json"}).err,
                HasSubstr(name));
  }
}

TEST(JarWithoutJava, SaysWhatToInstall) {
  const ScratchFolder folder;
  const Ran ran = run(folder, {"env", "PATH=" + folder.path().string(), built_programs() / "ludostep", "play",
                               "regatta", "--seat", "jar:a.jar"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, HasSubstr("apt install default-jre-headless"));
}

}  // namespace
}  // namespace ludo
