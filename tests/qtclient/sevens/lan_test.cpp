#include <QLineEdit>
#include <QProcess>
#include <QTableWidget>

#include "platform/files.h"
#include "replays/analysis/timeline.h"
#include "replays/sidecars/desync_report.h"
#include "tests/qtclient/sevens/play.h"

namespace ludo::sevens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct ClientsOnALan : testing::Test {
  void start() {
    host.host("sevens");
    host.start_with(guest);
  }

  ClientRig host{"Zoë"};
  ClientRig guest{"<b>x</b>"};
};

Bytes replay_of(ClientRig& client) {
  return must(read_file(client.window().status().replay, 1 << 20));
}

/// Other tests may be hosting on this machine too, so the row is found by the table's address.
QPushButton* lan_button(ClientRig& client, const char* name, std::uint16_t port) {
  for (QPushButton* const button : client.find("lan_games").findChildren<QPushButton*>(name)) {
    for (const QWidget* const part : button->parentWidget()->findChildren<QWidget*>()) {
      if (button->isVisible() && part->accessibleName().endsWith(QString(":%1").arg(port))) return button;
    }
  }
  return nullptr;
}

void click_in_lan_list(ClientRig& client, const char* name, ClientRig& at) {
  const std::uint16_t port = at.window().status().port;
  wait_until([&] { return lan_button(client, name, port) != nullptr; }, "the table on the LAN");
  QTest::mouseClick(lan_button(client, name, port), Qt::LeftButton);
}

TEST_F(ClientsOnALan, FindEachOtherPlayAWholeGameByClicksAndThenARematch) {
  host.host("sevens");
  click_in_lan_list(guest, "join", host);
  guest.type("chat_line", "<i>李雷</i> & co");
  host.wait_for_text("chat", "<b>x</b>: <i>李雷</i> & co");
  EXPECT_FALSE(host.look_for("start")->isEnabled()) << "the guest is not ready";
  EXPECT_EQ(host.text_of("secrecy"), "Face up: the seed was chosen");
  EXPECT_EQ(guest.text_of("secrecy"), "Face up: the seed was chosen");
  guest.click("ready");
  host.click("start");
  guest.wait_for_text("headline", "Waiting for Zoë");
  host.type("chat_line", "a\"b,c");
  guest.wait_for_text("chat", "Zoë: a\"b,c");

  click_to_the_end({&host, &guest});
  keep_picture(guest.window(), "client-result");
  const std::uint32_t steps = host.state().match().step();
  EXPECT_GT(steps, 10);
  EXPECT_EQ(replay_of(host), replay_of(guest));
  EXPECT_EQ(verify_replay(replay_of(host)).verdict, Verdict::valid);
  EXPECT_THAT(guest.text_of("sync"), HasSubstr("In sync · step " + std::to_string(steps)));
  EXPECT_EQ(host.text_of("sync"), guest.text_of("sync"));
  EXPECT_THAT(host.text_of("moves"), HasSubstr("<b>x</b> plays"));
  const bool host_won = host.state().standings()[0].rank == 1;
  EXPECT_EQ(host.text_of("headline"), host_won ? "You win!" : "<b>x</b> wins");
  EXPECT_EQ(guest.text_of("headline"), host_won ? "Zoë wins" : "You win!");

  const std::uint16_t port = host.window().status().port;
  guest.click("rematch");
  host.wait_for_text("rematch", "Accept");
  host.click("rematch");
  guest.wait_for_text("sync", "step 0");
  host.wait_for_text("sync", "step 0");
  EXPECT_THAT(host.state().header().seat_names(), ElementsAre("Zoë", "<b>x</b>"));
  EXPECT_EQ(host.window().status().port, port);
  EXPECT_FALSE(host.state().header().seed_chosen);
}

TEST_F(ClientsOnALan, PlayFaceDownWithTheirTrueHandsAndThenAFaceDownRematch) {
  host.host("sevens", "open_lan", [&] { host.find<QLineEdit>("seed").clear(); });
  host.wait_for_text("secrecy", "Face down");
  host.start_with(guest);
  host.wait_for_turn();
  guest.wait_for_text("sync", host.text_of("sync").substr(host.text_of("sync").find("step")));
  const Field first_view = guest.state().match().view_fields(Viewpoint::of(1));

  click_to_the_end({&host, &guest});
  guest.wait_for_text("fair_play", "Face down. The deal was checked.");
  const Timeline replay(replay_of(guest));
  EXPECT_EQ(first_view, replay.match_at(0)->view_fields(Viewpoint::of(1)));
  EXPECT_EQ(guest.state().match().state_fields(), replay.last_position().state_fields());

  guest.click("rematch");
  host.click("rematch");
  guest.wait_for_text("sync", "step 0");
  EXPECT_NE(match_id(guest.state().header()), match_id(replay.header()));
  EXPECT_TRUE(guest.state().header().is_face_down());
}

TEST_F(ClientsOnALan, AskForThePasswordUntilItIsRight) {
  host.host("sevens", "open_lan", [&] { host.type("table_password", "sésame"); });
  guest.join(host);
  guest.type("password", "barley");
  guest.wait_for_text("reason", "not the right one");
  keep_picture(guest.window(), "client-password");
  guest.type("password", "sésame");
  guest.click("ready");
  host.wait_for_text("lobby_state", "Everyone is ready");
}

TEST_F(ClientsOnALan, OfferALatecomerToWatchAndShowThemNoHand) {
  start();
  host.play_best_order();
  ClientRig late("李雷");
  late.join(host);
  late.click("watch");
  late.wait_for_text("sync", "In sync · step 1");
  EXPECT_EQ(late.board().scene().viewpoint, Viewpoint::spectator());
  EXPECT_FALSE(late.is_to_play());
  EXPECT_EQ(late.look_for("resign"), nullptr);
  late.type("chat_line", "bravo");
  host.wait_for_text("chat", "李雷 (watching): bravo");
}

TEST_F(ClientsOnALan, LetAGuestBringABotAndTheHostSendThemAway) {
  host.host("sevens", "open_lan", [&] { host.find("seats").setProperty("value", 3); });
  guest.join(host);
  guest.pick("seat_2/kind", "Bot: random");
  host.wait_for_text("lobby_state", "Not ready yet: <b>x</b>, Bot");
  host.click("seat_1/send_away");
  guest.find("retry");
  host.wait_for_text("lobby_state", "Waiting for 2 more players");
}

TEST_F(ClientsOnALan, LetABotStandInForAHostWhoLeftAndGiveTheSeatBack) {
  start();
  host.restart();
  guest.wait_for_text("away/notice", "Zoë is away");
  keep_picture(guest.window(), "client-away");
  guest.click("stand_in");
  guest.wait_for_turn();
  EXPECT_THAT(guest.text_of("seats"), HasSubstr("Zoë bot stands in"));

  click_in_lan_list(host, "rejoin", guest);
  guest.wait_for_text("moves", "Zoë is back");
  EXPECT_EQ(guest.look_for("away"), nullptr);
  click_to_the_end({&host, &guest});
  EXPECT_EQ(replay_of(host), replay_of(guest));
}

TEST_F(ClientsOnALan, PauseWhenTheOtherMachineIsKilledAndOfferToContinue) {
  host.host("sevens");
  QProcess other;
  other.start(to_qt(built_programs() / "ludostep"),
              {"join", QString("127.0.0.1:%1").arg(host.window().status().port), "--bind", "127.0.0.1", "--seat",
               "bot:best", "--name", "Rival", "--profile", to_qt(host.folder() / "rival")});
  host.click("start");
  host.play_best_order();
  host.wait_for_turn();
  other.kill();
  ASSERT_TRUE(other.waitForFinished());

  host.wait_for_text("paused/notice", "no answer from Rival");
  EXPECT_EQ(host.text_of("headline"), "Paused");
  EXPECT_FALSE(host.is_to_play());
  EXPECT_THAT(host.text_of("sync"), HasSubstr("Unconfirmed"));
  host.click("continue_alone");
  click_to_the_end({&host});
  EXPECT_EQ(host.state().forks(), 1);
  EXPECT_EQ(verify_replay(replay_of(host)).verdict, Verdict::valid);
}

TEST_F(ClientsOnALan, ShowADrillsDesyncAsATableAndPlayOn) {
  start();
  host.wait_for_turn();
  guest.trigger("desync_drill");
  guest.type("chat_line", "armed");  // The table does what it is asked in order.
  host.wait_for_text("chat", "armed");
  click_a_move(host);
  host.wait_for_text("desync/notice", "Desync at step 1 on the machine of <b>x</b>: repaired");
  host.click("show_desync");
  const auto* const report = host.window().findChild<QTableWidget*>();
  ASSERT_NE(report, nullptr);
  keep_picture(*report->window(), "client-desync");
  EXPECT_EQ(report->horizontalHeaderItem(2)->text(), "<b>x</b> (slipped)");
  ASSERT_GT(report->rowCount(), 2) << "a field, before the hash and the build";
  EXPECT_NE(report->item(0, 1)->text(), report->item(0, 2)->text());
  EXPECT_TRUE(file_exists(desync_report_path(host.window().status().replay, 1)));
  click_to_the_end({&host, &guest});
  EXPECT_EQ(verify_replay(replay_of(guest)).verdict, Verdict::valid);
}

}  // namespace
}  // namespace ludo::sevens
