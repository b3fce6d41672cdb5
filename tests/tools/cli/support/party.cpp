#include "tests/tools/cli/support/party.h"

#include "platform/files.h"
#include "replays/format/frames.h"

namespace ludo {
namespace {

constexpr const char* kHoldingProgram = R"(import json, os, sys, time
for line in sys.stdin:
    turn = json.loads(line)
    while turn["step"] >= int(sys.argv[1]) and not os.path.exists("released"):
        open("holding", "w").close()
        time.sleep(0.02)
    print(json.dumps({"order": turn["legal"][0]}), flush=True)
)";

}  // namespace

Words Party::held_seat(int held_from) const {
  if (!file_exists(folder_ / "held.py")) folder_.write("held.py", kHoldingProgram);
  return {"--seat", "cmd:python3 -S held.py " + std::to_string(held_from), "--turn-ms", "600000", "--match-ms",
          "600000"};
}

void Party::await_hold() const {
  if (!eventually([&] { return file_exists(folder_ / "holding"); }))
    throw std::runtime_error("no program holds a move");
}

Program& Party::start(int machine, const Words& words) {
  const std::string number = std::to_string(machine);
  const Words own{
      "--port",          "0", "--json", "--name", "M" + number, "--profile", "profile-" + number, "--record",
      number + ".replay"};
  programs_.erase(machine);
  const Words command =
      launcher_ ? launcher_(machine) + words + own : Words{"ludostep"} + words + own + Words{"--bind", "127.0.0.1"};
  return *(programs_[machine] = std::make_unique<Program>(folder_, command));
}

std::string Party::address_of(int machine, const std::string& host) {
  return host + ":" + (*this)[machine].await_event("listening")["port"].dump();
}

Program& Party::join(int machine, const Words& words, int via) {
  const Words seat = std::ranges::count(words, "--seat") == 0 ? Words{"--seat", "bot:random"} : Words();
  return start(machine, Words{"join", address_of(via)} + seat + words);
}

Bytes Party::file(int machine) const {
  return must(read_file(replay(machine), kReplayBytesMax));
}

void Party::await_step(int machine, std::uint32_t step) const {
  const auto reached = [&] {
    const Verification so_far = verify_file(replay(machine));
    return so_far.state && so_far.state->match().step() >= step;
  };
  if (!eventually(reached))
    throw std::runtime_error("the match does not reach that step:\n" + programs_.at(machine)->err());
}

void Party::expect_one_valid_replay(const std::vector<int>& machines) {
  for (const int machine : machines) {
    EXPECT_EQ((*this)[machine].wait(), 0) << "M" << machine << ":\n"
                                          << (*this)[machine].out() << (*this)[machine].err();
    EXPECT_TRUE(file(machine) == file(machines.front())) << "M" << machine;
  }
  const Verification verified = verify_file(replay(machines.front()));
  EXPECT_EQ(verified.verdict, Verdict::valid) << verified.reason_text();
}

}  // namespace ludo
