#include <algorithm>

#include "formats/maps/maps.h"
#include "formats/regatta/course_json.h"

namespace ludo::regatta {
namespace {

constexpr std::size_t kListedStartsMax = 1000;

int read_crew_size(const JsonPlace& file, std::vector<Text>& notices) {
  // The course's own files have the misspelt key.
  const JsonPlace least = file["minimumCrewSize"].present() && !file["minumumCrewSize"].present()
                              ? file["minimumCrewSize"]
                              : file.required("minumumCrewSize");
  const int crew = least.whole(1, kCrewMax);
  if (file["maximumCrewSize"].present() && file["maximumCrewSize"].whole() != crew) {
    notices.push_back(i18n("maximumCrewSize is ignored: each ship has the minimum crew, %1", crew));
  }
  return crew;
}

/// A program's messages share their first keys with a game file, and are easily taken for one.
void refuse_message(const JsonPlace& file) {
  const bool is_init = file["sailors"].present() || file["shipCount"].present();
  if (file["startingPositions"].present() || (!is_init && !file["visibleEntities"].present())) return;
  throw JsonFault{
      Error("this is a program's %1 message, which lacks most of the sea. Give the game file, which has "
            "startingPositions, or make a replay of the referee's log with `ludostep import`",
            is_init ? "initGame" : "nextRound")};
}

Map read_game_file(const JsonPlace& file, std::vector<Text>& notices) {
  refuse_message(file);
  file.expect_keys({"goal", "ship", "startingPositions", "wind", "seaEntities", "maxRound", "minumumCrewSize",
                    "minimumCrewSize", "maximumCrewSize"});
  Map map;
  read_goal(file.required("goal"), map);
  map.ship = read_design(file.required("ship"));
  map.ship.crew = read_crew_size(file, notices);
  for (const JsonPlace& start : file.required("startingPositions").items(kListedStartsMax)) {
    map.starts.push_back(read_pose(start));
  }
  if (map.starts.size() > kShipsMax) {
    notices.push_back(i18n("only the first %1 of startingPositions are used", kShipsMax));
    map.starts.resize(kShipsMax);
  }
  map.wind = read_wind(file["wind"]);
  for (const JsonPlace& item : file["seaEntities"].items(kSeaEntitiesMax)) map.sea.push_back(read_sea_entity(item));
  map.turns = file.required("maxRound").whole();
  return map;
}

void notice_first_empty_shape(const char* list, const std::vector<Area>& areas, std::vector<Text>& notices) {
  const auto found = std::ranges::find_if(areas, [](const Area& area) {
    const Shape& shape = area.shape;
    return shape.vertices.empty() && shape.radius == Fixed() && std::min(shape.width, shape.height) == Fixed();
  });
  if (found == areas.end()) return;
  notices.push_back(i18n("%1[%2].shape has a size that is 0 or missing", list, found - areas.begin()));
}

void notice_blocked_starts(const Map& map, std::vector<Text>& notices) {
  const Hull hull(map.ship.length, map.ship.width);
  SeatSet aground;
  for (std::size_t item = 0; item < map.sea.size(); ++item) {
    if (map.sea[item].type != Area::Kind::reef) continue;
    const Outline reef(map.sea[item].position, map.sea[item].shape);
    for (const Seat start : SeatSet::first(static_cast<int>(map.starts.size())) - aground) {
      if (!probe(reef, hull.at(map.starts[start])).touching) continue;
      aground.insert(start);
      notices.push_back(
          i18n("startingPositions[%1] is on the reef seaEntities[%2], so its ship may be stuck", start, item));
    }
  }
  for (std::size_t one = 0; one < map.starts.size(); ++one) {
    for (std::size_t other = one + 1; other < map.starts.size(); ++other) {
      if (!touch(hull.at(map.starts[one]), hull.at(map.starts[other]))) continue;
      notices.push_back(i18n("the ships at startingPositions[%1] and [%2] touch, so they may be stuck", one, other));
    }
  }
}

}  // namespace

Result<std::vector<GameMap>> read_maps(std::string_view text) {
  const Result<nlohmann::json> file = parse_shallow_json(text);
  LUDO_TRY(file);
  GameMap read;
  try {
    const Map map = read_game_file(JsonPlace(*file, &read.notices), read.notices);
    LUDO_TRY(check_map(map));
    notice_first_empty_shape("goal.checkpoints", map.checkpoints, read.notices);
    notice_first_empty_shape("seaEntities", map.sea, read.notices);
    notice_blocked_starts(map, read.notices);
    read.seats_max = static_cast<int>(map.starts.size());
    read.bytes = encode_map(map);
  } catch (const JsonFault& fault) {
    return fault.error;
  }
  return std::vector{std::move(read)};
}

}  // namespace ludo::regatta
