// The games that have a folder in formats/.

#include "formats/maps/log_import.h"
#include "formats/maps/maps.h"

namespace ludo {

#define LUDO_GAME(game)                                          \
  namespace game {                                               \
  Result<std::vector<GameMap>> read_maps(std::string_view text); \
  Result<ImportedMatch> import_log(std::string_view text);       \
  }
#include "generated/games_with_formats.inc"

MapReader map_reader(const Game& game) {
#define LUDO_GAME(other) \
  if (game.name == #other) return other::read_maps;
#include "generated/games_with_formats.inc"
  return game.read_maps;
}

std::vector<LogImporter> log_importers() {
  return {
#define LUDO_GAME(game) game::import_log,
#include "generated/games_with_formats.inc"
  };
}

}  // namespace ludo
