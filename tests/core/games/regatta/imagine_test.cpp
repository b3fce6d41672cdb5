#include "core/games/regatta/regatta.h"
#include "tests/support/conformance.h"

namespace ludo::regatta {
namespace {

TEST(Imagine, KnowsOnlyTheChartedReefs) {
  const auto match = start_match({.game = "regatta", .seats = 2, .map = "thousand-rocks"});
  const std::unique_ptr<AnyMatch> imagined = match->imagine(Viewpoint::of(0), 1);
  const auto sea_of = [](const AnyMatch& of, Viewpoint viewpoint) {
    return std::any_cast<SceneOf<Regatta>>(of.scene(viewpoint).content).view.sea.size();
  };
  const std::size_t charted = sea_of(*match, Viewpoint::of(0));
  ASSERT_GT(sea_of(*match, Viewpoint::everything()), charted);
  EXPECT_EQ(sea_of(*imagined, Viewpoint::everything()), charted);
  EXPECT_EQ(dynamic_cast<const Match<Regatta>&>(*imagined).setup().features->size(), charted);
}

TEST(Imagine, FindsPlacesForHiddenShipsOnEveryMap) {
  int hidden = 0;
  for (const GameMap& map : shipped_maps(*must(find_game("regatta")))) {
    const auto match = start_match({.game = "regatta", .seats = std::min(map.seats_max, 4), .map = map.name});
    while (!match->is_over() && match->step() < 60) {
      must(match->apply(bot_orders(*match, {"best", "random", "best"})));
      if (match->step() % 6 != 0) continue;
      for (const Viewpoint viewpoint : {Viewpoint::of(0), Viewpoint::of(1), Viewpoint::spectator()}) {
        const Field view = match->view_fields(viewpoint);
        const std::unique_ptr<AnyMatch> imagined = match->imagine(viewpoint, match->step());
        EXPECT_TRUE(imagined->view_fields(viewpoint) == view) << map.name << ", turn " << match->step();
        hidden += state_of<Regatta>(*imagined).ships[0].position != state_of<Regatta>(*match).ships[0].position ? 1 : 0;
      }
    }
  }
  EXPECT_GT(hidden, 20);
}

}  // namespace
}  // namespace ludo::regatta
