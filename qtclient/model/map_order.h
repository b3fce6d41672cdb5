#pragma once

#include <algorithm>

#include "formats/maps/maps.h"

namespace ludo {

/// A game's own maps as the client offers them: one whose name ends in `-lesson` is for newcomers, and comes first.
/// The command line keeps the order of shipped_maps(), since its default is the first of those.
inline std::vector<GameMap> offered_maps(const Game& game) {
  std::vector<GameMap> maps = shipped_maps(game);
  std::ranges::stable_partition(maps, [](const GameMap& map) { return map.name.ends_with("-lesson"); });
  return maps;
}

}  // namespace ludo
