#include <map>

#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

std::vector<Standing> result_of(const std::string& map, const std::vector<std::string>& bots, std::uint64_t seed = 1) {
  const auto match = start_match({.game = "regatta", .seats = static_cast<int>(bots.size()), .seed = seed, .map = map});
  play_to_end(*match, bots);
  return match->standings();
}

TEST(BestBot, FinishesEveryShippedCourse) {
  for (const GameMap& map : shipped_maps(*must(find_game("regatta")))) {
    if (must(decode_map(map.bytes)).mode == Mode::battle) continue;
    EXPECT_TRUE(result_of(map.name, {"best"})[0].score) << map.name;
  }
}

TEST(BestBot, TwoFromMirroredStartsBothFinish) {
  for (const Standing& standing : result_of("", {"best", "best"})) EXPECT_TRUE(standing.score);
}

TEST(BestBot, LeavesACornerAndGoesRoundAShipThatBlocksItsWay) {
  Map map = open_race(galley(2, {Equipment::Kind::rudder}), {pose(0, 0), pose(-60, 0)});
  map.checkpoints = {disc(Area::Kind::checkpoint, 600, 0, 40)};
  map.sea = {polygon_reef(
      pose(0, 0), {{-200, 90}, {-200, 120}, {90, 120}, {90, -120}, {-200, -120}, {-200, -90}, {60, -90}, {60, 90}})};
  Trial trial(map);
  trial.play({"wait", "fault OUT_OF_TIME"});
  play_to_end(*trial.match, {"best"});
  EXPECT_EQ(trial.ship().outcome, ShipStatus::finished);
  EXPECT_EQ(trial.ship().life, map.ship.life);
}

TEST(BestBot, FinishesEveryMapOfTheCourseAndEqualsOrBeatsItsBestTeams) {
  const auto folder = outside_data("regatta");
  if (!folder) GTEST_SKIP() << "the course's maps are not here";
  const std::map<std::string, int> best_teams{{"2021-w01", 45},  {"2021-w03", 231}, {"2021-w04", 223},
                                              {"2021-w05", 370}, {"2021-w06", 443}, {"2021-w07", 428},
                                              {"2021-w08", 418}, {"2021-w10", 382}};
  std::size_t compared = 0;
  for (const auto& file : std::filesystem::directory_iterator(*folder / "maps")) {
    const auto rival = best_teams.find(file.path().stem());
    compared += rival != best_teams.end() ? 1 : 0;
    EXPECT_GE(result_of(file.path(), {"best"})[0].score, rival != best_teams.end() ? rival->second : 1) << file.path();
  }
  EXPECT_EQ(compared, best_teams.size());
}

TEST(BestBot, BeatsRandomNineTimesInTenInBattle) {
  const std::array<std::string, 3> maps{"battle-of-the-cove", "battle-of-the-whirlpool", "battle-of-the-galleons"};
  const std::vector<std::uint64_t> seeds = test_seeds(20);
  std::size_t not_won = 0;
  for (const std::uint64_t seed : seeds) {
    std::vector<std::string> bots{"random", "random"};
    bots[seed % 2] = "best";
    not_won += result_of(maps[seed % 3], bots, seed)[1 - seed % 2].rank == 1 ? 1 : 0;
  }
  EXPECT_LE(not_won, (seeds.size() + 9) / 10);
}

TEST(BestBot, FindsAndSinksAShipThatLiesStillOutOfSight) {
  Map map = must(decode_map(must(choose_map(*must(find_game("regatta")), "battle-of-the-cove", 2)).bytes));
  map.starts = {pose(0, 0), pose(2500, 900)};
  Trial trial(map);
  while (!trial.match->is_over())
    trial.play({must(trial.match->order_words(bot_orders(*trial.match, {"best", "random"})[0].order)), "wait"});
  EXPECT_EQ(trial.ship(0).outcome, ShipStatus::survived);
  EXPECT_EQ(trial.ship(1).outcome, ShipStatus::destroyed);
}

}  // namespace
}  // namespace ludo::regatta
