#include "tests/support/example_files.h"

namespace ludo {
namespace {

constexpr std::string_view kForgetfulBot = R"(import json, sys
def choose(message, steps):
    return message["legal"][0 if len(steps) < 3 else 99]
steps = []
for message in (json.loads(line) for line in sys.stdin):
    steps.append(message["step"])
    print("turn", len(steps), file=sys.stderr)
    print(json.dumps({"order": choose(message, steps)}), flush=True)
)";

TEST(Debug, TheCommandThatCheckBotPrintsStopsInPdbAtTheStepWithItsMemory) {
  const ScratchFolder folder;
  make_readable(folder.write("my bot.py", kForgetfulBot));
  const Ran check = run(folder, {"ludostep", "check-bot", "sevens", "my bot.py", "--record", "a.replay"});
  ASSERT_THAT(check.out, HasSubstr("at step 9, in seat 0"));
  EXPECT_THAT(check.out, HasSubstr("File \"./my bot.py\""));
  const std::string command(trim(split(check.out, "\n").back()));
  const auto typing = [&](const std::string& keys, const std::string& flags) {
    return run(folder, {"sh", "-c", "printf '" + keys + "' | '" + built_programs().string() + "'/" + command + flags});
  };
  const Ran debugged = typing(R"(p "before", steps\nc\np "after", steps\nq\n)", "");
  EXPECT_THAT(debugged.out,
              AllOf(HasSubstr("It logged:\n  turn 3\n"), HasSubstr("-> steps.append"), HasSubstr("('before', [0, 4])"),
                    HasSubstr("choose()"), HasSubstr("('after', [0, 4, 8])")));
  EXPECT_THAT(debugged.err, AllOf(HasSubstr("turn 3"), HasSubstr("IndexError"), Not(HasSubstr("turn 2"))));
  EXPECT_THAT(typing(R"(p "before", steps\nc\n)", " --alone").out,
              AllOf(HasSubstr("('before', [])"), HasSubstr("{\"order\"")));

  const nlohmann::json earlier = run(folder, {"ludostep", "debug", "a.replay", "--step", "5", "--json"}).json();
  EXPECT_EQ(earlier["log"], nlohmann::json({"turn 2"}));
  EXPECT_EQ(earlier["order"], nlohmann::json::parse(earlier["sent"].get<std::string>())["legal"][0]);
  EXPECT_THAT(run(folder, {"ludostep", "debug", "a.replay", "--step", "6"}).err, HasSubstr("its nearest step is 5"));
  EXPECT_THAT(run(folder, {"ludostep", "debug", "a.replay", R"(cmd:sed -u 's/.*/{"order":"play 7D"}/')"}).out,
              HasSubstr("That would be a fault"));
}

TEST(Debug, AnUnfinishedFaceDownMatchGivesNoSeatsLine) {
  const ScratchFolder folder;
  const std::string whole = text_of(source_folder() / "tests/frozen/2.0/tables/format-2/face-down-sevens.replay");
  const auto debugged = [&](std::size_t bytes) {
    folder.write("a.replay", whole.substr(0, bytes));
    return run(folder,
               {"ludostep", "debug", "a.replay", "--step", "1", "--save-input", "input" + std::to_string(bytes)});
  };
  EXPECT_THAT(debugged(whole.size()).out, HasSubstr("\"hand\":[\""));
  const Ran cut = debugged(whole.size() * 2 / 3);
  EXPECT_THAT(cut.err, HasSubstr("is secret until the match ends"));
  EXPECT_EQ(cut.out, "");
  EXPECT_FALSE(file_exists(folder / ("input" + std::to_string(whole.size() * 2 / 3))));
}

}  // namespace
}  // namespace ludo
