#include "core/games/cassebloc/map.h"

#include "core/serialize/byte_archive.h"

namespace ludo::cassebloc {

Bytes encode_map(const Map& map) {
  return encode(map);
}

Result<Map> decode_map(ByteView bytes) {
  Result<Map> map = decode<Map>(bytes);
  if (!map) return Error("the map is damaged: %1", map.error().text());
  const Grid& grid = map->grid;
  if (std::min(grid.width, grid.height) < kSideMin || std::max(grid.width, grid.height) > kSideMax) {
    return Error("the map is %1 by %2, and each side must be from %3 to %4", grid.width, grid.height, kSideMin,
                 kSideMax);
  }
  if (std::ssize(grid.tiles) != grid.width * grid.height) return Error("the map's cells do not match its size");
  if (std::ranges::max(grid.tiles) > static_cast<std::uint8_t>(Tile::brick)) {
    return Error("a cell of the map is not floor, wall or brick");
  }
  if (map->bombs < 1 || map->bombs > kMapBombsMax) return Error("the map must give from 1 to %1 bombs", kMapBombsMax);
  if (map->range < 1 || map->range > grid.range_max()) {
    return Error("the map must give a range from 1 to %1", grid.range_max());
  }
  if (map->spawns.size() > kPlayersMax) return Error("the map lists more than %1 starting places", kPlayersMax);
  std::size_t first_free = 0;
  for (const Cell spawn : map->spawns) {
    if (spawn.x >= grid.width || spawn.y >= grid.height || grid.at(spawn) != Tile::floor ||
        grid.index(spawn) < first_free) {
      return Error("the map's starting places must be different cells of floor, in reading order");
    }
    first_free = grid.index(spawn) + 1;
  }
  return map;
}

}  // namespace ludo::cassebloc
