#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* kSmallGameFile = R"({
  "goal": {"mode": "REGATTA", "checkpoints": [
    {"type": "checkpoint", "position": {"x": 900}, "shape": {"type": "circle", "radius": "75.5"}}]},
  "ship": {"name": "Skiff", "life": 100, "deck": {"length": 2, "width": 3},
           "entities": [{"type": "oar", "x": 0, "y": 0}, {"type": "canon", "x": 1, "y": 2}]},
  "startingPositions": [{"x": 0, "y": 0}, {"x": 0, "y": 40}],
  "wind": {"orientation": 1, "strength": 20},
  "seaEntities": [{"type": "reef", "position": {"x": 400, "y": 300},
                   "shape": {"type": "polygon", "vertices": [{"x": 0}, {"x": 50}, {"y": 50}]}}],
  "maxRound": 30, "minumumCrewSize": 2, "maximumCrewSize": 2})";

Result<std::vector<GameMap>> read_game_text(std::string_view text) {
  return map_reader(*must(find_game("regatta")))(text);
}

Result<std::vector<GameMap>> read_changed(const std::string& pointer, const nlohmann::json& value) {
  nlohmann::json file = nlohmann::json::parse(kSmallGameFile);
  file[nlohmann::json::json_pointer(pointer)] = value;
  return read_game_text(file.dump());
}

std::vector<std::string> notices_of(const Result<std::vector<GameMap>>& read) {
  std::vector<std::string> notices;
  const GameMap map = must(read).front();
  notices.reserve(map.notices.size());
  for (const Text& notice : map.notices) notices.push_back(notice.str());
  return notices;
}

TEST(GameFile, NumbersMayBeStringsAndMissingOnesAreZero) {
  const GameMap read = must(read_game_text(kSmallGameFile)).front();
  const Map map = must(decode_map(read.bytes));
  EXPECT_EQ(read.seats_max, 2);
  EXPECT_EQ(map.checkpoints, std::vector{disc(Area::Kind::checkpoint, 900, 0, 75.5)});
  EXPECT_THAT(read.notices, IsEmpty());
  EXPECT_EQ(must(read_game_text("\xEF\xBB\xBF\r\n" + std::string(kSmallGameFile))).front().bytes, read.bytes);
  EXPECT_EQ(must(read_changed("/goal/mode", "Regatta")).front().bytes, read.bytes);
}

TEST(GameFile, WhatIsIgnoredOrSuspectGetsANotice) {
  EXPECT_THAT(notices_of(read_changed("/wind/strenght", 9)), ElementsAre(HasSubstr("wind.strenght is ignored")));
  EXPECT_THAT(notices_of(read_changed("/goal/checkpoints/0/shape/radius", nullptr)),
              ElementsAre(HasSubstr("0 or missing")));
  EXPECT_THAT(notices_of(read_changed("/maximumCrewSize", 5)), ElementsAre(HasSubstr("the minimum crew, 2")));
  EXPECT_THAT(notices_of(read_changed("/startingPositions/1/y", 1)), ElementsAre(HasSubstr("[0] and [1] touch")));
  EXPECT_THAT(notices_of(read_changed("/seaEntities/0/position", {{"y", 30}})),
              ElementsAre(HasSubstr("startingPositions[1] is on the reef")));
}

TEST(GameFile, AnErrorGivesThePathAndTheCause) {
  const std::vector<std::tuple<std::string, nlohmann::json, std::string>> cases{
      {"/goal", nullptr, "goal is missing"},
      {"/goal/mode", "RACE", "goal.mode is \"RACE\": it must be one of REGATTA, BATTLE"},
      {"/goal/checkpoints", nlohmann::json::array(), "goal.checkpoints has 0 items"},
      {"/goal/checkpoints/0/shape/radius", "1,5", "goal.checkpoints[0].shape.radius is \"1,5\": it must be a number"},
      {"/goal/checkpoints/0/shape/radius", -1, "goal.checkpoints[0].shape.radius is -1: it must be from 0"},
      {"/ship/deck/width", 1, "ship.deck.width is 1: it must be from 2"},
      {"/ship/entities/1/y", 1, "ship.entities[1].y is 1: an oar or a cannon must be on a side"},
      {"/ship/entities/0/x", 2, "ship.entities[0].x is 2: it must be from 0 to 1"},
      {"/ship/life", 1.5, "ship.life is 1.5: it must be a whole number"},
      {"/seaEntities", 3, "seaEntities is 3: it must be a list"},
      {"/seaEntities/0", "reef", "seaEntities[0] is \"reef\": it must be an object"},
      {"/seaEntities/0/position/x", 2e6, "seaEntities[0].position.x is 2000000: it must be from -1000000 to 1000000"},
      {"/seaEntities/0/position/x", 1e300, "far too large"},
      {"/seaEntities/0/position/x", "NaN", "it must be a number"},
      {"/seaEntities/0/shape/vertices", {{{"x", 1}}}, "seaEntities[0].shape.vertices has 1 items"},
      {"/seaEntities", std::vector<int>(1001), "seaEntities has 1001 items: the limit is 1000"},
      {"/minumumCrewSize", 101, "minumumCrewSize is 101: it must be from 1 to 100"},
      {"/maxRound", 0, "maxRound is 0"}};
  for (const auto& [pointer, value, message] : cases)
    EXPECT_THAT(refusal(read_changed(pointer, value)), HasSubstr(message));
  EXPECT_THAT(refusal(read_game_text("{\n\"goal\": ,")), HasSubstr("line 2, column 9"));
  EXPECT_THAT(refusal(read_game_text(std::string(100'000, '[') + std::string(100'000, ']'))), HasSubstr("nested"));
  EXPECT_THAT(refusal(read_game_text("[]")), HasSubstr("must be a JSON object"));
}

TEST(GameFile, DamagedMapBytesAreRefusedOrPlayable) {
  const ResolvedSetup sound = must(resolve_setup({.game = "regatta", .seats = 2, .map = "rowing-lesson"}));
  int refused = 0;
  for (const std::uint64_t seed : test_seeds(300)) {
    TRACE_SEED(seed);
    Dice dice(seed);
    MatchSetup setup = sound.setup;
    const int place = dice.draw(setup.map.size());
    setup.map[place] = static_cast<char>(dice.draw(256));
    Result<std::unique_ptr<AnyMatch>> match = sound.game->start(setup);
    refused += match ? 0 : 1;
    if (match) {
      EXPECT_EQ(refusal((*match)->apply(bot_orders(**match, {"best", "random"}))), "accepted");
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(GameFile, AMapAtTheLimitsOfSizeAndSpeedPlays) {
  const double far = kCoordinateMax;
  Map map = open_race(galley(1, {Equipment::Kind::sail}), {pose(far, far, kAngleMax), pose(-far, -far)});
  map.wind.strength = Fixed(kStrengthMax);
  map.checkpoints = {disc(Area::Kind::checkpoint, -far, far, 0), slab(Area::Kind::checkpoint, pose(0, 0), 0, 0)};
  map.sea.assign(kSeaEntitiesMax - 2, slab(Area::Kind::stream, pose(far, far, 3.9), far, far, kStrengthMax));
  map.sea.push_back(polygon_reef(pose(0, 0, 1), {{far, far}, {-far, -far}, {-far, -far}}));
  map.sea.push_back(disc(Area::Kind::reef, 600'000, 600'000, 100'000));
  Trial trial(map);
  must(trial.match->apply(bot_orders(*trial.match, {"random", "best"})));
  EXPECT_EQ(trial.ship().outcome, ShipStatus::destroyed);
  EXPECT_NEAR(to_double(trial.events<Grounded>().at(0).speed), 998'000, 1200);
}

TEST(ShippedMaps, ThereAreSixCoursesAndThreeBattlesAndTheDefaultSeatsEight) {
  const std::vector<GameMap>& maps = shipped_maps(*must(find_game("regatta")));
  std::vector<Mode> modes;
  for (const GameMap& map : maps) {
    EXPECT_THAT(map.notices, IsEmpty()) << map.name;
    modes.push_back(must(decode_map(map.bytes)).mode);
  }
  EXPECT_EQ(std::ranges::count(modes, Mode::regatta), 6);
  EXPECT_EQ(std::ranges::count(modes, Mode::battle), 3);
  EXPECT_EQ(maps.front().seats_max, kShipsMax);
}

}  // namespace
}  // namespace ludo::regatta
