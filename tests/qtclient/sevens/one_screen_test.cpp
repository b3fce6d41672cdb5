#include <QFileDialog>
#include <QSignalSpy>
#include <QTextBrowser>

#include "platform/files.h"
#include "qtclient/model/saved_games.h"
#include "replays/format/verify.h"
#include "tests/qtclient/sevens/play.h"
#include "ui/widgets/theme.h"

namespace ludo::sevens {
namespace {

using testing::HasSubstr;

struct OneScreen : testing::Test {
  void start_against_bots(int seats = 2) {
    client.host("sevens", "open_here", [&] { client.find("seats").setProperty("value", seats); });
    client.click("start");
    client.wait_for_turn();
  }

  ClientRig client{"Zoë"};
};

TEST_F(OneScreen, CoversTheHandsBetweenTwoPeople) {
  client.host("sevens", "open_here");
  client.pick("seat_1/kind", "Person here");
  client.type("seat_1/name", "李雷");
  client.click("start");
  for (const Seat seat : {0, 1, 0}) {
    client.wait_for_text("cover", seat == 0 ? "Pass the screen to Zoë" : "Pass the screen to 李雷");
    keep_picture(client.window(), "client-cover");
    EXPECT_FALSE(client.board().isVisible());
    EXPECT_EQ(client.board().scene().viewpoint, Viewpoint::spectator());
    QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier, {}, true);
    QApplication::sendEvent(&client.find("cover"), &held);
    EXPECT_FALSE(client.board().isVisible()) << "a key that is still held lifts no cover";
    QTest::keyClick(&client.find("cover"), Qt::Key_Return);
    client.wait_for_turn();
    EXPECT_EQ(client.board().scene().viewpoint, Viewpoint::of(seat));
    click_a_move(client);
    wait_until([&] { return !client.is_to_play() && client.look_for("cover") != nullptr; }, "the cover");
  }
}

TEST_F(OneScreen, ShowsEachStepInTurnAndThenCallsThePerson) {
  start_against_bots(4);
  std::vector<std::uint32_t> shown;
  QObject::connect(&client.board(), &Board::animation_finished, [&] { shown.push_back(client.board().scene().step); });
  const QSignalSpy calls(&client.table(), &MatchPage::turn_came);
  click_a_move(client);
  wait_until([&] { return client.board().accepts_orders(); }, "the next turn");
  EXPECT_THAT(shown, testing::ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(calls.count(), 1);
}

TEST_F(OneScreen, NotesAHintAndAResignationInTheReplay) {
  start_against_bots();
  client.click("hint");
  client.wait_for_text("moves", "Zoë takes a hint");
  client.click("resign");
  client.click("keep_playing");
  EXPECT_FALSE(client.state().match().is_over());
  client.click("resign");
  client.click("confirm_resign");
  client.find("rematch");
  EXPECT_EQ(client.text_of("headline"), "Bot wins");
  const Replay replay = load_replay(client.window().status().replay);
  EXPECT_EQ(replay.verification.verdict, Verdict::valid);
  EXPECT_THAT(replay.entries, testing::Contains(Entry(SeatChange{.kind = SeatChange::Kind::hint})));
}

TEST_F(OneScreen, ListsOnlyUnfinishedGamesAndResumesThemAfterARestart) {
  start_against_bots();
  client.play_best_order();
  client.wait_for_turn();
  const Hash left_at = client.state().match().hash();
  client.restart();
  EXPECT_EQ(client.text_of("player_name"), "Zoë");
  client.folder().write("profile/replays/junk.replay", "not a replay");
  EXPECT_EQ(find_saved_games(client.profile(), 10).size(), 1);

  client.click("saved_games/resume");
  client.wait_for_turn();
  EXPECT_EQ(client.state().match().hash(), left_at);
  click_to_the_end({&client});
  EXPECT_EQ(verify_file(client.window().status().replay).verdict, Verdict::valid);
  EXPECT_THAT(find_saved_games(client.profile(), 10), testing::IsEmpty());
}

TEST_F(OneScreen, BranchesAtOnceAndOfflineWithTheSameSeats) {
  start_against_bots();
  click_to_the_end({&client});
  const std::filesystem::path parent = client.window().status().replay;
  client.window().match().branch(parent, 999);
  client.wait_for_text("reason", "from the steps 0 to");

  client.window().match().branch(parent, 6);
  wait_until([&] { return client.board().accepts_orders(); }, "a turn");
  EXPECT_EQ(client.board().scene().step, 6);
  EXPECT_EQ(client.state().header().parent->steps, 6);
  EXPECT_EQ(client.state().header().seats, must(read_header(parent)).seats);
  EXPECT_NE(client.window().status().replay, parent);
  EXPECT_EQ(client.window().status().port, 0);
  EXPECT_FALSE(client.look_for("take_back_move")->isEnabled()) << "those moves are another match's";

  client.window().match().branch(parent, 7, 1);
  client.wait_for_turn();
  EXPECT_EQ(client.board().scene().step, 7);
  EXPECT_EQ(client.board().scene().viewpoint, Viewpoint::of(1));
}

TEST_F(OneScreen, StartsANewcomerOnEasyAndRemembersAnotherLevel) {
  client.click("sevens/play");
  EXPECT_EQ(client.state().header().seats[1].player, "bot:easy");
  client.click("leave");
  client.click("sevens/set_up");
  client.pick("level", "Hard");
  keep_picture(client.window(), "client-set-up");
  client.click("play_bots");
  EXPECT_EQ(client.state().header().seats[1].player, "bot:search");
  EXPECT_THAT(client.text_of("seats"), HasSubstr("Hard"));
  client.restart();
  EXPECT_EQ(client.find<QComboBox>("sevens/level").currentText(), "Hard");
  client.click("sevens/play");
  EXPECT_EQ(client.state().header().seats[1].player, "bot:search");
}

TEST_F(OneScreen, TakesMovesBackByButtonAndByKey) {
  start_against_bots();
  const Hash start = client.state().match().hash();
  for (int move = 0; move < 2; ++move) client.play_best_order();
  client.wait_for_turn();
  client.click("take_back_move");
  client.wait_for_text("sync", "step 2");
  client.wait_for_turn();
  keep_picture(client.window(), "client-took-back");
  client.window().activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&client.window()));
  QTest::keyClick(&client.board(), Qt::Key_Z, Qt::ControlModifier);
  client.wait_for_text("sync", "step 0");
  EXPECT_EQ(client.state().match().hash(), start);
  EXPECT_EQ(QString::fromStdString(client.text_of("moves")).count("Zoë takes back a move"), 2);
  click_to_the_end({&client});
  EXPECT_EQ(verify_file(client.window().status().replay).verdict, Verdict::valid);
}

TEST_F(OneScreen, ShowsThePositionOfAMoveThatIsClickedAndThenGoesBack) {
  start_against_bots();
  client.play_best_order();
  client.wait_for_turn();
  client.play_best_order();
  client.wait_for_turn();
  QTest::mouseClick(client.find<QTextEdit>("moves").viewport(), Qt::LeftButton, {}, {60, 12});
  const Board& past = client.find<PastBoardView>("past").board();
  keep_picture(client.window(), "client-looking-back");
  EXPECT_EQ(past.scene().step, 1);
  EXPECT_EQ(past.scene().viewpoint, Viewpoint::of(0));
  EXPECT_TRUE(past.is_own(0));
  EXPECT_FALSE(client.board().isVisible());
  QTest::keyClick(&client.find("past"), Qt::Key_Right);
  EXPECT_EQ(past.scene().step, 2);
  client.click("back_to_game");
  EXPECT_TRUE(client.board().isVisible() && client.board().accepts_orders());
}

TEST_F(OneScreen, ListsAMoveOnlyOnceItsAnimationHasEnded) {
  start_against_bots();
  client.give_best_order();
  wait_until([&] { return client.board().scene().step == 1; }, "the step");
  EXPECT_EQ(client.text_of("moves").empty(), client.board().is_animating());
  client.wait_for_text("moves", "Zoë");
}

TEST_F(OneScreen, GivesAHintThatIsAskedForDuringAnAnimation) {
  start_against_bots();
  client.give_best_order();
  wait_until([&] { return client.state().match().step() == 2 && !client.table().board_view().to_order().empty(); },
             "the answer");
  // However long the answer took, its animation is still under way.
  client.board().set_accepts_orders(false);
  client.board().show_scene(client.board().scene(), Board::Motion::forwards);
  ASSERT_TRUE(client.board().is_animating());
  client.table().ask_for_hint();
  EXPECT_FALSE(client.board().is_animating());
  wait_until([&] { return client.board().hint().has_value(); }, "the hint");
}

TEST_F(OneScreen, PutsNoButtonWhereHintWasAndKeepsTheReviewInTheLobby) {
  client.host("sevens", "open_here");
  EXPECT_EQ(client.look_for("review_last"), nullptr);
  client.click("start");
  client.wait_for_turn();
  QCoreApplication::processEvents();
  const QWidget& hint = client.find("hint");
  const QPoint place = hint.mapTo(&client.window(), hint.rect().center());
  const std::filesystem::path replay = client.window().status().replay;
  click_to_the_end({&client});
  QCoreApplication::processEvents();
  EXPECT_EQ(qobject_cast<QPushButton*>(client.window().childAt(place)), nullptr);

  client.click("to_lobby");
  client.click("back");
  MatchController& table = client.window().match();
  QObject::disconnect(&table, &MatchController::review_asked, nullptr, nullptr);  // So that no viewer starts.
  std::filesystem::path reviewed;
  QObject::connect(&table, &MatchController::review_asked, [&](const std::filesystem::path& file) { reviewed = file; });
  client.click("review_last");
  EXPECT_EQ(reviewed, replay);
}

TEST_F(OneScreen, DeletesASavedGameOnlyAfterAsking) {
  start_against_bots();
  const std::filesystem::path replay = client.window().status().replay;
  const std::vector<SavedGame> saved = find_saved_games(client.profile(), 1);
  EXPECT_THAT(refusal(delete_saved_game(client.profile(), saved.at(0))), HasSubstr("being written"));
  client.restart();
  client.click("saved_games/delete");
  keep_picture(client.window(), "client-delete");
  client.click("keep_game");
  EXPECT_TRUE(file_exists(replay));
  client.click("saved_games/delete");
  client.click("confirm_delete");
  wait_until([&] { return client.look_for("saved_games/resume") == nullptr; }, "the game to go");
  EXPECT_FALSE(file_exists(replay));
}

TEST_F(OneScreen, SaysAtOnceThatTheReplayIsNotSavedAndSavesItElsewhere) {
  client.folder().write("profile/replays", "a file where the folder should be");
  start_against_bots();
  EXPECT_THAT(client.text_of("write/notice"), HasSubstr("not being saved"));
  keep_picture(client.window(), "client-write-failure");
  client.play_best_order();

  client.click("save_elsewhere");
  auto* const dialog = client.window().findChild<QFileDialog*>();
  ASSERT_NE(dialog, nullptr);
  emit dialog->fileSelected(to_qt(client.folder() / "rescued.replay"));
  dialog->close();
  wait_until([&] { return client.look_for("write") == nullptr; }, "the warning to go");
  click_to_the_end({&client});
  EXPECT_EQ(verify_file(client.folder() / "rescued.replay").verdict, Verdict::valid);
}

TEST_F(OneScreen, SeatsAProgramOnlyOnceThereIsACommand) {
  client.host("sevens", "open_here");
  client.pick("seat_1/kind", "Program");
  EXPECT_FALSE(client.look_for("start")->isEnabled());
  client.type("seat_1/command", "sh -c 'while read line; do echo {\\\"order\\\":\\\"pass\\\"}; done'");
  keep_picture(client.window(), "client-program");
  client.click("start");
  click_to_the_end({&client});
  EXPECT_THAT(client.state().header().seats[1].player.text(), testing::StartsWith("cmd:sh -c"));
  EXPECT_FALSE(client.state().seat(1).fault);
  EXPECT_EQ(client.text_of("headline"), "You win!");
}

TEST_F(OneScreen, ExplainsABadOptionAndRemembersGoodOnes) {
  client.click("sevens/host");
  client.type("option_deal", "6D,6D");
  EXPECT_NE(client.text_of("problem"), "");
  EXPECT_FALSE(client.look_for("open_here")->isEnabled());
  client.find<QLineEdit>("option_deal").clear();
  client.find("option_turn_seconds").setProperty("value", 600);
  client.pick("option_pass_count", "consecutive");
  client.click("open_here");
  client.click("start");
  EXPECT_THAT(client.state().header().setup.options,
              testing::ElementsAre(Option{"pass_count", "consecutive"}, Option{"turn_seconds", "600"}));
  client.wait_for_text("turn_timer", ":");

  client.restart();
  client.click("sevens/host");
  EXPECT_EQ(client.text_of("option_turn_seconds"), "600");
}

TEST_F(OneScreen, OpensTheGuideAndRemembersTheTheme) {
  start_against_bots();
  client.click("guide");
  EXPECT_TRUE(client.window().findChild<QTextBrowser*>()->toPlainText().startsWith("Sevens"));
  client.trigger("light_theme");
  EXPECT_FALSE(theme().dark);
  apply_theme(true);
  Preferences(client.profile().folder).apply();
  EXPECT_FALSE(theme().dark);
  apply_theme(true);
}

}  // namespace
}  // namespace ludo::sevens
