#pragma once

#include <array>
#include <cstdlib>

#include "core/rules/game.h"

namespace ludo::zelfa {

inline constexpr int kTeams = 2;
inline constexpr int kTeamSize = 5;
inline constexpr int kCharacters = kTeams * kTeamSize;
inline constexpr int kSideMin = 5;
inline constexpr int kSideMax = 64;

/// From (0, 0) at the top left.
struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  bool operator==(const Cell&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y));
  }
};

inline int distance(Cell a, Cell b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

enum class Facing : std::uint8_t { north, east, south, west, count };
inline constexpr std::array kFacings{Facing::north, Facing::east, Facing::south, Facing::west};

constexpr Cell step_of(Facing facing) {
  constexpr std::array<Cell, 4> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return kSteps[static_cast<std::size_t>(facing)];
}

/// The facing that points most nearly from one cell to the other.
Facing facing_towards(Cell from, Cell to);
/// "N", "E", "S" or "W".
std::string_view facing_letter(Facing facing);
/// A letter or a whole word, in either case.
std::optional<Facing> parse_facing(std::string_view word);
Field field_of(Facing facing);

struct Map {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint8_t> obstacles;  // 0 or 1 for each cell, row by row.
  std::array<Cell, kCharacters> starts;
  std::array<Facing, kTeams> facings{Facing::east, Facing::west};

  bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height; }
  int index_of(Cell cell) const { return cell.y * width + cell.x; }
  Cell cell_at(int index) const { return {index % width, index / width}; }
  bool is_open(Cell cell) const { return contains(cell) && obstacles[index_of(cell)] == 0; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(width), CEREAL_NVP(height), CEREAL_NVP(obstacles), CEREAL_NVP(starts), CEREAL_NVP(facings));
  }
};

/// Checks every limit that the rules rely on.
Result<Map> decode_map(ByteView bytes);

Result<std::vector<GameMap>> read_maps(std::string_view text);

inline constexpr int kNoWay = kSideMax * kSideMax;

/// For each cell, the steps round obstacles to the nearest of `goals`, or kNoWay.
std::vector<int> walking_distances(const Map& map, std::span<const Cell> goals);

}  // namespace ludo::zelfa
