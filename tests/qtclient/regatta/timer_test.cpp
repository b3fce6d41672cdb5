#include "replays/format/verify.h"
#include "tests/qtclient/client_rig.h"

namespace ludo::regatta {
namespace {

TEST(TurnTimer, SendsADraftThatWasTouchedAndNoOther) {
  ClientRig client("Zoë");
  client.host("regatta", "open_here", [&] { client.find("option_turn_seconds").setProperty("value", 2); });
  client.click("start");
  client.wait_for_turn();
  QTest::keyClick(&client.board(), Qt::Key_Left);
  wait_until([&] { return client.state().match().step() >= 2; }, "two turns' time");

  std::vector<Origin> origins;
  const Replay replay = load_replay(client.window().status().replay);
  for (const Entry& entry : replay.entries) {
    if (const Step* const step = std::get_if<Step>(&entry)) origins.push_back(step->orders.front().origin);
  }
  origins.resize(2);
  EXPECT_THAT(origins, testing::ElementsAre(Origin::player, Origin::timed_out));
}

}  // namespace
}  // namespace ludo::regatta
