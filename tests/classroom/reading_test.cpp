#include "bots/runner/command_words.h"
#include "bots/runner/players.h"
#include "classroom/grading/roster.h"
#include "formats/common/html.h"
#include "replays/sidecars/bot_log.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(CommandWords, SplitAsAShellWouldAndExpandNothing) {
  EXPECT_THAT(must(command_words(R"(  a 'b c' "d \"e\" \n" f\ g '' h'i'"j" )")),
              ElementsAre("a", "b c", R"(d "e" \n)", "f g", "", "hij"));
  EXPECT_THAT(must(command_words("$HOME ~ *;b|c `d`")), ElementsAre("$HOME", "~", "*;b|c", "`d`"));
  EXPECT_THAT(refusal(command_words("a 'b")), HasSubstr("never closes"));
  EXPECT_THAT(refusal(command_words(" ")), HasSubstr("empty"));
  EXPECT_EQ(default_name("cmd:python3 -u bots/beta.py"), "beta");
}

TEST(BotLog, KeepsStepsAndKindsUpToItsLimit) {
  const ScratchFolder folder;
  const BotLogLine said{1, BotLogLine::Kind::log, "2 refused: only my words"};
  const BotLogLine refused{3, BotLogLine::Kind::refused, "no"};
  BotLogWriter(folder / "a.replay", 1, 80).append(said);
  BotLogWriter resumed(folder / "a.replay", 1, 80);
  resumed.append(refused);
  for (int i = 0; i < 9; ++i) resumed.append({4, BotLogLine::Kind::log, std::string(50, 'x')});

  const std::vector<BotLogLine> lines = read_bot_log(folder / "a.replay", 1);
  ASSERT_THAT(lines, ElementsAre(said, refused, testing::Field(&BotLogLine::text, HasSubstr("limit"))));
  EXPECT_EQ(lines_of_step(lines, 3).size(), 1U);
  EXPECT_TRUE(lines_of_step(lines, 2).empty());
  EXPECT_THAT(read_bot_log(folder / "a.replay", 0), IsEmpty());
}

TEST(Roster, ReadsWhatAFrenchExcelSaves) {
  const ScratchFolder folder;
  const Roster roster = must(read_roster(folder.write(
      "r.csv", "\xEF\xBB\xBFGroupe 2, automne;;;\r\n;;;\r\nCLÉ PUBLIQUE;Nom;Prénom;E-Mail\r\n" + std::string(64, 'A') +
                   ";\"Un;\n\"\"deux\"\"\";Élève; e@example.org \r\n;;;\r\n---\r\n")));
  ASSERT_EQ(roster.students.size(), 1U);
  EXPECT_EQ(roster.students[0].name, "Élève Un; \"deux\"");
  EXPECT_EQ(roster.students[0].email, "e@example.org");
  EXPECT_EQ(roster.by_key.begin()->first[31], 0xAA);
}

TEST(Roster, IsReadInTheEncodingThatIsNamed) {
  const ScratchFolder folder;
  const std::filesystem::path file =
      folder.write("r.csv", "Pr\xE9nom;Nom;Courriel\r\n\xC9l\xE8ve;\x8Cuf;e@example.org\r\n");
  EXPECT_EQ(must(read_roster(file, "windows-1252")).students.at(0).name, "Élève Œuf");
  EXPECT_THAT(refusal(read_roster(file)), HasSubstr("--roster-encoding windows-1252"));
  EXPECT_THAT(refusal(read_roster(file, "excel")), HasSubstr("no encoding"));
}

TEST(Roster, ReadsCanvasAndMatchesANameInEitherOrder) {
  const ScratchFolder folder;
  const Roster roster = must(read_roster(folder.write(
      "r.csv", "Student,ID\n,Manual Posting\n    Points Possible,\n\"Stone, Ada Mary\",11\n\"Ří, Élève\",12\n")));
  ASSERT_EQ(roster.students.size(), 2U);
  for (const char* name : {"Ada Mary Stone", "STONE Ada-Mary", "adamarystone"})
    EXPECT_THAT(roster.called(name), ElementsAre(0));
  EXPECT_THAT(roster.called("E\u0301le\u0300ve R\u030Ci\u0301"), ElementsAre(1));
  EXPECT_THAT(roster.called("Ada"), IsEmpty());
}

TEST(Roster, AColumnOfSeedsIsReadOrNamed) {
  const ScratchFolder folder;
  const auto read = [&](const std::string& title) {
    return read_roster(folder.write("r.csv", "name,email," + title + "\nA,a@example.org\u00A0,7"));
  };
  for (const char* title : {"Seeds", "Seed number"}) EXPECT_EQ(must(read(title)).students.at(0).seed, 7U);
  EXPECT_EQ(must(read("seed")).students.at(0).email, "a@example.org");
  const Roster pasted =
      must(read_roster(folder.write("r.csv", "name,email\nA\u202FB,\u200Ba@\u00A0example.org\u2007")));
  EXPECT_EQ(pasted.students.at(0).name + " " + pasted.students[0].email, "A B a@example.org");
  EXPECT_THAT(refusal(read("Week 2 seed")), HasSubstr("Week 2 seed"));
}

TEST(Roster, NamesTheRowAndTheCause) {
  const ScratchFolder folder;
  const auto problem = [&](const std::string& text) { return refusal(read_roster(folder.write("r.csv", text))); };
  const std::string key(64, '1');
  EXPECT_THAT(problem("name,key\nA," + key + "\n\nB," + key), HasSubstr("row 4: B has the same key as A"));
  EXPECT_THAT(problem("name,key\r\n\r\nA,12"), HasSubstr("row 3"));
  EXPECT_THAT(problem(std::string(100, '\n') + "x\nname,key\nA,"), HasSubstr("first 100 rows"));
  EXPECT_THAT(problem("name,key\nA,12"), HasSubstr("row 2: the key of A"));
  EXPECT_THAT(problem("name,key\n\xE9,"), HasSubstr("line 2 is not UTF-8"));
  EXPECT_THAT(problem("name,seed\nA,1E+15"), HasSubstr("plain digits"));
  EXPECT_THAT(problem("name,key\n\"A,\nB,"), HasSubstr("never closed"));
  EXPECT_THAT(problem("A,a@example.org"), HasSubstr("heading"));
}

TEST(Forms, KeepTextAsText) {
  EXPECT_EQ(escaped("<a b='c'>&\x01"), "&#60;a b=&#39;c&#39;&#62;&#38;?");
  EXPECT_EQ(terminal_table({{"é", "\x1b[2J"}, {"abc", "d"}}), "é    ?[2J\nabc  d\n");
  EXPECT_EQ(terminal_table({{"李雷", "1"}, {"e\u0301", "2"}, {"abc", "3"}}), "李雷  1\ne\u0301     2\nabc   3\n");
}

TEST(StarterBot, SpeaksEveryGamesProtocol) {
  const ScratchFolder folder;
  for (const Game* game : all_games()) {
    const Ran ran =
        run(folder, {"ludostep", "check-bot", game->name, "cmd:python3 '" + example("bots/starter.py") + "'", "--seats",
                     std::to_string(game->seats_min), "--json"});
    EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
    EXPECT_GT(ran.json()["answers"], 0) << game->name;
  }
}

}  // namespace
}  // namespace ludo
