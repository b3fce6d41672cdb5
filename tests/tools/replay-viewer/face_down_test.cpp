#include <QComboBox>

#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/tools/replay-viewer/viewer_rig.h"

namespace ludo {
namespace {

TEST_F(Viewer, ShowsAStrangerOnlyASpectatorsViewOfAFaceDownMatchUntilItEnds) {
  SimulatedLan lan(face_down_plan(card_game()));
  ASSERT_TRUE(lan.play_until_step(6));
  const std::filesystem::path file = save(lan[0].file);
  for (const char* view : {"all", "0"}) {
    open({{file}, 3, view});
    EXPECT_EQ(board().scene().viewpoint, Viewpoint::spectator());
    EXPECT_THAT(refusal(apply_request(viewer(), {{file}, 3, view})), testing::HasSubstr("face down"));
  }
  viewer().give_consent();
  viewer().set_viewpoint(Viewpoint::everything());
  EXPECT_EQ(viewer().viewpoint(), Viewpoint::spectator());
  EXPECT_EQ(find<QComboBox>("viewpoint").count(), 1);

  ASSERT_TRUE(lan.play_to_end());
  viewer().catch_up(must(open_replay(save(lan[0].file))));
  EXPECT_EQ(find<QComboBox>("viewpoint").count(), 2 + lan.size());
  EXPECT_EQ(board().seats_with(Outcome::win).size(), 1);
}

TEST_F(Viewer, OpensAFaceDownSeatToItsSecretKeyAndNotToItsPublicOne) {
  SimulatedLan lan(face_down_plan(card_game()));
  ASSERT_TRUE(lan.play_until_step(6));
  const std::filesystem::path file = save(lan[1].file);
  const Identity& host = lan[0].identity;
  EXPECT_EQ(ViewerModel(must(open_replay(file)), nullptr, host.key()).viewpoint(), Viewpoint::spectator());
  const ViewerModel own(must(open_replay(file, {host})), nullptr, std::nullopt);
  EXPECT_EQ(own.viewpoint(), Viewpoint::of(0));
  EXPECT_FALSE(own.allows(Viewpoint::of(1)));
}

}  // namespace
}  // namespace ludo
