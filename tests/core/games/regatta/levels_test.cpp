#include "core/search/fatal.h"
#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

bool is_fatal_to_row_on(int life, double reef_x) {
  Map map = open_race(galley(2));
  map.ship.life = life;
  map.sea = {slab(Area::Kind::reef, pose(reef_x, 0), 400, 40)};
  const Trial trial(map);
  return is_fatal(*trial.match, 0, must(trial.match->parse_order(rowing(4))));
}

TEST(Fatal, RowingOntoAReefIsOnlyIfItSinksTheShip) {
  EXPECT_TRUE(is_fatal_to_row_on(89, 120));
  EXPECT_FALSE(is_fatal_to_row_on(100'000, 120));
  EXPECT_FALSE(is_fatal_to_row_on(89, 400));
}

TEST(Levels, AloneInARaceTheSearchSailsAsWellAsBest) {
  std::vector<std::uint32_t> turns;
  for (const char* const bot : {"easy", "best", "search"}) {
    const std::unique_ptr<AnyMatch> match = start_match({.game = "regatta", .seats = 1, .seed = 1});
    play_to_end(*match, {bot});
    EXPECT_FALSE(match->standings()[0].failed) << bot;
    turns.push_back(match->step());
  }
  EXPECT_GT(turns[0], turns[1]);
  EXPECT_LE(turns[2], turns[1]);
}

}  // namespace
}  // namespace ludo::regatta
