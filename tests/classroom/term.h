#pragma once

#include <map>

#include "classroom/tournament/standings.h"
#include "tests/support/example_files.h"

namespace ludo {

inline std::string event_table(const std::string& name, const std::string& game, const std::string& keys) {
  return "[[events]]\nname = '" + name + "'\ngame = '" + game + "'\n" + keys + "\n";
}

/// A teacher's folder, with the tournament t.toml and its results in `out`.
struct Term {
  using Standings = std::map<std::string, nlohmann::json>;
  using Files = std::map<std::string, std::string>;

  void write(const std::string& players, const std::string& events) const {
    folder.write("t.toml", "[players]\n" + players + "\n" + events);
  }

  Ran run(const Words& flags = {}) const {
    return ludo::run(folder, Words{"ludostep", "tournament", "t.toml", "--out", "out", "--no-sandbox"} + flags);
  }

  Words to_do() const {
    const Ran listed = run({"--list"});
    EXPECT_EQ(listed.exit_code, 0) << listed.err;
    const std::vector<std::string_view> lines = split_lines(listed.out);
    return {lines.begin(), lines.end()};
  }

  /// Plays what is still to do.
  Standings standings(const Words& flags = {}) const {
    Standings by_name;
    for (const nlohmann::json& line : json_lines(run(flags + Words{"--json"}))) by_name[line["name"]] = line;
    return by_name;
  }

  Files replay_files() const {
    Files files;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "out/replays")) {
      if (entry.is_regular_file()) files[entry.path().filename()] = text_of(entry.path());
    }
    return files;
  }

  ScratchFolder folder;
};

}  // namespace ludo
