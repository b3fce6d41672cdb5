#include <QAccessible>
#include <QFileDialog>

#include "tests/qtclient/client_rig.h"
#include "ui/app/guide_window.h"
#include "ui/widgets/display.h"

namespace ludo {
namespace {

/// What holds on every screen: it fits a small display, and a screen reader can name whatever takes the keyboard.
void check_screen(ClientRig& client, const std::string& name) {
  SCOPED_TRACE(name);
  QCoreApplication::processEvents();
  keep_picture(client.window(), to_qt("client-" + name));
  EXPECT_LE(client.window().minimumSizeHint().width(), 1024);
  EXPECT_LE(client.window().minimumSizeHint().height(), 600);
  for (QWidget* const widget : client.window().findChildren<QWidget*>()) {
    if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr)
      continue;
    const QString spoken =
        widget->accessibleName() + QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    EXPECT_FALSE(spoken.isEmpty()) << widget->metaObject()->className() << " " << widget->objectName().toStdString();
  }
}

TEST(EveryGame, IsOneClickFromAFirstRunAndTakesOrders) {
  ClientRig client("Zoë");
  check_screen(client, "home");
  for (const Game* const game : all_games()) {
    SCOPED_TRACE(game->name);
    client.click(to_qt(game->name + "/play"));
    client.play_best_order();
    EXPECT_EQ(client.state().header().setup.game, game->name);
    EXPECT_EQ(client.state().header().seats[0].name, "Zoë");
    EXPECT_EQ(client.window().status().port, 0) << "a game against bots opens no socket";
    client.wait_for_turn();
    check_screen(client, game->name + "-table");
    client.click("leave");
  }
}

TEST(EndingScreen, SharesTheMatchAsAWebPage) {
  ClientRig client("Zoë");
  client.host(all_games().front()->name, "open_here");
  client.click("start");
  client.wait_for_turn();
  EXPECT_EQ(client.look_for("share"), nullptr);
  client.click("resign");
  client.click("confirm_resign");
  client.click("share");
  auto* const dialog = client.window().findChild<QFileDialog*>();
  emit dialog->fileSelected(to_qt(client.folder() / "match.html"));
  dialog->close();
  client.wait_for_text("page/notice", "Send that one file");
  check_screen(client, "shared");
  const QByteArray replay = QByteArray::fromStdString(must(read_file(client.window().status().replay, 1 << 20)));
  EXPECT_THAT(must(read_file(client.folder() / "match.html", 1 << 20)),
              testing::HasSubstr(replay.toBase64().toStdString()));
}

TEST(EveryGame, HasAFormWithItsOptionsAndFitsTheScreenWithAllItsSeats) {
  ClientRig client("Zoë");
  for (const Game* const game : all_games()) {
    SCOPED_TRACE(game->name);
    client.click(to_qt(game->name + "/host"));
    for (const OptionSpec& spec : game->options) {
      EXPECT_EQ(client.find(to_qt("option_" + spec.key)).accessibleName(), display(spec.label));
    }
    client.find("seats").setProperty("value", game->seats_max);
    check_screen(client, game->name + "-form");
    client.click("open_lan");
    client.find("fill");
    EXPECT_EQ(client.find<QComboBox>("seat_1/kind").currentText(), "Open to the LAN");
    check_screen(client, game->name + "-lobby");
    client.click("fill");
    client.click("start");
    EXPECT_EQ(client.state().match().seats(), game->seats_max);
    EXPECT_THAT(client.state().header().setup.options, testing::IsEmpty()) << "an untouched form gives the defaults";
    client.wait_for_turn();
    check_screen(client, game->name + "-full-table");
    client.click("leave");
  }
}

TEST(EveryGame, HasAGuideInBothLanguages) {
  for (const Game* const game : all_games()) {
    QLocale::setDefault(QLocale(QLocale::French));
    const QString french = guide_text(*game);
    QLocale::setDefault(QLocale::c());
    EXPECT_TRUE(french.startsWith("# ")) << game->name;
    EXPECT_TRUE(guide_text(*game).startsWith("# ")) << game->name;
    EXPECT_NE(french, guide_text(*game)) << game->name;
  }
}

}  // namespace
}  // namespace ludo
