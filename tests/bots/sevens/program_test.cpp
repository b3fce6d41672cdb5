#include <csignal>

#include "replays/sidecars/bot_log.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

constexpr std::string_view kPassing = R"(while read -r line; do echo '{"order":"pass"}'; done)";

Words duel(const std::string& player) {
  return {"ludostep", "play", "sevens", "--seed", "1", "--seat", player, "--seat", "bot:random", "--json"};
}

/// The seat's line, when it is played by that shell script.
nlohmann::json seat_of_script(const ScratchFolder& folder, std::string_view script, const Words& flags = {}) {
  folder.write("bot.sh", script);
  return json_lines(run(folder, duel("cmd:sh bot.sh") + flags)).at(0)["seats"][0];
}

TEST(BotProgram, EachFailureIsANamedFaultThatRanksLast) {
  const std::vector<std::tuple<std::string, Words, std::string>> cases{
      {"echo oh no >&2; exit 3", {}, "exited with code 3 instead of answering; its log ends with: oh no"},
      {"kill -SEGV $$", {}, "signal 11"},
      {"read -r a; echo hello", {}, "not JSON: hello"},
      {"read -r a; echo '[1]'", {}, "not an object"},
      {R"(read -r a; echo '{"order":7}')", {}, "must be a string"},
      {R"(read -r a; echo '{"order":"play 7D"}')", {}, "illegal order \"play 7D\""},
      {"cat /dev/zero", {"--line-kb", "4"}, "longer than the limit of 4 KiB"},
      {"cat > /dev/null; exit", {"--turn-ms", "20", "--start-ms", "0"}, "out of time"},
      {"yes ''", {"--match-ms", "20", "--start-ms", "0"}, "20 ms for the match"},
      {"python3 -c 'bytearray(200 << 20)'", {"--memory-mb", "100"}, "MemoryError"}};
  const ScratchFolder folder;
  for (const auto& [script, flags, words] : cases) {
    const nlohmann::json seat = seat_of_script(folder, script, flags);
    EXPECT_THAT(seat.value("fault", ""), HasSubstr(words)) << script;
    EXPECT_EQ(seat["rank"], 2) << script;
  }
  EXPECT_THAT(run(folder, duel("cmd:no-such-program")).out, HasSubstr("never started"));
  EXPECT_EQ(run(folder, duel("cmd:'open")).exit_code, 2);
}

TEST(BotProgram, LogsByStepAndIsNeverRunAgain) {
  const ScratchFolder folder;
  const nlohmann::json seat = seat_of_script(
      folder,
      R"(read -r a; echo one >&2; printf '\n{"order":["pass"]}\r\n'; read -r a; echo two >&2; echo '{"order":"play 7D"}')",
      {"--record", "a.replay"});
  const std::vector<BotLogLine> lines = read_bot_log(folder / "a.replay", 0);
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(lines[0].text, "one");
  EXPECT_EQ(lines[1], (BotLogLine{lines[0].step + 2, BotLogLine::Kind::log, "two"}));
  EXPECT_EQ(lines[2].kind, BotLogLine::Kind::refused);
  std::filesystem::remove(folder / "bot.sh");
  EXPECT_EQ(json_lines(run(folder, {"ludostep", "verify", "a.replay", "--json"})).at(0)["seats"][0], seat);
}

TEST(BotProgram, MegabytesOfStderrNeitherBlockItNorFillTheDisk) {
  const ScratchFolder folder;
  const nlohmann::json seat = seat_of_script(folder, "head -c 3000000 /dev/zero >&2; " + std::string(kPassing),
                                             {"--record", "a.replay", "--log-kb", "8"});
  EXPECT_FALSE(seat.contains("fault")) << seat;
  EXPECT_LT(text_of(folder / "a.seat-0.log").size(), 8400U);
}

TEST(BotProgram, ADetachedGrandchildEndsWithTheMatchOrTheReferee) {
  for (const bool killed : {false, true}) {
    const ScratchFolder folder;
    folder.write("bot.sh",
                 "(setsid sh -c 'echo $$ > id.new; mv id.new id; exec sleep 100' &)\n"
                 "until [ -e id ]; do sleep 0.01; done\n" +
                     std::string(killed ? "sleep 100" : kPassing));
    Program referee(folder, duel("cmd:sh bot.sh") + Words{"--turn-ms", "100000", "--match-ms", "100000"});
    ASSERT_TRUE(eventually([&] { return file_exists(folder / "id"); }));
    const std::string process = "/proc/" + std::string(trim(text_of(folder / "id")));
    if (killed) {
      ASSERT_TRUE(file_exists(process));
      referee.signal(SIGKILL);
    }
    EXPECT_EQ(referee.wait(), killed ? 128 + SIGKILL : 0);
    EXPECT_TRUE(killed ? eventually([&] { return !file_exists(process); }) : !file_exists(process));
  }
}

TEST(BotProgram, TheSandboxShowsItOnlyItsOwnFilesAndLimitsItsProcesses) {
  if (!check_sandbox()) GTEST_SKIP() << refusal(check_sandbox());
  const ScratchFolder folder;
  folder.write("rival.txt", "secret");
  const std::string probe = R"(
    readlink /proc/self/ns/net >&2
    [ -r rival.txt ] && echo reads >&2
    (: >> bot.sh) 2> /dev/null && echo writes >&2
    (for i in 1 2 3 4 5 6 7 8 9 10 11 12; do sleep 9 & done) 2> /dev/null && echo forks >&2
    )" + std::string(kPassing);
  const std::string our_network = std::filesystem::read_symlink("/proc/self/ns/net");
  seat_of_script(folder, probe, {"--record", "open.replay"});
  EXPECT_THAT(text_of(folder / "open.seat-0.log"),
              AllOf(HasSubstr("reads"), HasSubstr("writes"), HasSubstr("forks"), HasSubstr(our_network)));

  seat_of_script(folder, probe, {"--record", "shut.replay", "--sandbox", "--processes", "8"});
  EXPECT_THAT(text_of(folder / "shut.seat-0.log"),
              AllOf(HasSubstr("net:"),
                    Not(AnyOf(HasSubstr("reads"), HasSubstr("writes"), HasSubstr("forks"), HasSubstr(our_network)))));
}

TEST(CheckBot, SaysWhatIsWrongAndWhatToDo) {
  const ScratchFolder folder;
  const Ran chatty = run(folder, {"ludostep", "check-bot", "sevens", "cmd:sh -c 'read a; echo thinking'"});
  EXPECT_EQ(chatty.exit_code, 1);
  EXPECT_THAT(chatty.out,
              AllOf(HasSubstr("not JSON: thinking"), HasSubstr("stderr"), HasSubstr("\"game\":\"sevens\"")));
  const Ran silent =
      run(folder, {"ludostep", "check-bot", "sevens", "cmd:sleep 9", "--turn-ms", "20", "--start-ms", "0"});
  EXPECT_THAT(silent.out, HasSubstr("flush"));
}

TEST(CheckBot, DoesNotFlushForPythonAndKeepsATracebacksIndentation) {
  const ScratchFolder folder;
  folder.write("bot.sh", R"(printf 'unbuffered=%s.\n    at one\n\tat two\n' "$PYTHONUNBUFFERED" >&2; exit 1)");
  const Ran ran =
      run(folder, {"env", "PYTHONUNBUFFERED=1", program_folder() / "ludostep", "check-bot", "sevens", "cmd:sh bot.sh"});
  EXPECT_THAT(ran.out, HasSubstr("  unbuffered=.\n      at one\n   at two\n"));
  EXPECT_THAT(ran.out, HasSubstr("its log ends with: at two"));
}

}  // namespace
}  // namespace ludo
