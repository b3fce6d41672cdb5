#include "ui/app/language.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QLocale>
#include <QMenu>

#include "core/rules/registry.h"
#include "tests/support/support.h"
#include "ui/app/guide_window.h"
#include "ui/app/preferences.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/display.h"

namespace ludo {
namespace {

class Language : public testing::Test {
 protected:
  void TearDown() override { use_language("en"); }
};

std::string shown_win() {
  return display(i18n("%1 wins", SeatName{2})).toStdString();
}

TEST_F(Language, IsTheFirstWishThatIsSpoken) {
  EXPECT_EQ(best_language({"fr-CA", "en-US"}), "fr");
  EXPECT_EQ(best_language({"en-GB", "fr-FR"}), "en");
  EXPECT_EQ(best_language({"", "de-CH", "fr"}), "fr");
  EXPECT_EQ(best_language({"fry", "C"}), "en");
}

TEST_F(Language, ReachesTheCoreTheGuidesAndQtItself) {
  const Game& game = *all_games().front();
  const QString english_guide = guide_text(game);
  use_language("fr");
  EXPECT_EQ(shown_win(), "place 2 gagne");
  EXPECT_EQ(QLocale().monthName(12), "décembre");
  EXPECT_NE(guide_text(game), english_guide);
  EXPECT_EQ(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove('&'), "Annuler");
  EXPECT_EQ(display(i18n("%1 wins", "Rounds")), "Rounds gagne") << "a player's name is never translated";

  use_language("en");
  EXPECT_EQ(shown_win(), "seat 2 wins");
  EXPECT_EQ(guide_text(game), english_guide);
}

TEST_F(Language, ReachesWordsThatWereStoredInEnglish) {
  const Text crash = i18n("%1; its log ends with: %2", i18n("crashed: it exited with code %1 instead of answering", 3),
                          "KeyError: '%1' (.*)");
  const Text late = i18n("out of time: no answer within %1 ms", 50);
  EXPECT_EQ(map_title("parrot-island"), "Parrot island");

  use_language("fr");
  for (const Text& text : {crash, late}) {
    const Text stored = *Text::unpack(text.pack(400));
    EXPECT_EQ(display(stored), display(text));
    EXPECT_NE(display(stored).toStdString(), text.str());
  }
  EXPECT_EQ(display(*Text::unpack(late.str())).toStdString(), late.str()) << "literal text is never a pattern";
  EXPECT_EQ(map_title("parrot-island").toStdString(), "L’île aux perroquets");
  EXPECT_EQ(map_title("My own, v2"), "My own, v2");
  EXPECT_THAT(player_title("bot:best").toStdString(), testing::EndsWith("meilleur"));
  EXPECT_EQ(player_title("cmd:best"), "cmd:best");
}

TEST_F(Language, IsChosenInTheMenuAndRemembered) {
  const ScratchFolder folder;
  Preferences preferences(folder.path());
  QMenu menu;
  preferences.add_to_menu(menu);
  int changes = 0;
  QObject::connect(&preferences, &Preferences::language_changed, [&] { ++changes; });
  EXPECT_TRUE(menu.findChild<QAction*>("language_")->isChecked());

  menu.findChild<QAction*>("language_fr")->trigger();
  EXPECT_EQ(changes, 1);
  EXPECT_EQ(shown_win(), "place 2 gagne");

  use_language("en");
  Preferences(folder.path()).apply();
  EXPECT_EQ(shown_win(), "place 2 gagne");

  menu.findChild<QAction*>("language_")->trigger();
  EXPECT_EQ(shown_win(), "seat 2 wins");
}

}  // namespace
}  // namespace ludo
