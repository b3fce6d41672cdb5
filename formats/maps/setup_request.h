#pragma once

#include "formats/maps/maps.h"

namespace ludo {

/// A match as someone asks for it: on the command line, in a form or in a file.
struct SetupRequest {
  std::string game;
  int seats = 0;
  std::uint64_t seed = 0;
  std::string map;  // As for choose_map().
  std::vector<Option> options;
  std::filesystem::path folder;
};

struct ResolvedSetup {
  const Game* game = nullptr;
  MatchSetup setup;
  std::shared_ptr<const AnySetup> prepared;
  std::vector<Text> notices;  // From reading the map.
};

/// Finds the game and the map, and has the rules check the whole.
Result<ResolvedSetup> resolve_setup(const SetupRequest& request);

}  // namespace ludo
