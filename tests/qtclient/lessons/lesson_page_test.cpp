#include "qtclient/lessons/lesson_page.h"

#include <QScopeGuard>
#include <QScrollBar>

#include "tests/qtclient/client_rig.h"
#include "ui/app/language.h"

namespace ludo {
namespace {

using testing::HasSubstr;

/// Someone at a game's lesson, in the window that a 1366x768 screen leaves room for.
class Learner : public ClientRig {
 public:
  explicit Learner(const std::string& game) : ClientRig("Zoë") {
    window().resize(1350, 700);
    window().activateWindow();
    click(to_qt(game + "/learn"));
    settle();
  }

  LessonPage& page() { return find<LessonPage>("lesson"); }
  Board& lesson_board() { return page().board_view().board(); }
  std::size_t stage() { return page().run().stage(); }
  std::size_t steps() { return page().run().steps().size(); }

  /// Hurries the animations until nothing more happens by itself.
  void settle() {
    for (int quiet = 0; quiet < 4; ++quiet) {
      const std::size_t before = steps();
      QCoreApplication::processEvents();
      if (steps() != before || !page().board_view().is_settled()) quiet = -1;
      if (!page().board_view().is_settled()) page().board_view().skip();
    }
  }
  /// Keys as QKeySequence names them, with spaces between.
  void press(const QString& keys) {
    for (const QString& name : keys.split(' ')) {
      const QKeyCombination key = QKeySequence(name)[0];
      QTest::keyClick(window().focusWidget(), key.key(), key.keyboardModifiers());
      settle();
    }
  }
  void push(const QString& button) {
    click(button);
    settle();
  }
  /// As the board would.
  void give(const std::string& words) {
    lesson_board().give_order(must(page().run().state().match().parse_order(words)));
    settle();
  }
  void follow_advice() {
    push("show_me");
    press("Return");
  }
  void follow_advice_to(std::size_t wanted) {
    for (int tries = 0; tries < 80 && stage() < wanted; ++tries) follow_advice();
    ASSERT_EQ(stage(), wanted);
  }
  /// Clicks all over the board until something holds, so as to know nothing of its layout.
  void click_around(const std::function<bool()>& done) {
    for (int i = 0; i < 40 * 30 && !done(); ++i) {
      Board& board = lesson_board();
      const QPoint point(board.width() * (2 * (i % 40) + 1) / 80, board.height() * (2 * (i / 40) + 1) / 60);
      QTest::mouseClick(&board, Qt::LeftButton, {}, point);
      QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
    settle();
  }
};

void expect_words_to_fit(Learner& learner, const QString& picture) {
  SCOPED_TRACE(picture.toStdString());
  learner.settle();
  keep_picture(learner.window(), picture);
  EXPECT_EQ(learner.window().size(), QSize(1350, 700));
  EXPECT_EQ(learner.find<QScrollArea>("words").verticalScrollBar()->maximum(), 0);
  const auto* const panel = learner.page().findChild<LessonPanel*>();
  for (const QLabel* const label : panel->findChildren<QLabel*>()) {
    if (label->isVisible()) {
      EXPECT_GE(label->height(), label->heightForWidth(label->width())) << label->text().toStdString();
    }
  }
  for (const QPushButton* const button : panel->findChildren<QPushButton*>()) {
    if (button->isVisible()) {
      EXPECT_GE(button->width(), button->sizeHint().width()) << button->text().toStdString();
    }
  }
}

TEST(Lessons, CanBeWonWithShowMeAndEnterAndTheirWordsFitInBothLanguages) {
  const auto restore = qScopeGuard([locale = QLocale()] {
    use_language("en");
    QLocale::setDefault(locale);
  });
  for (const char* const language : {"fr", "en"}) {
    use_language(language);
    for (const Game* const game : all_games()) {
      Learner learner(game->name);
      const std::vector<LessonStage>& stages = learner.page().lesson().stages;
      const QString name = to_qt("lesson-" + game->name + "-" + language + "-%1");
      for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        ASSERT_EQ(learner.text_of("task"), stages[stage].task.by_language.at(language));
        if (!stages[stage].free_play) learner.give("resign");  // For the room that the remark takes.
        expect_words_to_fit(learner, name.arg(stage + 1));
        learner.follow_advice_to(stage + 1);
      }
      expect_words_to_fit(learner, name.arg("end"));
      EXPECT_EQ(learner.page().run().state().standings()[kLearner].outcome, Outcome::win);
    }
  }
}

TEST(Lessons, LeaveNoReplayAreRememberedAndLeadToAGameAgainstEasy) {
  Learner learner("sevens");
  learner.click("leave");
  EXPECT_TRUE(learner.find("sevens/learn").property("primary").toBool());
  learner.push("sevens/learn");
  learner.follow_advice_to(5);
  for (const auto& file : std::filesystem::recursive_directory_iterator(learner.folder().path())) {
    EXPECT_NE(file.path().extension(), ".replay");
  }
  QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier, {}, true);
  QApplication::sendEvent(learner.window().focusWidget(), &held);
  ASSERT_NE(learner.look_for("play_easy"), nullptr) << "a key that is still held skips no ending";
  QTest::keyClick(learner.window().focusWidget(), Qt::Key_Return);
  ASSERT_EQ(learner.look_for("play_easy"), nullptr);
  EXPECT_EQ(learner.state().header().seats[1].player.text(), "bot:easy");
  learner.restart();
  EXPECT_FALSE(learner.find("sevens/learn").property("primary").toBool());
  EXPECT_TRUE(learner.find("zelfa/learn").property("primary").toBool());
}

TEST(Lessons, GoBackRestartAndOfferAnotherTryAfterADefeat) {
  Learner learner("sevens");
  EXPECT_FALSE(learner.look_for("back")->isEnabled());
  learner.follow_advice_to(4);
  const std::size_t steps = learner.steps();
  learner.give("pass");
  learner.give("pass");
  ASSERT_NE(learner.look_for("fatal_question"), nullptr);
  keep_picture(learner.window(), "lesson-fatal");
  learner.press("Y");
  keep_picture(learner.window(), "lesson-defeat");
  ASSERT_NE(learner.look_for("try_again"), nullptr);
  learner.press("Return");
  EXPECT_EQ(learner.steps(), steps);
  learner.push("back");
  EXPECT_EQ(learner.text_of("headline"), "Step 4 of 5");
  learner.push("restart");
  EXPECT_EQ(learner.steps(), 0);
  EXPECT_TRUE(learner.lesson_board().accepts_orders());
}

TEST(Lessons, ShowTheNextOrderWhenAskedDuringAnAnimation) {
  Learner learner("sevens");
  learner.lesson_board().give_order(*learner.page().run().advice());
  QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
  ASSERT_FALSE(learner.page().board_view().is_settled());
  dynamic_cast<QPushButton&>(*learner.look_for("show_me")).click();
  EXPECT_EQ(learner.text_of("headline"), "Step 2 of 5");
  EXPECT_EQ(learner.lesson_board().hint(), learner.page().run().advice());
}

// These use the controls just as the lessons' own words tell them.

TEST(Lessons, OfSevensByMouseAndKeys) {
  Learner learner("sevens");
  learner.push("pass");
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("There is no need to pass"));
  EXPECT_EQ(learner.steps(), 0);
  learner.click_around([&] { return learner.stage() == 1; });
  learner.press("Right Return P");
  ASSERT_EQ(learner.stage(), 3);
  learner.give("play 5S");
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("Keep the 5 of spades"));
  learner.give("play 5C");
  EXPECT_EQ(learner.text_of("headline"), "Step 5 of 5");
}

TEST(Lessons, OfCasseBlocByMouseAndKeys) {
  Learner learner("cassebloc");
  learner.press("Shift+Right Return");
  ASSERT_NE(learner.look_for("fatal_question"), nullptr);
  learner.press("Return Backspace Right Right Right Return");
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("just two steps"));
  EXPECT_EQ(learner.steps(), 0) << "nothing of a wrong turn is played";
  learner.press("Right Right Return Shift+Right Down Return E");
  learner.push("end");
  ASSERT_EQ(learner.stage(), 3);
  learner.press("Up Right Right Return");
  EXPECT_THAT(learner.text_of("moves"), HasSubstr("Yellow Flame"));
  learner.press("Right Right Shift+Right Return Down Return E");
  EXPECT_TRUE(learner.page().run().is_finished());
}

TEST(Lessons, OfZelfaByMouseAndKeys) {
  Learner learner("zelfa");
  learner.push("ready");
  learner.click_around([&] { return !learner.lesson_board().rehearsed_orders().empty(); });
  ASSERT_EQ(learner.lesson_board().rehearsed_orders().size(), 1);
  learner.push("show_me");
  EXPECT_THAT(learner.lesson_board().rehearsed_orders(), testing::IsEmpty()) << "a wrong move gives way to the advice";
  learner.push("back");
  learner.press("Return Right Right Right Down Return Return Return");
  ASSERT_EQ(learner.stage(), 2);
  learner.give("attack 5 2");
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("spares your Warrior"));
  learner.press("A Return");
  learner.push("end");
  learner.press("H Return Return A Return Return");
  EXPECT_EQ(learner.stage(), 5);
}

TEST(Lessons, OfGalaxByMouseAndKeys) {
  Learner learner("galax");
  learner.push("next");
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("just one ship"));
  learner.press("C Space S Space");
  learner.push("one");
  learner.push("next");
  ASSERT_EQ(learner.stage(), 1);
  learner.press("C Space S Space 3 0 Return Return");
  learner.press("C Space P Space 3 0 Return C Space M Space 3 0 Return Return");
  ASSERT_EQ(learner.stage(), 3);
  learner.press("S Space C Space");
  learner.push("standing");
  learner.push("next");
  learner.press("C Space V Space 4 5 Return M Space Z Space 2 5 Return Return Return Return");
  EXPECT_TRUE(learner.page().run().is_finished());
}

TEST(Lessons, OfTheRegattaByMouseAndKeys) {
  Learner learner("regatta");
  learner.push("commit");
  learner.press("Return Return");
  ASSERT_EQ(learner.stage(), 1);
  for (int turn = 0; turn < 12 && learner.look_for("notice") == nullptr; ++turn) learner.press("T Return");
  EXPECT_EQ(learner.stage(), 2);
  EXPECT_THAT(learner.text_of("notice"), HasSubstr("You would have hit the reef"));
  keep_picture(learner.window(), "lesson-reef");
  learner.follow_advice_to(3);
  for (int turn = 0; turn < 6 && learner.stage() == 3; ++turn) learner.press("T Return");
  learner.press("S");
  for (int turn = 0; turn < 12 && learner.stage() == 4; ++turn) learner.press("T Return");
  EXPECT_TRUE(learner.page().run().is_finished());
}

}  // namespace
}  // namespace ludo
