#include "replays/analysis/move_list.h"
#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/tools/replay-viewer/page/page_rig.h"

namespace ludo {
namespace {

bool holds_replay(const Bytes& page, const Bytes& replay) {
  return page.find(QByteArray::fromStdString(replay).toBase64().toStdString()) != Bytes::npos;
}

TEST_F(Page, HoldsTheReplayOnlyIfItShowsEverything) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const Bytes file = SampleMatch(*game, 1).play(1).bytes();
    EXPECT_TRUE(holds_replay(page_of(replay_of(file)), file));
    EXPECT_FALSE(holds_replay(page_of(replay_of(file), Viewpoint::of(0)), file));
  }
}

// If any byte of a page told of a secret, two matches that differ in it would have different pages.
TEST_F(Page, IsTheSameForTwoDealsThatItsViewpointCannotTellApart) {
  const auto seen = [](std::uint64_t dealt) {
    return fields_seen(SampleMatch(card_game(), dealt).match(), Viewpoint::spectator());
  };
  std::uint64_t seed = 2;
  while (seed < 200 && seen(seed) != seen(1)) ++seed;
  const auto page = [&](std::uint64_t dealt, Viewpoint viewpoint) {
    Header header = Timeline(SampleMatch(card_game(), dealt).bytes()).header();
    header.date = 0;  // A sample's date goes by its seed.
    return page_of(replay_of(Bytes(Recording(header).bytes())), viewpoint);
  };
  EXPECT_TRUE(page(1, Viewpoint::spectator()) == page(seed, Viewpoint::spectator()));
  EXPECT_FALSE(page(1, Viewpoint::of(0)) == page(seed, Viewpoint::of(0)));
}

TEST_F(Page, OfAnUnfinishedFaceDownMatchShowsAStrangerOnlyASpectatorsView) {
  SimulatedLan lan(face_down_plan(card_game()));
  ASSERT_TRUE(lan.play_until_step(4));
  const SharedReplay replay = replay_of(lan[0].file);
  const Bytes spectators = page_of(replay, Viewpoint::spectator());
  EXPECT_FALSE(holds_replay(spectators, lan[0].file));
  EXPECT_TRUE(page_of(replay, Viewpoint::everything()) == spectators);
  EXPECT_TRUE(page_of(replay, Viewpoint::of(0)) == spectators);
}

}  // namespace
}  // namespace ludo
