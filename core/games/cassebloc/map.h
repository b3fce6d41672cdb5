#pragma once

#include "core/games/cassebloc/grid.h"
#include "core/rules/game.h"

namespace ludo::cassebloc {

inline constexpr int kPlayersMin = 2;
inline constexpr int kPlayersMax = 4;
inline constexpr int kSideMin = 3;
inline constexpr int kSideMax = 64;
inline constexpr int kMapBombsMax = 99;
inline constexpr int kUsualRange = 2;

struct Map {
  Grid grid;
  std::vector<Cell> spawns;  // In reading order, and no more than there can be players.
  std::uint8_t bombs = 1;
  std::uint8_t range = kUsualRange;

  bool operator==(const Map&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(grid), CEREAL_NVP(spawns), CEREAL_NVP(bombs), CEREAL_NVP(range));
  }
};

Bytes encode_map(const Map& map);

/// The bytes may come from anyone: this checks all that the rules rely on.
Result<Map> decode_map(ByteView bytes);

/// Every map of a text file, in any of the five forms of header.
Result<std::vector<GameMap>> read_maps(std::string_view text);

}  // namespace ludo::cassebloc
