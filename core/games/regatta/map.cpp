#include "core/games/regatta/map.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/rules/game.h"
#include "core/serialize/byte_archive.h"

namespace ludo::regatta {
namespace {

Result<void> check_range(const std::string& path, Fixed value, int least, int most) {
  if (value >= Fixed(least) && value <= Fixed(most)) return {};
  return Error("%1 is %2: it must be from %3 to %4", path, to_string(value), least, most);
}

Result<void> check_count(const std::string& path, std::size_t count, int least, int most) {
  if (std::cmp_greater_equal(count, least) && std::cmp_less_equal(count, most)) return {};
  return Error("%1 has %2 items: it must have from %3 to %4", path, count, least, most);
}

Result<void> check_point(const std::string& path, Vec2 point) {
  LUDO_TRY(check_range(path + ".x", point.x, -kCoordinateMax, kCoordinateMax));
  return check_range(path + ".y", point.y, -kCoordinateMax, kCoordinateMax);
}

Result<void> check_orientation(const std::string& path, Fixed angle) {
  return check_range(path + ".orientation", angle, -kAngleMax, kAngleMax);
}

Result<void> check_pose(const std::string& path, const Pose& pose) {
  LUDO_TRY(check_point(path, pose.point()));
  return check_orientation(path, pose.orientation);
}

Result<void> check_shape(const std::string& path, const Shape& shape) {
  LUDO_TRY(check_range(path + ".radius", shape.radius, 0, kCoordinateMax));
  LUDO_TRY(check_range(path + ".width", shape.width, 0, kCoordinateMax));
  LUDO_TRY(check_range(path + ".height", shape.height, 0, kCoordinateMax));
  LUDO_TRY(check_orientation(path, shape.orientation));
  if (shape.type != Shape::Kind::polygon) return {};
  LUDO_TRY(check_count(path + ".vertices", shape.vertices.size(), 3, kVerticesMax));
  for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
    LUDO_TRY(check_point(fmt::format("{}.vertices[{}]", path, i), shape.vertices[i]));
  }
  return {};
}

Result<void> check_areas(const char* list, const std::vector<Area>& areas, bool checkpoints, std::size_t& vertices) {
  for (std::size_t i = 0; i < areas.size(); ++i) {
    const std::string path = fmt::format("{}[{}]", list, i);
    if ((areas[i].type == Area::Kind::checkpoint) != checkpoints) return Error("%1 is of the wrong type", path);
    LUDO_TRY(check_pose(path + ".position", areas[i].position));
    LUDO_TRY(check_shape(path + ".shape", areas[i].shape));
    LUDO_TRY(check_range(path + ".strength", areas[i].strength, -kStrengthMax, kStrengthMax));
    vertices += areas[i].shape.vertices.size();
    if (vertices > kVerticesMax) return Error("%1: the polygons have more than %2 vertices in all", path, kVerticesMax);
  }
  return {};
}

Result<void> check_design(const ShipDesign& ship) {
  if (!is_plain_line(ship.name, kShipNameBytesMax)) {
    return Error("ship.name must be one line of at most %1 bytes", kShipNameBytesMax);
  }
  LUDO_TRY(check_range("ship.life", Fixed(ship.life), 1, kLifeMax));
  LUDO_TRY(check_range("ship.deck.length", Fixed(ship.length), 1, kDeckSideMax));
  LUDO_TRY(check_range("ship.deck.width", Fixed(ship.width), 2, kDeckSideMax));
  LUDO_TRY(check_range("minumumCrewSize", Fixed(ship.crew), 1, kCrewMax));
  LUDO_TRY(check_count("ship.entities", ship.equipment.size(), 0, kEquipmentMax));
  for (std::size_t i = 0; i < ship.equipment.size(); ++i) {
    const Equipment& item = ship.equipment[i];
    const std::string path = fmt::format("ship.entities[{}]", i);
    LUDO_TRY(check_range(path + ".x", Fixed(item.cell.x), 0, ship.length - 1));
    LUDO_TRY(check_range(path + ".y", Fixed(item.cell.y), 0, ship.width - 1));
    const bool needs_side = item.type == Equipment::Kind::oar || item.type == Equipment::Kind::cannon;
    if (needs_side && item.cell.y != 0 && item.cell.y != ship.width - 1) {
      return Error("%1.y is %2: an oar or a cannon must be on a side of the deck, at 0 or %3", path, item.cell.y,
                   ship.width - 1);
    }
  }
  return {};
}

}  // namespace

int ShipDesign::count(Equipment::Kind kind) const {
  return static_cast<int>(std::ranges::count(equipment, kind, &Equipment::type));
}

int ShipDesign::count(Equipment::Kind kind, bool to_port) const {
  return static_cast<int>(std::ranges::count_if(
      equipment, [&](const Equipment& item) { return item.type == kind && item.to_port() == to_port; }));
}

Feature::Feature(const Area& area, int index)
    : Area(area), id(index), outline(position, shape), flow(direction(position.orientation) * strength) {}

Result<void> check_map(const Map& map) {
  const bool race = map.mode == Mode::regatta;
  LUDO_TRY(check_count("goal.checkpoints", map.checkpoints.size(), race ? 1 : 0, race ? kCheckpointsMax : 0));
  LUDO_TRY(check_count("startingPositions", map.starts.size(), race ? 1 : 2, kShipsMax));
  LUDO_TRY(check_count("seaEntities", map.sea.size(), 0, kSeaEntitiesMax));
  LUDO_TRY(check_range("maxRound", Fixed(map.turns), 1, kTurnsMax));
  LUDO_TRY(check_design(map.ship));
  LUDO_TRY(check_orientation("wind", map.wind.orientation));
  LUDO_TRY(check_range("wind.strength", map.wind.strength, 0, kStrengthMax));
  for (std::size_t i = 0; i < map.starts.size(); ++i) {
    LUDO_TRY(check_pose(fmt::format("startingPositions[{}]", i), map.starts[i]));
  }
  std::size_t vertices = 0;
  LUDO_TRY(check_areas("goal.checkpoints", map.checkpoints, true, vertices));
  return check_areas("seaEntities", map.sea, false, vertices);
}

Bytes encode_map(const Map& map) {
  return encode(map);
}

Result<Map> decode_map(ByteView bytes) {
  if (bytes.size() > kMapBytesMax) return Error("a map may take at most %1 bytes", kMapBytesMax);
  Result<Map> map = decode<Map>(bytes);
  if (!map) return Error("the map is damaged: %1", map.error().text());
  LUDO_TRY(check_map(*map));
  return map;
}

}  // namespace ludo::regatta
