#pragma once

#include <algorithm>
#include <array>
#include <cereal/cereal.hpp>
#include <cstdint>
#include <vector>

namespace ludo::cassebloc {

enum class Direction : std::uint8_t { up, down, left, right, here };
inline constexpr std::array kDirections{Direction::up, Direction::down, Direction::left, Direction::right};

/// An item lies on floor, and has no kind until it is picked up.
enum class Tile : std::uint8_t { floor, wall, brick, item };

/// From (0, 0) at the top left.
struct Cell {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  bool operator==(const Cell&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y));
  }
};

/// The tiles of a map, which wraps on both axes.
struct Grid {
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  std::vector<std::uint8_t> tiles;  // In reading order. Plain bytes, so that they hash as one block.

  std::size_t index(Cell cell) const { return std::size_t{cell.y} * width + cell.x; }
  Cell cell(std::size_t at) const {
    return {static_cast<std::uint8_t>(at % width), static_cast<std::uint8_t>(at / width)};
  }
  Tile at(Cell cell) const { return static_cast<Tile>(tiles[index(cell)]); }
  void set(Cell cell, Tile tile) { tiles[index(cell)] = static_cast<std::uint8_t>(tile); }

  Cell next(Cell cell, Direction direction) const {
    if (direction == Direction::up) cell.y = (cell.y == 0 ? height : cell.y) - 1;
    if (direction == Direction::down) cell.y = cell.y + 1 == height ? 0 : cell.y + 1;
    if (direction == Direction::left) cell.x = (cell.x == 0 ? width : cell.x) - 1;
    if (direction == Direction::right) cell.x = cell.x + 1 == width ? 0 : cell.x + 1;
    return cell;
  }

  /// The range of a Red Flame, which crosses the whole map.
  int range_max() const { return std::max(width, height) - 1; }

  bool operator==(const Grid&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(width), CEREAL_NVP(height), CEREAL_NVP(tiles));
  }
};

}  // namespace ludo::cassebloc
