#pragma once

#include "replays/format/verify.h"
#include "tests/tools/cli/support/program.h"

namespace ludo {

inline constexpr int kHeldStep = 4;

/// Real processes at one table. Machine N is called MN, and has a profile and a replay of its own.
class Party {
 public:
  /// `launcher` gives the words that start `ludostep` for a machine, if it is not simply on loopback.
  explicit Party(std::function<Words(int machine)> launcher = {}) : launcher_(std::move(launcher)) {}

  /// Starts `ludostep WORDS` as that machine, in place of any earlier process.
  Program& start(int machine, const Words& words);
  Program& host(const Words& words) { return start(0, Words{"host"} + words); }
  /// Joins through the machine `via`, with one bot unless `words` name a seat.
  Program& join(int machine, const Words& words = {}, int via = 0);
  std::string address_of(int machine, const std::string& host = "127.0.0.1");

  /// The flags for a seat whose program plays the first legal order. From step `held_from` on it waits for release(),
  /// so the match cannot end before the test has done its part.
  Words held_seat(int held_from = kHeldStep) const;
  /// Waits until a program is holding its move.
  void await_hold() const;
  void release() const { folder_.write("released", ""); }

  Program& operator[](int machine) { return *programs_.at(machine); }
  const ScratchFolder& folder() const { return folder_; }
  std::filesystem::path replay(int machine) const { return folder_ / (std::to_string(machine) + ".replay"); }
  Bytes file(int machine) const;
  void await_step(int machine, std::uint32_t step) const;
  /// Runs `ludostep WORDS` to its end, beside the machines' files.
  Ran ludostep(const Words& words) const { return run(folder_, Words{"ludostep"} + words); }
  /// They all exit with 0 and have the same valid replay.
  void expect_one_valid_replay(const std::vector<int>& machines);

 private:
  ScratchFolder folder_;
  std::function<Words(int)> launcher_;
  std::map<int, std::unique_ptr<Program>> programs_;
};

}  // namespace ludo
