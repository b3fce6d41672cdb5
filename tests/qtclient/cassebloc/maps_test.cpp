#include "platform/files.h"
#include "qtclient/lobby/host_page.h"
#include "tests/qtclient/client_rig.h"
#include "tests/ui/boards/support/text_check.h"

namespace ludo::cassebloc {
namespace {

void click_map(MapPicker& maps, int row, bool on_tick) {
  maps.scrollToItem(maps.item(row));
  const QRect card = maps.visualItemRect(maps.item(row));
  QTest::mouseClick(maps.viewport(), Qt::LeftButton, {}, on_tick ? card.bottomRight() - QPoint(20, 16) : card.center());
}

void resign_and_rematch(ClientRig& client) {
  client.wait_for_turn();
  client.click("resign");
  client.click("confirm_resign");
  const Hash last = match_id(client.state().header());
  client.find("rematch");
  keep_picture(client.window(), "client-series");
  client.click("rematch");
  wait_until([&] { return match_id(client.state().header()) != last; }, "the next match");
}

TEST(ClientMaps, TheSeatsFollowTheMapUntilThePersonSetsThem) {
  ClientRig client("Zoë");
  client.click("cassebloc/host");
  auto& maps = client.find<MapPicker>("maps");
  auto& seats = client.find<QSpinBox>("seats");
  for (const int row : {4, 0, 2}) {
    click_map(maps, row, false);
    EXPECT_EQ(seats.value(), maps.chosen()->seats_max);
  }
  seats.setValue(2);
  click_map(maps, 4, false);
  EXPECT_EQ(seats.value(), 2);
}

TEST(ClientMaps, TickedMapsAreASeriesWithAScoreAndThenARematchKeepsTheMap) {
  ClientRig client("Zoë");
  client.host("cassebloc", "open_here", [&] {
    auto& maps = client.find<MapPicker>("maps");
    click_map(maps, 2, true);
    click_map(maps, 4, true);
    EXPECT_THAT(client.text_of("series"), testing::StartsWith("A series of 2 matches"));
    keep_picture(client.window(), "client-series-form");
  });
  client.click("start");
  const std::vector<GameMap>& maps = shipped_maps(client.state().match().game());
  const std::array standings{"Match 1 of 2", "Match 2 of 2\nPoints: Bot\u00a0(1) · Zoë\u00a0(0)",
                             "Points: Bot\u00a0(2) · Zoë\u00a0(0)"};
  for (int match = 0; match < 3; ++match) {
    EXPECT_EQ(client.state().header().setup.map_name, maps[match == 0 ? 2 : 4].name);
    EXPECT_EQ(client.state().header().seats[0].name, "Zoë");
    EXPECT_EQ(client.text_of("standing"), standings[match]);
    resign_and_rematch(client);
  }
  client.restart();
  client.click("cassebloc/host");
  EXPECT_THAT(client.text_of("series"), testing::StartsWith("A series of 2 matches"));
}

TEST(ClientMaps, ASeriesThatIsLeftBetweenTwoMatchesIsResumedOrDeletedWithoutItsReplay) {
  ClientRig client("Zoë");
  client.host("cassebloc", "open_here", [&] {
    for (const int row : {0, 2, 4}) click_map(client.find<MapPicker>("maps"), row, true);
  });
  client.click("start");
  const auto resign_and_leave = [&] {
    client.wait_for_turn();
    client.click("resign");
    client.click("confirm_resign");
    client.find("rematch");
    const std::filesystem::path replay = client.window().status().replay;
    client.restart();
    client.find("saved_games/resume");
    return replay;
  };
  resign_and_leave();
  keep_picture(client.window(), "client-series-saved");
  client.click("saved_games/resume");
  client.wait_for_text("standing", "Match 2 of 3\nPoints: Bot\u00a0(1)");
  const std::filesystem::path second = resign_and_leave();
  client.click("saved_games/delete");
  client.click("confirm_delete");
  wait_until([&] { return client.look_for("saved_games/resume") == nullptr; }, "the series to go");
  EXPECT_TRUE(file_exists(second));
}

TEST(ClientMaps, ASeriesOnTheLanIsJoinedWhileItsTableIsOpenAndElseResumedByOne) {
  ClientRig host("Ann");
  ClientRig guest("Bob");
  for (ClientRig* const client : {&host, &guest}) client->window().resize(1366, 740);
  host.host("cassebloc", "open_lan", [&] {
    for (const int row : {0, 1}) click_map(host.find<MapPicker>("maps"), row, true);
  });
  host.start_with(guest);
  host.wait_for_turn();
  host.click("resign");
  host.click("confirm_resign");
  wait_until([&] { return host.is_at_the_end() && guest.is_at_the_end(); }, "the result");
  guest.click("leave");
  guest.find("saved_games/join");
  EXPECT_EQ(guest.look_for("saved_games/resume"), nullptr);
  keep_picture(guest.window(), "client-series-open");
  guest.click("saved_games/join");
  guest.wait_for_text("standing", "Match 2 of 2");
  guest.find("ready");
  EXPECT_EQ(guest.look_for("resumed"), nullptr);

  for (ClientRig* const client : {&guest, &host}) client->restart();
  guest.window().resize(1366, 740);
  guest.wait_for_text("saved_games/advice", "One player resumes");
  keep_picture(guest.window(), "client-series-closed");
  guest.click("saved_games/resume");
  guest.wait_for_text("resumed", "join their table");
  keep_picture(guest.window(), "client-series-resumed");
  host.click("saved_games/join");
  host.wait_for_text("standing", "Match 2 of 2");
  wait_until([&] { return guest.look_for("resumed") == nullptr; }, "a full table");
}

TEST(ClientMaps, RememberedTicksOnMapsWithoutRoomAreLeftOut) {
  ClientRig client("Zoë");
  client.window().resize(1366, 740);
  client.host("cassebloc", "open_here", [&] {
    for (const int row : {0, 4, 5}) click_map(client.find<MapPicker>("maps"), row, true);
    client.find<QSpinBox>("seats").setValue(4);
  });
  client.click("leave");
  client.click("cassebloc/set_up");
  keep_picture(client.window(), "client-series-without-room");
  EXPECT_EQ(client.find<QSpinBox>("seats").value(), 4);
  EXPECT_EQ(client.text_of("series"), "A series of 2 matches: Crossroads, Quarry");
  EXPECT_TRUE(client.look_for("play_bots")->isEnabled());
}

TEST(ClientMaps, AFileThatIsNoMapIsExplained) {
  ClientRig client("Zoë");
  client.click("cassebloc/host");
  client.window().findChild<HostPage*>()->add_map_file(to_qt(client.folder().write("list.txt", "eggs\n")), true);
  client.wait_for_text("problem", "list.txt");
}

TEST(ClientMaps, AFileWithNoRoomForTheSeatsSaysSo) {
  ClientRig client("Zoë");
  client.click("cassebloc/host");
  client.find("seats").setProperty("value", 4);
  const std::filesystem::path for_two =
      client.folder().write("duel.txt", shipped_map_files("cassebloc").front().content);
  client.window().findChild<HostPage*>()->add_map_file(to_qt(for_two), true);
  client.wait_for_text("problem", "No map in that file has room for 4");
}

TEST(ClientMaps, APackGivesAThumbnailForEachMapAndIsRemembered) {
  const std::optional<std::filesystem::path> data = outside_data("cassebloc");
  if (!data) GTEST_SKIP() << "the original game's maps are not on this machine";
  const std::filesystem::path file = *data / "carlito_maps.txt";
  const std::vector<GameMap> pack = must(read_map_file(*must(find_game("cassebloc")), file));
  ClientRig client("Zoë");
  int rows = 0;
  client.host("cassebloc", "open_here", [&] {
    const auto& maps = client.find<MapPicker>("maps");
    rows = maps.count() + static_cast<int>(pack.size());
    client.window().findChild<HostPage*>()->add_map_file(to_qt(file), true);
    wait_until([&] { return maps.count() == rows; }, "the pack's maps");
  });
  client.click("start");
  EXPECT_EQ(client.state().header().setup.map, pack.front().bytes);
  client.restart();
  client.click("cassebloc/host");
  wait_until([&] { return client.find<MapPicker>("maps").count() == rows; }, "the pack again");
  EXPECT_EQ(client.find<MapPicker>("maps").chosen()->name, pack.front().name);
}

TEST(ClientTakeBack, TheKeyUndoesADraftedActionFirstAndThenTheWholeLastTurn) {
  ClientRig client("Zoë");
  client.host("cassebloc", "open_here");
  client.click("start");
  client.window().activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&client.window()));
  const auto press = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    client.wait_for_turn();
    QTest::keyClick(client.window().windowHandle(), key, modifiers);
  };
  press(Qt::Key_Right);
  press(Qt::Key_Return);
  wait_until([&] { return client.state().match().step() > 2 && client.is_to_play(); }, "the bot's answer");
  press(Qt::Key_Left);
  ASSERT_EQ(client.board().rehearsed_orders().size(), 1);
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_THAT(client.board().rehearsed_orders(), testing::IsEmpty());
  press(Qt::Key_Z, Qt::ControlModifier);
  client.wait_for_text("sync", "step 0");
  EXPECT_EQ(client.text_of("moves").find("moves"), std::string::npos);
  press(Qt::Key_Down);
  EXPECT_EQ(client.board().rehearsed_orders().size(), 1) << "the keys are with the board again";
}

TEST(ClientResignation, OutOfTurnSaysThatItWaitsForTheNextTurn) {
  ClientRig host("Zoë");
  ClientRig guest("Bo");
  guest.window().resize(1366, 740);
  host.host("cassebloc");
  host.start_with(guest);
  host.wait_for_turn();
  guest.click("resign");
  guest.click("confirm_resign");
  guest.wait_for_text("resigning/notice", "at your next turn");
  keep_picture(guest.window(), "client-resigning");
  QTest::keyClick(&host.board(), Qt::Key_Right);
  QTest::keyClick(&host.board(), Qt::Key_Return);
  wait_until([&] { return guest.state().match().is_over(); }, "the resignation");
  EXPECT_EQ(guest.look_for("resigning"), nullptr);
}

TEST(ClientLookingBack, ItIsNotYourTurnOnTheEarlierBoard) {
  ClientRig client("Zoë");
  client.window().resize(1366, 740);
  client.host("cassebloc", "open_here");
  client.click("start");
  client.play_best_order();
  client.wait_for_turn();
  EXPECT_TRUE(painted_texts(client.board()).contains("Your turn, Zoë"));
  client.table().look_back();
  keep_picture(client.window(), "cassebloc-looking-back");
  EXPECT_TRUE(painted_texts(*client.find("past").findChild<Board*>()).contains("Zoë is playing"));
}

TEST(ClientRealTime, CountsDownOnlyWhileTheMatchIsAboutToMove) {
  BoardViewRig rig({.game = "cassebloc", .seats = 2, .options = {{"realtime", "true"}}});
  for (const auto phase : {NodeStatus::Phase::playing, NodeStatus::Phase::paused}) {
    rig.status.phase = phase;
    rig.view.follow(rig.status, false);
    EXPECT_EQ(rig.view.findChild<QWidget*>("countdown")->isVisible(), phase == NodeStatus::Phase::playing);
  }
}

TEST(ClientRealTime, ShowsEachTickAsItComesAndTakesOrdersThroughout) {
  ClientRig client("Zoë");
  client.host("cassebloc", "open_here", [&] { client.find("option_realtime").setProperty("checked", true); });
  client.pick("seat_1/kind", "Person here");
  client.wait_for_text("lobby_state", "a computer of their own");
  client.pick("seat_1/kind", "Bot: Normal");
  client.click("start");
  wait_until([&] { return client.board().accepts_orders(); }, "the start");
  client.wait_for_text("headline", "Move to start");
  QTest::keyClick(&client.board(), Qt::Key_Right);
  wait_until(
      [&] {
        EXPECT_EQ(client.board().scene().step, client.state().match().step());
        EXPECT_TRUE(client.board().accepts_orders());
        return client.state().seat(0).acted_step > 0 && client.state().match().step() >= 4;
      },
      "four ticks");
  EXPECT_EQ(client.look_for("countdown"), nullptr);

  client.click("pause");
  client.wait_for_text("moves", "Zoë pauses the clock");
  const std::uint32_t paused_at = client.state().match().step();
  QTest::qWait(3 * client.state().match().timing().tick_ms);
  EXPECT_EQ(client.state().match().step(), paused_at);
  keep_picture(client.window(), "client-paused");
  client.click("pause");
  wait_until([&] { return client.state().match().step() > paused_at; }, "the next tick");
}

}  // namespace
}  // namespace ludo::cassebloc
