#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/rules/game.h"

namespace ludo {

struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

/// For each game, every version of its rules, oldest first. Each game defines `NAME::versions()`.
const std::vector<std::vector<Game>>& game_versions();

/// The files of `core/games/NAME/maps/`, by file name.
std::span<const EmbeddedFile> shipped_map_files(std::string_view game);

/// The current rules of each game.
inline std::vector<const Game*> all_games() {
  std::vector<const Game*> games;
  for (const std::vector<Game>& versions : game_versions()) games.push_back(&versions.back());
  return games;
}

inline Result<const Game*> find_game(std::string_view name) {
  std::vector<std::string> names;
  for (const std::vector<Game>& versions : game_versions()) {
    if (same_word(versions.back().name, name)) return &versions.back();
    names.push_back(versions.back().name);
  }
  return Error("there is no game called \"%1\"; the games are %2", name, join(names, ", "));
}

/// The rules that a match was set up with, which may be older than the current ones.
inline Result<const Game*> find_rules(const MatchSetup& setup) {
  for (const std::vector<Game>& versions : game_versions()) {
    if (versions.back().name != setup.game) continue;
    for (const Game& game : versions) {
      if (game.rules_version == setup.rules_version) return &game;
    }
    return Error("the match uses version %1 of the rules of %2, and this program has version %3: update Ludostep",
                 setup.rules_version, setup.game, versions.back().rules_version);
  }
  return Error("this program does not have the game \"%1\": update Ludostep", setup.game);
}

}  // namespace ludo
