#pragma once

#include <fmt/format.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QTest>

#include "profiles/profile.h"
#include "tests/replays/analysis/sample/sample_match.h"
#include "tests/ui/boards/support/board_rig.h"
#include "tools/replay-viewer/app/viewer_window.h"

namespace ludo {

/// The viewer's real window, as Ada sees it.
class Viewer : public testing::Test {
 protected:
  Viewer() {
    window_.resize(1024, 600);
    window_.show();
    window_.activateWindow();
    EXPECT_TRUE(eventually([this] { return window_.isActiveWindow(); }));
  }

  /// Runs the event loop until something holds. The limit only keeps a failure from hanging.
  static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, 60'000); }

  void settle() {
    ASSERT_TRUE(
        eventually([&] { return !window_.opening() && (window_.page() == nullptr || !viewer().move_list_pending()); }));
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }

  void open(const OpenRequest& request) {
    window_.open(request);
    settle();
  }

  std::filesystem::path save(const Bytes& bytes) { return folder_.write(fmt::format("{}.replay", ++files_), bytes); }
  void watch(const SampleMatch& sample) { open({{save(sample.bytes())}}); }
  SampleMatch sample(const Game& game, std::uint64_t seed = 1) const { return {game, seed, ada_.identity}; }
  static const Game& any_game() { return *all_games().front(); }

  ViewerModel& viewer() { return window_.page()->viewer(); }
  Board& board() { return find<Board>(); }

  template <class Widget>
  Widget& find(const QString& name = {}) {
    auto* const found = window_.findChild<Widget*>(name);
    if (found == nullptr) throw std::runtime_error("the window has no " + name.toStdString());
    return *found;
  }

  /// To whatever has the focus.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(window_.windowHandle(), key, modifiers);
  }
  static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
  std::string label(const QString& name) { return find<QLabel>(name).text().toStdString(); }

  void show_tab(int index) {
    window_.page()->side_panel().setCurrentIndex(index);
    QCoreApplication::processEvents();
  }

  /// Every cell that a view's model holds, a line each.
  std::string cells(const QString& view) { return cells_under(*find<QAbstractItemView>(view).model(), {}); }

  ScratchFolder folder_;
  Profile ada_ = must(open_profile(folder_ / "profile"));
  Preferences preferences_{ada_.folder};
  ViewerWindow window_{preferences_};

 private:
  static std::string cells_under(const QAbstractItemModel& model, const QModelIndex& parent) {
    std::string text;
    for (int row = 0; row < model.rowCount(parent); ++row) {
      for (int column = 0; column < model.columnCount(parent); ++column) {
        text += model.index(row, column, parent).data().toString().toStdString() + "\n";
      }
      text += cells_under(model, model.index(row, 0, parent));
    }
    return text;
  }

  int files_ = 0;
};

enum ViewerTab : std::uint8_t { kMovesTab, kReviewTab, kStateTab, kOrdersTab, kNotesTab };

}  // namespace ludo
