#include <QMenu>

#include "qtclient/history/replay_index.h"
#include "tests/frozen/corpus/history_record.h"
#include "tests/frozen/corpus/plans_record.h"
#include "tests/frozen/frozen_support.h"
#include "ui/app/preferences.h"

namespace ludo::frozen {
namespace {

/// Release 1.0 guessed results from ranks. Its frozen matches have two seats and no tie, where the guess was right, so
/// no recorded row needs a correction.
TEST(FrozenHistory, OpensWithTheSameRows) {
  for (const std::filesystem::path& file : frozen_files(".sqlite")) {
    SCOPED_TRACE(file);
    const FolderCopy copy(file.parent_path());
    const History history = must(read_history(must(open_profile(copy.path()))));
    EXPECT_EQ(history.storage, History::Storage::on_disk);
    EXPECT_EQ(history_record(history), read_record(file));
  }
}

TEST(FrozenHistory, ShowsNoResultThatRelease1Guessed) {
  const FolderCopy copy(source_folder() / "tests/frozen/1.0/profiles/plain");
  const Profile profile = must(open_profile(copy.path()));
  const QString index = QString::fromStdString(history_file(profile));
  Database(index).run("UPDATE results SET fortune = 'won'");
  const History begun = must(read_history(profile, {.out_of_time = [] { return true; }}));
  EXPECT_EQ(begun.match_count, 1) << "only the replay that has been read again";
  EXPECT_EQ(must(read_history(profile)).matches.at(1).outcome, Outcome::loss);
  EXPECT_EQ(Database(index).value("PRAGMA user_version").toInt(), kHistorySchema);
}

TEST(FrozenPlans, StillGiveTheSameOrders) {
  for (const std::filesystem::path& file : frozen_files(".plans"))
    EXPECT_EQ(plans_record(std::filesystem::path(file).replace_extension(".replay")), read_record(file)) << file;
}

TEST(FrozenSettings, AreStillTicked) {
  for (const std::filesystem::path& file : frozen_files(".ini")) {
    const FolderCopy copy(file.parent_path());
    Preferences preferences(copy.path());
    QMenu menu;
    preferences.add_to_menu(menu);
    QStringList ticked;
    for (const QAction* action : menu.findChildren<QAction*>()) {
      if (action->isChecked()) ticked << action->objectName();
    }
    for (const char* name : {"light_theme", "less_motion", "language_fr"}) EXPECT_TRUE(ticked.contains(name)) << name;
  }
}

}  // namespace
}  // namespace ludo::frozen
