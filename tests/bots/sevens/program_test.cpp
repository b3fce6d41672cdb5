#include <csignal>

#include "bots/runner/players.h"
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
      {"python3 -c 'bytearray(1 << 60)'", {}, "out of memory"},
      {"no-such-helper", {}, "never started"}};
  const ScratchFolder folder;
  for (const auto& [script, flags, words] : cases) {
    const nlohmann::json seat = seat_of_script(folder, script, flags);
    EXPECT_THAT(seat.value("fault", ""), HasSubstr(words)) << script;
    EXPECT_EQ(seat["rank"], 2) << script;
  }
  EXPECT_EQ(run(folder, duel("cmd:'open")).exit_code, 2);
}

TEST(BotProgram, AMissingFileOrInterpreterIsAnErrorAndNoResult) {
  const ScratchFolder folder;
  folder.write("plain", kPassing);
  for (const auto& [name, line] : {std::pair("odd", "#!/usr/bin/env no-such-language\n"), {"dos", "#!/bin/sh\r\n"}}) {
    permissions(folder.write(name, line), std::filesystem::perms::owner_all);
  }
  permissions(folder.write("marked", "\xEF\xBB\xBF#!/bin/sh\n"), std::filesystem::perms::owner_all);
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"cmd:no-such-program", 2, "no program called \"no-such-program\""},
      {"cmd:python3 -u gone.py", 2, "gone.py is not there"},
      {"jar:gone.jar", 2, "gone.jar is not there"},
      {"cmd:./plain", 2, "chmod +x"},
      {"cmd:./odd", 2, "interpreter no-such-language"},
      {"cmd:./dos", 2, "Windows line ends"},
      {"cmd:./marked", 2, "byte order mark"},
      {"cmd:nice python3 gone.py", 1, "No such file"}};
  for (const auto& [player, exit_code, words] : cases) {
    const Ran ran = run(folder, duel(player));
    EXPECT_EQ(ran.exit_code, exit_code) << player;
    EXPECT_THAT(ran.err, HasSubstr(words));
    EXPECT_EQ(ran.out, "");
  }
}

TEST(BotProgram, ABinaryForAnotherSystemIsItsOwnFault) {
  const ScratchFolder folder;
  std::string foreign = text_of("/bin/true");
  foreign.replace(foreign.find("/ld"), 3, "/no");
  permissions(folder.write("bot", foreign), std::filesystem::perms{0755});
  for (const Words& flags : {Words(), check_sandbox() ? Words{"--sandbox"} : Words()}) {
    EXPECT_THAT(run(folder, duel("cmd:./bot") + flags).out, HasSubstr("never started"));
  }
}

TEST(BotProgram, ALackOfDescriptorsIsNeverItsFault) {
  const ScratchFolder folder;
  folder.write("bot.sh", kPassing);
  const auto limited = [&](const std::string& limit) {
    return run(folder, Words{"prlimit", "--nofile=" + limit} + duel("cmd:sh bot.sh"));
  };
  EXPECT_THAT(limited("8").err, HasSubstr("Too many open files"));
  for (int most = 8; most <= 24; ++most) EXPECT_THAT(limited(std::to_string(most)).out, Not(HasSubstr("\"fault\"")));
  EXPECT_EQ(limited("8:64").exit_code, 0);
}

TEST(BotProgram, ASuspensionIsNotChargedToIt) {
  const ScratchFolder folder;
  // It keeps the referee suspended for longer than the whole match may last.
  const std::string script =
      "read -r a; read -r _ _ _ referee _ < /proc/$PPID/stat; kill -STOP $referee; sleep 2.5\n"
      R"(echo '{"order":"pass"}'; kill -CONT $referee; )";
  const nlohmann::json seat =
      seat_of_script(folder, script + std::string(kPassing), {"--match-ms", "2000", "--start-ms", "0"});
  EXPECT_FALSE(seat.contains("fault")) << seat;
}

TEST(BotProgram, NothingPrivateReachesItOrOtherMachines) {
  const ScratchFolder folder;
  folder.write("bot.sh", R"(echo "passphrase=$LUDOSTEP_PASSPHRASE, own=$OWN" >&2; exit 1)");
  EXPECT_THAT(run(folder, Words{"env", "LUDOSTEP_PASSPHRASE=secret", "OWN=kept"} + duel("cmd:sh bot.sh")).out,
              HasSubstr("passphrase=, own=kept"));

  const Game& game = *must(find_game("sevens"));
  const auto match = must(resolve_setup({.game = "sevens", .seats = 2})).prepared->start(1);
  for (const std::string code : {"1", "127"}) {
    const auto player = must(make_player(game, "cmd:sh -c 'echo secret >&2; exit " + code + "'", 0, {}));
    const Decision decision = player->decide(*match, 0);
    EXPECT_THAT(decision.reason.str(), AllOf(Not(IsEmpty()), Not(HasSubstr("secret"))));
    EXPECT_EQ(decision.detail, "secret");
  }

  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"cmd:/usr/bin/python3 -X dev bots/beta.py --key a.py", "cmd:python3", "beta"},
      {"cmd:./bin/bot --token se.cret", "cmd:bot", "bot"},
      {"cmd:python3 -m bot secret.py", "cmd:python3", "python3"},
      {"cmd:KEY=se/cret bot", "cmd:program", "program"},
      {"cmd:bot 'secret", "cmd:program", "program"},
      {"jar:/home/ada/team.jar", "jar:team.jar", "team"},
      {"bot:best", "bot:best", "bot:best"}};
  for (const auto& [player, shown, name] : cases) {
    EXPECT_EQ(public_player(player).text(), shown);
    EXPECT_EQ(default_name(player), name);
  }
}

/// Runs that Python code, keeps what it holds, and then passes. A greedy one waits to be stopped.
std::string fault_of_python(const std::string& code, bool greedy, Words flags) {
  const ScratchFolder folder;
  make_readable(folder.write(
      "bot.py", "import mmap, os, sys, time\nM = 1 << 20\n" + code + "\ntime.sleep(" + (greedy ? "100" : "0.2") + R"()
for line in sys.stdin: print('{"order":"pass"}', flush=True))"));
  flags = flags + Words{"--memory-mb", "100", "--start-ms", "60000"};
  return json_lines(run(folder, duel("cmd:python3 bot.py") + flags)).at(0)["seats"][0].value("fault", "");
}

TEST(BotProgram, MemoryInUseIsLimitedOverAllItsProcesses) {
  const Words sandbox = check_sandbox() ? Words{"--sandbox"} : Words();
  Words greedy{"a = b'x' * 120 * M", "a = mmap.mmap(-1, 120 * M)\nfor i in range(120): a.write(b'x' * M)",
               "os.fork(); os.fork(); a = b'x' * M * 40",
               "a = os.memfd_create('a')\nfor i in range(120): os.write(a, b'x' * M)"};
  Words sound{"a = mmap.mmap(-1, 2000 * M, mmap.MAP_PRIVATE)",
              "a = b'x' * M * 60\nfor i in range(4):\n  if os.fork() == 0: time.sleep(100)",
              "a = b'x' * M * 60\nimport subprocess\nfor i in range(100): subprocess.run('true')"};
  if (!sandbox.empty()) {
    greedy.emplace_back("for f in 'a', '/dev/shm/a': os.system('head -c 55M /dev/zero >' + f)");
    sound.emplace_back(
        "f = open('/dev/shm/a', 'w+b'); f.truncate(60 * M); a = mmap.mmap(f.fileno(), 0)\n"
        "for i in range(60): a.write(b'x' * M)");
  }
  for (const std::string& code : greedy) {
    EXPECT_THAT(fault_of_python(code, true, sandbox), HasSubstr("out of memory")) << code;
  }
  for (const std::string& code : sound) EXPECT_EQ(fault_of_python(code, false, sandbox), "") << code;
}

TEST(BotProgram, NumPyRunsInASmallSandbox) {
  if (!check_sandbox()) GTEST_SKIP() << refusal(check_sandbox());
  if (run(ScratchFolder(), {"/usr/bin/python3", "-c", "import numpy"}).exit_code != 0) GTEST_SKIP() << "no NumPy";
  EXPECT_EQ(
      fault_of_python("import numpy; a = numpy.ones((300, 300)); a @ a", false, {"--sandbox", "--processes", "1"}), "");
}

TEST(BotProgram, AJarInAnyGameGetsItsHeapAndOptions) {
  const ScratchFolder folder;
  folder.write("A.java", R"(class A { public static void main(String[] words) {
    System.err.println(System.getProperty("k") + (Runtime.getRuntime().maxMemory() >> 20) / 100); } })");
  ASSERT_EQ(run(folder, {"sh", "-c", "javac A.java && jar cfe a.jar A A.class"}).exit_code, 0);
  for (const std::string player : {"jar:a.jar", "cmd:java -XX:+UseG1GC -jar a.jar"}) {
    const Words flags{"--memory-mb", "1500", "--java-option=-Dk=heap", "--start-ms", "60000"};
    EXPECT_THAT(run(folder, duel(player) + flags).out, HasSubstr("its log ends with: heap7"));
  }
}

TEST(BotProgram, ASandboxThatCannotStartNamesItsCause) {
  const ScratchFolder folder;
  folder.write("bot.sh", kPassing);
  make_readable(folder.path());
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"0.6.1", "echo Unknown option --size", "0.8.0 or later"},
      {"0.9.0", "echo setting up uid map: Permission denied", "AppArmor"},
      {"0.10.0", "echo No permissions to create new namespace", "container"},
      {"0.10.0", R"(case "$*" in *true) exit 0; esac; echo out of luck)", "the sandbox did not start: out of luck"}};
  for (const auto& [version, failure, words] : cases) {
    const std::string script = "#!/bin/sh\n[ $1 = --version ] && exec echo bubblewrap " + version + "\n";
    permissions(folder.write("bwrap", script + failure + " >&2; exit 1"), std::filesystem::perms::owner_all);
    const Ran ran =
        run(folder, Words{"env", "PATH=" + folder.path().string()} + duel("cmd:sh bot.sh") + Words{"--sandbox"});
    EXPECT_THAT(ran.err, HasSubstr(words));
    EXPECT_EQ(ran.out, "");
  }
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
    : > left.txt && echo '#' >> bot.sh && echo writes >&2
    (for i in 1 2 3 4 5 6 7 8 9 10 11 12; do sleep 9 & done) 2> /dev/null && echo forks >&2
    )" + std::string(kPassing);
  const std::string our_network = std::filesystem::read_symlink("/proc/self/ns/net");
  seat_of_script(folder, probe, {"--record", "open.replay"});
  EXPECT_THAT(text_of(folder / "open.seat-0.log"),
              AllOf(HasSubstr("reads"), HasSubstr("writes"), HasSubstr("forks"), HasSubstr(our_network)));

  std::filesystem::remove(folder / "left.txt");
  seat_of_script(folder, probe, {"--record", "shut.replay", "--sandbox", "--processes", "8"});
  EXPECT_FALSE(file_exists(folder / "left.txt"));
  EXPECT_EQ(text_of(folder / "bot.sh"), probe);
  EXPECT_THAT(text_of(folder / "shut.seat-0.log"),
              AllOf(HasSubstr("net:"), HasSubstr("writes"),
                    Not(AnyOf(HasSubstr("reads"), HasSubstr("forks"), HasSubstr(our_network)))));
}

}  // namespace
}  // namespace ludo
