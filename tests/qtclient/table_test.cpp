#include <QCheckBox>

#include "core/rules/registry.h"
#include "tests/qtclient/client_rig.h"

namespace ludo {
namespace {

using testing::ElementsAre;

struct TwoClients : testing::Test {
  void SetUp() override {
    for (const char* const game : {"sevens", "cassebloc", "zelfa"}) {
      if (!find_game(game)) GTEST_SKIP() << "games are left out";
    }
    for (ClientRig* const client : {&host, &guest}) client->window().resize(1366, 700);
  }

  void keep_pictures(const QString& name) {
    QCoreApplication::processEvents();
    keep_picture(host.window(), "table-" + name + "-host");
    keep_picture(guest.window(), "table-" + name + "-guest");
    for (ClientRig* const client : {&host, &guest}) {
      EXPECT_LE(client->window().minimumSizeHint().width(), 1024) << name.toStdString();
      EXPECT_LE(client->window().minimumSizeHint().height(), 700) << name.toStdString();
    }
  }

  /// Each plays some of the best bot's orders, and then `loser` resigns.
  void play_and_resign(ClientRig& loser) {
    wait_until(
        [&] {
          for (ClientRig* const client : {&host, &guest}) {
            if (client->state().match().step() < 6 && client->is_to_play()) client->give_best_order();
          }
          return loser.state().match().step() >= 6;
        },
        "six steps");
    loser.click("resign");
    loser.click("confirm_resign");
    ClientRig& winner = &loser == &host ? guest : host;
    wait_until(
        [&] {
          if (winner.is_to_play()) winner.give_best_order();
          loser.is_to_play();
          return host.is_at_the_end() && guest.is_at_the_end();
        },
        "the result");
  }

  ClientRig host{"Zoë"};
  ClientRig guest{"Bo"};
};

TEST_F(TwoClients, PlayThreeDifferentGamesWithoutLeavingTheTable) {
  host.host("sevens", "open_lan", [&] { host.find<QLineEdit>("seed").clear(); });
  guest.join(host);
  guest.type("chat_line", "hello");
  host.wait_for_text("chat", "Bo: hello");
  guest.click("ready");
  host.click("start");
  const std::uint16_t port = host.window().status().port;
  play_and_resign(guest);
  guest.type("chat_line", "again?");
  guest.click("rematch");
  host.wait_for_text("offers", "Bo wants a rematch");
  guest.wait_for_text("offers", "Waiting for Zoë");
  host.wait_for_text("chat", "Bo: hello\nBo: again?");
  keep_pictures("1-offer");

  host.click("to_lobby");
  host.pick("game", "CasseBloc");
  host.find<QCheckBox>("hints").setChecked(false);
  keep_pictures("2-form");
  host.click("apply");
  guest.wait_for_text("rules", "No hints");
  host.wait_for_text("lobby_state", "Not ready yet: Bo");
  keep_pictures("3-lobby");
  guest.click("ready");
  host.click("start");
  host.wait_for_turn();
  EXPECT_EQ(host.look_for("hint"), nullptr);
  EXPECT_EQ(host.look_for("take_back_move"), nullptr);
  keep_pictures("4-match");
  play_and_resign(host);

  host.click("to_lobby");
  host.pick("game", "Zelfa");
  host.click("apply");
  guest.click("ready");
  host.click("start");
  play_and_resign(guest);
  for (ClientRig* const client : {&host, &guest}) {
    EXPECT_EQ(client->state().header().setup.game, "zelfa");
    EXPECT_THAT(client->state().header().seat_names(), ElementsAre("Zoë", "Bo"));
    EXPECT_EQ(client->text_of("standing"), "Points: Zoë\u00a0(2) · Bo\u00a0(1)");
    EXPECT_EQ(client->text_of("chat"), "Bo: hello\nBo: again?");
  }
  EXPECT_EQ(host.window().status().port, port);

  guest.click("rematch");
  host.wait_for_text("offers", "Bo wants a rematch");
  host.click("leave");
  guest.wait_for_text("remark/notice", "Zoë has left the table");
  guest.wait_for_text("rematch", "Back to the lobby");
  keep_pictures("5-left");
  guest.click("rematch");
  guest.click("fill");
  guest.click("start");
  EXPECT_THAT(guest.state().header().seat_names(), ElementsAre("Bot", "Bo"));
}

TEST_F(TwoClients, TheLongestEndingFitsASmallLaptop) {
  host.host("zelfa", "open_lan", [&] {
    host.find("seats").setProperty("value", 10);
    host.find("option_rounds").setProperty("value", 1);
    host.find<QLineEdit>("seed").clear();
    host.click("tick_all");
  });
  guest.join(host);
  guest.click("ready");
  host.click("fill");
  host.click("start");
  wait_until(
      [&] {
        for (ClientRig* const client : {&host, &guest}) {
          if (client->is_to_play()) client->give_best_order();
        }
        return host.is_at_the_end() && guest.is_at_the_end();
      },
      "the result");
  guest.click("leave");
  host.wait_for_text("remark/notice", "Bo has left");
  keep_picture(host.window(), "table-longest-ending");
  EXPECT_EQ(host.window().height(), 700);
}

}  // namespace
}  // namespace ludo
