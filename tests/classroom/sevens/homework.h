#pragma once

#include "tests/classroom/packed_files.h"

namespace ludo {

inline constexpr const char* kAlwaysPasses = R"(while read -r turn; do echo '{"order":"pass"}'; done)";
inline constexpr const char* kFailsAtOnce = "echo 'no <luck>' >&2; exit 1";

/// A teacher's folder, with the assignment a.toml. A program that plays to the end earns a third of its points.
struct Homework {
  explicit Homework(const std::string& seeds = "[1]") { set_seeds(seeds); }

  void set_seeds(const std::string& seeds) const {
    folder.write("a.toml",
                 "game = 'sevens'\nopponents = ['bot:best']\nseeds = " + seeds +
                     "\ncriteria = [{name = '=Ends é', measure = 'finished', points = 1},"
                     " {name = 'Wins fast', all = [{measure = 'won'}, {measure = 'steps', at_most = 1}], points = 2}]");
  }

  Ran grade(const std::string& path, const Words& flags) const {
    return run(folder, Words{"ludostep", "grade", "a.toml", path, "--run", "--no-sandbox"} + flags);
  }

  ScratchFolder folder;
};

}  // namespace ludo
