#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

MatchSetup trial_setup(const Map& map, const std::vector<Option>& options, std::uint64_t seed) {
  const Game& game = *must(find_game("regatta"));
  return {.game = game.name,
          .rules_version = game.rules_version,
          .seats = static_cast<std::uint8_t>(map.starts.size()),
          .options = must(normalize_options(game.options, options)),
          .map = encode_map(map),
          .seed = seed};
}

}  // namespace

Pose pose(double x, double y, double orientation) {
  return {to_fixed(x), to_fixed(y), to_fixed(orientation)};
}

Area disc(Area::Kind kind, double x, double y, double radius) {
  return {kind, pose(x, y), {.radius = to_fixed(radius)}};
}

Area slab(Area::Kind kind, const Pose& position, double width, double height, double strength) {
  return {kind,
          position,
          {.type = Shape::Kind::rectangle, .width = to_fixed(width), .height = to_fixed(height)},
          to_fixed(strength)};
}

Area polygon_reef(const Pose& position, const std::vector<std::pair<double, double>>& vertices) {
  Area reef{Area::Kind::reef, position, {.type = Shape::Kind::polygon}};
  for (const auto& [x, y] : vertices) reef.shape.vertices.push_back(pose(x, y).point());
  return reef;
}

ShipDesign galley(int pairs, const std::vector<Equipment::Kind>& extras) {
  std::vector<Equipment::Kind> kinds(2 * pairs, Equipment::Kind::oar);
  kinds.insert(kinds.end(), extras.begin(), extras.end());
  ShipDesign ship{.name = "Galley", .life = 5000, .length = 9, .width = 2};
  for (const Equipment::Kind kind : kinds) {
    ship.equipment.push_back(
        {kind, {static_cast<std::uint8_t>(ship.crew / 2), static_cast<std::uint8_t>(ship.crew % 2)}});
    ++ship.crew;
  }
  return ship;
}

Map open_race(ShipDesign ship, std::vector<Pose> starts) {
  return {.checkpoints = {disc(Area::Kind::checkpoint, 90'000, 0, 50)},
          .ship = std::move(ship),
          .starts = std::move(starts),
          .turns = 50};
}

Map open_battle(ShipDesign ship, std::vector<Pose> starts) {
  return {.mode = Mode::battle, .ship = std::move(ship), .starts = std::move(starts), .turns = 50};
}

std::string rowing(int count, int first) {
  std::string words;
  for (int sailor = first; sailor < first + count; ++sailor) words += "oar " + std::to_string(sailor) + ";";
  return words;
}

Trial::Trial(const Map& map, const std::vector<Option>& options, std::uint64_t seed)
    : Trial(trial_setup(map, options, seed)) {}

Trial::Trial(const MatchSetup& setup) : match(must(must(find_rules(setup))->start(setup))) {
  match->keep_events(true);
}

SceneOf<Regatta> Trial::scene(Viewpoint viewpoint) const {
  return std::any_cast<SceneOf<Regatta>>(match->scene(viewpoint).content);
}

std::vector<int> Trial::ranks() const {
  std::vector<int> found;
  for (const Standing& standing : match->standings()) found.push_back(standing.rank);
  return found;
}

std::vector<std::string> Trial::refusals() const {
  std::vector<std::string> found;
  for (const MoveLine& note : match->move_lines(Viewpoint::everything())) {
    if (note.refusal) found.push_back(note.text.str());
  }
  return found;
}

void expect_pose(const Pose& found, double x, double y, double orientation, double tolerance) {
  EXPECT_NEAR(to_double(found.x), x, tolerance);
  EXPECT_NEAR(to_double(found.y), y, tolerance);
  EXPECT_NEAR(to_double(shortest_turn(found.orientation - to_fixed(orientation))), 0, 1e-5);
}

}  // namespace ludo::regatta
