#include "core/rules/registry.h"

namespace ludo {

#define LUDO_GAME(game)         \
  namespace game {              \
  std::vector<Game> versions(); \
  }
#include "generated/games.inc"

const std::vector<std::vector<Game>>& game_versions() {
  static const std::vector<std::vector<Game>> versions{
#define LUDO_GAME(game) game::versions(),
#include "generated/games.inc"
  };
  return versions;
}

std::span<const EmbeddedFile> shipped_map_files(std::string_view game) {
  static const std::map<std::string_view, std::vector<EmbeddedFile>> files{
#include "generated/shipped_maps.inc"
  };
  return files.at(game);
}

}  // namespace ludo
