#include "tests/support/example_files.h"

namespace ludo {
namespace {

/// It needs its helper, finds nothing that it wrote in another match, and can write where a student would.
constexpr std::string_view kProjectBot = R"(set -e
. ./helper.sh
[ ! -e new.txt ] && [ ! -s debug.log ] && [ ! -e /tmp/"$note" ] || exit 1
echo hello | tee new.txt logs/today.txt >> debug.log
while read -r line; do echo '{"order":"pass"}'; done)";

void write_project(const ScratchFolder& folder) {
  std::filesystem::create_directories(folder / "ada/logs");
  folder.write("ada/bot.sh", kProjectBot);
  folder.write("ada/helper.sh", "note=no-such-note");
  folder.write("ada/debug.log", "");
  folder.write("ada/logs/today.txt", "");
  make_readable(folder / "ada");
}

nlohmann::json checked(const ScratchFolder& folder, const Words& words) {
  const Ran ran = run(folder, Words{"ludostep", "check-bot"} + words + Words{"--json"});
  EXPECT_LT(ran.exit_code, 2) << ran.err;
  return ran.json();
}

TEST(CheckBot, SaysWhatIsWrongAndWhatToDo) {
  const ScratchFolder folder;
  const Ran chatty = run(folder, {"ludostep", "check-bot", "sevens", "cmd:sh -c 'read a; echo thinking'"});
  EXPECT_EQ(chatty.exit_code, 1);
  EXPECT_THAT(chatty.out,
              AllOf(HasSubstr("not JSON: thinking"), HasSubstr("stderr"), HasSubstr("\"game\":\"sevens\"")));
}

TEST(CheckBot, KeepsNoLogBesideADevice) {
  const ScratchFolder folder;
  std::filesystem::create_symlink("/dev/null", folder / "nothing");
  EXPECT_EQ(checked(folder, {"sevens", "cmd:false", "--record", "nothing"})["replay"], "");
  EXPECT_FALSE(file_exists(folder / "nothing.seat-0.log"));
}

TEST(CheckBot, DoesNotFlushForPythonAndKeepsATracebacksIndentation) {
  const ScratchFolder folder;
  folder.write("bot.sh", R"(printf 'unbuffered=%s.\n    at one\n\tat two\n' "$PYTHONUNBUFFERED" >&2; exit 1)");
  const Ran ran =
      run(folder, {"env", "PYTHONUNBUFFERED=1", built_programs() / "ludostep", "check-bot", "sevens", "cmd:sh bot.sh"});
  EXPECT_THAT(ran.out, HasSubstr("  unbuffered=.\n      at one\n   at two\n"));
  EXPECT_THAT(ran.out, HasSubstr("its log ends with: at one"));
}

TEST(CheckBot, AMissingFlushAnEndlessLoopAndASleepGetDifferentWords) {
  const ScratchFolder folder;
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {R"(sed 's/.*/{"order":"pass"}/')", "waiting for input", "flush it"},
      {"while :; do :; done", "still computing", "endless loop"},
      {"sleep 100", "asleep", "Look for a sleep"}};
  for (const auto& [script, fault, advice] : cases) {
    make_readable(folder.write("bot.sh", script));
    const nlohmann::json check = checked(folder, {"sevens", "bot.sh", "--turn-ms", "400", "--start-ms", "0"});
    EXPECT_THAT(check.value("fault", ""), HasSubstr(fault));
    EXPECT_THAT(check.value("advice", ""), HasSubstr(advice));
  }
}

TEST(CheckBot, AProjectGetsAFreshCopyInEachMatchHoweverItIsNamed) {
  const ScratchFolder folder;
  write_project(folder);
  ASSERT_EQ(run(folder, {"tar", "czf", "ada.tar.gz", "ada"}).exit_code, 0);
  for (const Words& words : {Words{"ada"}, Words{"ada.tar.gz"}, Words{"ada", "--no-sandbox"}}) {
    const nlohmann::json check = checked(folder, Words{"sevens"} + words);
    EXPECT_EQ(check["ok"], true) << check;
    EXPECT_EQ(check["sandbox"], words.size() == 1 && check_sandbox());
  }
  EXPECT_EQ(checked(folder, {"sevens", "ada/bot.sh"})["ok"], false);
  if (check_sandbox()) {
    const Words command{"env", "-C", "ada", "ludostep", "check-bot", "sevens", "cmd:sh bot.sh"};
    EXPECT_THAT(run(folder, command).out, AllOf(HasSubstr("Ready"), HasSubstr("in the sandbox")));
  }
  EXPECT_FALSE(file_exists(folder / "ada/new.txt"));
  EXPECT_EQ(text_of(folder / "ada/debug.log"), "");
}

TEST(CheckBot, OfALargeProjectOnlyTheLargestFilesAreReadOnlyAndNoLinkLeadsOut) {
  if (!check_sandbox()) GTEST_SKIP() << refusal(check_sandbox());
  const ScratchFolder folder;
  write_project(folder);
  std::filesystem::resize_file(folder.write("ada/weights.bin", ""), 300 << 20);
  std::filesystem::create_symlink(folder.write("secret.txt", "secret"), folder / "ada/link.txt");
  folder.write("ada/helper.sh",
               "note=no-such-note; [ -s weights.bin ]; [ ! -w weights.bin ]; [ -L link.txt ]; [ ! -e link.txt ]");
  make_readable(folder.path());
  const nlohmann::json check = checked(folder, {"sevens", "ada", "--sandbox"});
  EXPECT_EQ(check["ok"], true) << check;
}

TEST(CheckBot, WithoutASandboxItSaysSo) {
  const ScratchFolder folder;
  write_project(folder);
  permissions(folder.write("bwrap", "#!/bin/sh\necho No permissions to create new namespace >&2; exit 1"),
              std::filesystem::perms::owner_all);
  const Words check{"env", "PATH=" + folder.path().string() + ":/usr/bin:/bin", "ludostep", "check-bot", "sevens",
                    "ada"};
  const Ran ran = run(folder, check);
  EXPECT_THAT(ran.err, HasSubstr("without the sandbox, with all your rights: bubblewrap cannot"));
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Ready"), HasSubstr("Warning: It ran without the sandbox")));
  EXPECT_EQ(run(folder, check + Words{"--sandbox"}).exit_code, 2);
}

TEST(CheckBot, WithTheAssignmentItGivesTheGradeAndKeepsToItsLimits) {
  const ScratchFolder folder;
  make_readable(folder.write("bot.sh", R"(exec sed -u 's/.*"legal":.\("[^"]*"\).*/{"order":\1}/')"));
  const std::string assignment =
      "game='sevens'\nseeds=[4,5,6]\nopponents=['bot:best']\n[[criteria]]\nname='w'\nmeasure='won'\npoints=60\n";
  folder.write("a.toml", assignment);
  const Words grade{"ludostep", "grade", "a.toml", "bot.sh", "--run", "--json", "--by", "student"};
  const nlohmann::json check = checked(folder, {"a.toml", "bot.sh"});
  EXPECT_EQ(check["grade"], json_lines(run(folder, grade + sandbox_if_possible())).at(0)["grade"]);
  EXPECT_EQ(check["grade"], 10 * check["wins"].get<int>());
  EXPECT_GT(check["wins"], 0);

  folder.write("a.toml", assignment + "[limits]\nline_kb=1\n");
  folder.write("bot.sh", "read -r a; printf '%2000s\\n' x | tr ' ' x");
  EXPECT_THAT(checked(folder, {"a.toml", "bot.sh"}).value("fault", ""), HasSubstr("limit of 1 KiB"));
  EXPECT_THAT(checked(folder, {"a.toml", "bot.sh", "--line-kb", "1024"}).value("fault", ""), HasSubstr("not JSON"));
}

}  // namespace
}  // namespace ludo
