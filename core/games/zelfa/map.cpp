#include "core/games/zelfa/map.h"

#include <algorithm>

#include "core/serialize/byte_archive.h"

namespace ludo::zelfa {

Facing facing_towards(Cell from, Cell to) {
  const Cell way = to - from;
  if (std::abs(way.x) >= std::abs(way.y)) return way.x < 0 ? Facing::west : Facing::east;
  return way.y < 0 ? Facing::north : Facing::south;
}

std::string_view facing_letter(Facing facing) {
  return std::string_view("NESW").substr(static_cast<std::size_t>(facing), 1);
}

std::optional<Facing> parse_facing(std::string_view word) {
  constexpr std::array kNames{"north", "east", "south", "west"};
  for (const Facing facing : kFacings) {
    if (same_word(word, facing_letter(facing)) || same_word(word, kNames[static_cast<std::size_t>(facing)])) {
      return facing;
    }
  }
  return std::nullopt;
}

Field field_of(Facing facing) {
  return text_field(facing_letter(facing));
}

Result<Map> decode_map(ByteView bytes) {
  Result<Map> map = decode<Map>(bytes);
  if (!map) return Error("the map is damaged: %1", map.error().text());
  if (std::min(map->width, map->height) < kSideMin || std::max(map->width, map->height) > kSideMax) {
    return Error("the map is %1 by %2: each side must be from %3 to %4", map->width, map->height, kSideMin, kSideMax);
  }
  if (std::ssize(map->obstacles) != std::ptrdiff_t{map->width} * map->height || std::ranges::max(map->obstacles) > 1) {
    return Error("the map's cells are damaged");
  }
  for (int id = 0; id < kCharacters; ++id) {
    if (!map->is_open(map->starts[id]) || std::ranges::count(map->starts, map->starts[id]) > 1) {
      return Error("character %1 needs an open start cell of its own", id);
    }
  }
  return map;
}

std::vector<int> walking_distances(const Map& map, std::span<const Cell> goals) {
  std::vector<int> steps(map.obstacles.size(), kNoWay);
  std::vector<Cell> queue(goals.begin(), goals.end());
  queue.reserve(steps.size());
  for (const Cell goal : goals) steps[map.index_of(goal)] = 0;
  for (std::size_t visited = 0; visited < queue.size();) {
    const Cell cell = queue[visited++];
    for (const Facing facing : kFacings) {
      const Cell next = cell + step_of(facing);
      if (!map.is_open(next) || steps[map.index_of(next)] != kNoWay) continue;
      steps[map.index_of(next)] = steps[map.index_of(cell)] + 1;
      queue.push_back(next);
    }
  }
  return steps;
}

}  // namespace ludo::zelfa
