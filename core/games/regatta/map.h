#pragma once

#include "core/base/result.h"
#include "core/games/regatta/geometry.h"

namespace ludo::regatta {

inline constexpr int kShipsMax = 8;
inline constexpr int kCheckpointsMax = 200;
inline constexpr int kSeaEntitiesMax = 1000;
inline constexpr int kVerticesMax = 16'000;  // In all.
inline constexpr int kCrewMax = 100;
inline constexpr int kEquipmentMax = 128;
inline constexpr int kDeckSideMax = 64;
inline constexpr int kLifeMax = 1'000'000;
inline constexpr int kTurnsMax = 10'000;
inline constexpr int kCoordinateMax = 1'000'000;  // Sizes too.
inline constexpr int kStrengthMax = 1000;
inline constexpr int kAngleMax = 1000;
inline constexpr std::size_t kShipNameBytesMax = 200;

enum class Mode : std::uint8_t { regatta, battle, count };

inline constexpr std::array<const char*, 2> kModeNames{"REGATTA", "BATTLE"};
inline Field field_of(Mode mode) {
  return text_field(kModeNames[static_cast<std::size_t>(mode)]);
}

/// A place on the deck: x runs along it, and y across from port (0) to starboard.
struct Cell {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  bool operator==(const Cell&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y));
  }
};

struct Equipment {
  enum class Kind : std::uint8_t { oar, sail, rudder, watch, cannon, count };

  Kind type = Kind::oar;
  Cell cell;

  /// For an oar or a cannon.
  bool to_port() const { return cell.y == 0; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(type), CEREAL_NVP(cell));
  }
};

/// As the course spells them.
inline constexpr std::array<const char*, 5> kEquipmentNames{"oar", "sail", "rudder", "watch", "canon"};
inline Field field_of(Equipment::Kind kind) {
  return text_field(kEquipmentNames[static_cast<std::size_t>(kind)]);
}

/// Every seat sails the same ship.
struct ShipDesign {
  std::string name;
  std::int32_t life = 0;
  std::int32_t length = 0;
  std::int32_t width = 0;
  std::int32_t crew = 0;
  std::vector<Equipment> equipment;

  int count(Equipment::Kind kind) const;
  /// The oars or cannons on one side.
  int count(Equipment::Kind kind, bool to_port) const;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(life), CEREAL_NVP(length), CEREAL_NVP(width), CEREAL_NVP(crew),
       CEREAL_NVP(equipment));
  }
};

struct Wind {
  Fixed orientation;  // Where it blows to.
  Fixed strength;

  bool operator==(const Wind&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(orientation), CEREAL_NVP(strength));
  }
};

/// A checkpoint, a reef or a stream.
struct Area {
  enum class Kind : std::uint8_t { reef, stream, checkpoint, count };

  Kind type = Kind::reef;
  Pose position;  // A stream flows along its orientation.
  Shape shape;
  Fixed strength;  // A stream's.

  bool operator==(const Area&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(type), CEREAL_NVP(position), CEREAL_NVP(shape));
    if (type == Kind::stream) ar(CEREAL_NVP(strength));
  }
};

inline constexpr std::array<const char*, 3> kAreaNames{"reef", "stream", "checkpoint"};
inline Field field_of(Area::Kind kind) {
  return text_field(kAreaNames[static_cast<std::size_t>(kind)]);
}

/// An area with what the rules work out from it once.
struct Feature : Area {
  Feature(const Area& area, int index);

  int id;  // Its place among the map's checkpoints, or among its reefs and streams.
  Outline outline;
  Vec2 flow;  // What a stream adds to a ship's velocity.
};

/// What a match's set-up holds, encoded.
struct Map {
  Mode mode = Mode::regatta;
  std::vector<Area> checkpoints;
  ShipDesign ship;
  std::vector<Pose> starts;
  Wind wind;
  std::vector<Area> sea;
  std::int32_t turns = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(mode), CEREAL_NVP(checkpoints), CEREAL_NVP(ship), CEREAL_NVP(starts), CEREAL_NVP(wind),
       CEREAL_NVP(sea), CEREAL_NVP(turns));
  }
};

/// Checks every limit. An error names the place by its path in a game file.
Result<void> check_map(const Map& map);
Bytes encode_map(const Map& map);
Result<Map> decode_map(ByteView bytes);

}  // namespace ludo::regatta
