#include <algorithm>

#include "replays/format/verify.h"
#include "tests/qtclient/client_rig.h"
#include "ui/boards/zelfa/zelfa_board.h"

namespace ludo::zelfa {
namespace {

TEST(ClientHints, GoOnFromADraftedMoveAndAreNotedOnceAStep) {
  ClientRig client("Zoë");
  client.host("zelfa", "open_here", [&] { client.find("option_turn_seconds").setProperty("value", 0); });
  client.click("start");
  const auto best_is_to_move = [&] {
    client.wait_for_turn();
    const AnyMatch& match = client.state().match();
    return must(match.order_words(match.bot_order(*match.game().find_bot("best"), 0))).starts_with("move");
  };
  while (!best_is_to_move()) client.play_best_order();
  const auto& board = dynamic_cast<ZelfaBoard&>(client.board());
  const std::uint32_t step = client.state().match().step();
  const auto take_hint = [&] {
    client.click("hint");
    wait_until([&] { return board.message().startsWith("Hint"); }, "a hint");
  };
  take_hint();
  QTest::keyClick(&client.board(), Qt::Key_Return);
  const std::vector<Bytes> drafted = board.rehearsed_orders();
  ASSERT_EQ(drafted.size(), 1);
  EXPECT_FALSE(board.message().startsWith("Hint"));
  take_hint();
  EXPECT_EQ(board.rehearsed_orders(), drafted);
  EXPECT_EQ(client.state().match().step(), step);

  QTest::keyClick(&client.board(), Qt::Key_E);
  client.wait_for_text("moves", "takes a hint");
  wait_until([&] { return client.state().match().step() > step + 1; }, "the turn's end");
  const Replay replay = load_replay(client.window().status().replay);
  EXPECT_EQ(std::ranges::count(replay.entries, Entry(SeatChange{.kind = SeatChange::Kind::hint})), 1);
}

}  // namespace
}  // namespace ludo::zelfa
