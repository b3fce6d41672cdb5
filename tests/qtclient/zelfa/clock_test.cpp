#include "tests/qtclient/client_rig.h"

namespace ludo::zelfa {
namespace {

TEST(SoloClock, RunsNeitherBeforeTheFirstOrderNorWhileTheRulesAreOpen) {
  ClientRig client("Zoë");
  const NodeStatus& status = client.window().status();
  client.click("zelfa/play");
  client.wait_for_turn();
  EXPECT_EQ(status.turn_ends_ms, std::nullopt);
  EXPECT_EQ(status.turn_left_ms, client.state().match().timing().turn_ms);
  client.play_best_order();
  client.wait_for_turn();
  wait_until([&] { return status.turn_ends_ms.has_value(); }, "the clock to run");

  client.click("guide");
  client.wait_for_text("headline", "Paused for the guide");
  EXPECT_EQ(status.turn_ends_ms, std::nullopt);
  client.window().findChild<QWidget*>("guide zelfa")->close();
  wait_until([&] { return status.turn_ends_ms.has_value(); }, "the clock to run again");
  client.wait_for_text("moves", "Zoë pauses the clock");
}

}  // namespace
}  // namespace ludo::zelfa
