#include "tests/core/games/regatta/rig.h"

namespace ludo::regatta {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;
using ::testing::SizeIs;

std::vector<std::pair<int, bool>> charted(const View& view) {
  std::vector<std::pair<int, bool>> found;
  found.reserve(view.sea.size());
  for (const Charted& item : view.sea) found.emplace_back(item.feature->id, item.in_sight);
  return found;
}

TEST(Sight, TheWatchWidensItForOneTurnAndWhatWasSeenIsRemembered) {
  Map map = open_race(galley(1, {Equipment::Kind::watch}));
  map.sea = {disc(Area::Kind::reef, 1100, 0, 100), slab(Area::Kind::reef, pose(0, 1051), 100, 9000),
             disc(Area::Kind::reef, 0, -5101, 100)};
  Trial trial(map);
  EXPECT_THAT(charted(trial.view()), ElementsAre(Pair(0, true)));
  trial.play({"watch 2"});
  EXPECT_THAT(charted(trial.view()), ElementsAre(Pair(0, true), Pair(1, true)));
  trial.play({"wait"});
  EXPECT_THAT(charted(trial.view()), ElementsAre(Pair(0, true), Pair(1, false)));
  EXPECT_THAT(trial.scene().view.sea, SizeIs(3));
}

TEST(Sight, ARivalIsSeenOnlyWhileItIsNearAndItsDeckNever) {
  Trial trial(open_race(galley(1), {pose(0, 0), pose(900, 0), pose(0, 3000)}));
  EXPECT_TRUE(trial.view().ships[1].in_sight);
  EXPECT_FALSE(trial.view().ships[1].deck);
  trial.play({"wait", rowing(2, 2), rowing(2, 4)});
  EXPECT_FALSE(trial.view().ships[1].in_sight);
  EXPECT_EQ(trial.view().ships[1].position, Pose());
  EXPECT_THAT(trial.events<Acted>(Viewpoint::of(0)), IsEmpty());
  const std::vector<Sailed> seen = trial.events<Sailed>(Viewpoint::of(0));
  ASSERT_THAT(seen, SizeIs(2));
  expect_pose(seen[1].track.back(), 999, 0, 0);
}

TEST(Sight, ASpectatorSeesWhatEveryShipSeesAndTheFogLiftsForAShipThatIsOut) {
  Map map = open_race(galley(1), {pose(0, 0), pose(1500, 0)});
  map.sea = {disc(Area::Kind::reef, -500, 0, 10), disc(Area::Kind::reef, 750, 0, 10),
             disc(Area::Kind::reef, 9000, 0, 10)};
  Trial trial(map);
  EXPECT_THAT(charted(trial.scene(Viewpoint::spectator()).view), ElementsAre(Pair(1, true)));
  trial.play({"resign", "wait"});
  EXPECT_THAT(trial.view(0).sea, SizeIs(3));
  EXPECT_FALSE(trial.view(0).ships[1].deck);
  EXPECT_THAT(trial.view(1).sea, SizeIs(1));
}

}  // namespace
}  // namespace ludo::regatta
