#include <QMenu>

#include "qtclient/history/replay_index.h"
#include "tests/frozen/corpus/history_record.h"
#include "tests/frozen/frozen_support.h"
#include "ui/app/preferences.h"

namespace ludo::frozen {
namespace {

TEST(FrozenHistory, OpensWithTheSameRows) {
  bool has_this_schema = false;
  for (const std::filesystem::path& file : frozen_files(".sqlite")) {
    SCOPED_TRACE(file);
    const FolderCopy copy(file.parent_path());
    const Profile profile = must(open_profile(copy.path()));
    if (Database(QString::fromStdString(history_file(profile))).value("PRAGMA user_version") == kHistorySchema) {
      has_this_schema = true;
      // With no time to read the replays again, the rows are the frozen file's own.
      const History unread = must(read_history(profile, {.out_of_time = [] { return true; }}));
      EXPECT_GT(unread.files_waiting, 0);
      EXPECT_EQ(history_record(unread), read_record(file));
    }
    const History history = must(read_history(profile));
    EXPECT_EQ(history.storage, History::Storage::on_disk);
    EXPECT_EQ(history_record(history), read_record(file));
  }
  EXPECT_TRUE(has_this_schema) << "record this schema with tests/frozen/add";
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
