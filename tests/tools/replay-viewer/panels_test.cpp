#include <fmt/format.h>

#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTextEdit>
#include <QTreeWidget>

#include "replays/sidecars/desync_report.h"
#include "tests/tools/replay-viewer/viewer_rig.h"

namespace ludo {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Viewer, AnUnfinishedMatchOpensInYourOwnViewAndAsksBeforeItShowsMore) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    watch(sample(*game).play(3));
    EXPECT_EQ(board().scene().viewpoint, game->traits.secrets ? Viewpoint::of(0) : Viewpoint::everything());
    if (!game->traits.secrets) continue;
    for (const bool agrees : {false, true}) {
      window_.page()->choose_next_viewpoint();
      EXPECT_EQ(board().scene().viewpoint, Viewpoint::of(0));
      QTest::mouseClick(agrees ? &find<QPushButton>("agree") : find<QMessageBox>().defaultButton(), Qt::LeftButton);
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
      EXPECT_EQ(board().scene().viewpoint, Viewpoint::of(agrees ? 1 : 0));
    }
    watch(SampleMatch(*game, 1).play(3));
    EXPECT_EQ(board().scene().viewpoint, Viewpoint::spectator()) << "someone else's match";
  }
}

TEST_F(Viewer, ASeatsViewHoldsInEveryPanel) {
  for (const Game* game : all_games()) {
    if (!game->traits.secrets) continue;
    SCOPED_TRACE(game->name);
    const std::filesystem::path file = save(sample(*game).play(12, "best").bytes());
    BotLogWriter(file, 1, 999).append({3, BotLogLine::Kind::log, "my secret plan"});
    open({{file}, 3, "all"});
    const auto shown = [&] {
      show_tab(kStateTab);
      show_tab(kOrdersTab);
      return cells("state") + find<QTextEdit>("orders").toPlainText().toStdString();
    };
    EXPECT_THAT(shown(), testing::AllOf(HasSubstr("\ndice\n"), HasSubstr("my secret plan")));

    viewer().set_viewpoint(Viewpoint::of(0));
    EXPECT_EQ(cells("moves"), "") << "the old move list goes at once";
    settle();
    EXPECT_THAT(shown(), Not(testing::AnyOf(HasSubstr("\ndice\n"), HasSubstr("my secret plan"))));
    std::string seen;
    for (std::uint32_t step = 0; step <= viewer().last_step(); ++step) {
      for (const MoveLine& note : viewer().timeline().match_at(step)->move_lines(Viewpoint::of(0))) {
        seen += note.text.str(viewer().timeline().header().seat_names()) + "\n";
      }
    }
    EXPECT_EQ(cells("moves"), seen);
    EXPECT_TRUE(viewer().move_list().progress[1].empty());
  }
}

TEST_F(Viewer, TheStateTreeShowsTheHashAndWhatTheStepChanged) {
  open({{save(sample(any_game()).finish().bytes())}, 3});
  show_tab(kStateTab);
  const Timeline& timeline = viewer().timeline();
  EXPECT_EQ(label("hash"), "Hash " + to_string(timeline.step(3).hash));
  const Field before = timeline.match_at(2)->state_fields();
  const Field after = timeline.match_at(3)->state_fields();
  const auto& tree = find<QTreeWidget>("state");
  ASSERT_EQ(tree.topLevelItemCount(), std::ssize(after.children));
  find<QCheckBox>("only_changes").click();
  for (int row = 0; row < tree.topLevelItemCount(); ++row) {
    const bool changed = before.children[row] != after.children[row];
    EXPECT_EQ(tree.topLevelItem(row)->font(0).bold(), changed);
    EXPECT_EQ(tree.topLevelItem(row)->isHidden(), !changed);
    EXPECT_EQ(tree.topLevelItem(row)->childCount(), changed ? std::ssize(after.children[row].children) : 0);
  }
  keep_picture(window_, "viewer-changes");
}

TEST_F(Viewer, AProgramsLogAndRefusalsAreShownWithTheirStep) {
  const std::filesystem::path file = save(sample(any_game()).finish().bytes());
  BotLogWriter log(file, 1, 999);
  log.append({2, BotLogLine::Kind::log, "<b>thinking</b>"});
  log.append({2, BotLogLine::Kind::refused, "fly: no such order"});
  open({{file}, 2});
  show_tab(kOrdersTab);
  const auto text = [&] { return find<QTextEdit>("orders").toPlainText().toStdString(); };
  EXPECT_THAT(text(), HasSubstr("<b>thinking</b>\nRefused: fly: no such order"));
  keep_picture(window_, "viewer-log");
  viewer().seek(3);
  EXPECT_THAT(text(), Not(HasSubstr("thinking")));
}

TEST_F(Viewer, NotesGoBesideTheReplayWhichNeverChanges) {
  const Bytes bytes = sample(any_game()).finish().bytes();
  const std::filesystem::path file = save(bytes);
  open({{file}, 3});
  press(Qt::Key_N);
  type("Just <b>look</b> at this");
  press(Qt::Key_Return);
  EXPECT_EQ(must(read_file(step_notes_path(file), 99)), "3: Just <b>look</b> at this\n");
  EXPECT_EQ(must(read_file(file, bytes.size())), bytes);
  keep_picture(window_, "viewer-notes");

  open({{step_notes_path(file)}, 2});
  press(Qt::Key_Right, Qt::ControlModifier);
  EXPECT_EQ(window_.page()->side_panel().currentIndex(), kNotesTab);
  EXPECT_EQ(cells("notes"), "Step 3: Just <b>look</b> at this\n");
  QTest::mouseClick(&find<QPushButton>("remove_note"), Qt::LeftButton);
  EXPECT_TRUE(must(read_step_notes(file)).empty());
}

TEST_F(Viewer, TwoReplaysOpenWhereTheyPart) {
  open(
      {{save(sample(any_game()).finish().bytes()), save(sample(any_game()).play(3).play(999, "best").seal().bytes())}});
  ASSERT_GT(viewer().step(), 3U);
  EXPECT_THAT(label("divergence"), HasSubstr(fmt::format("They part at step {}", viewer().step())));
  EXPECT_THAT(cells("differences"), testing::StartsWith("step.order["));
  EXPECT_EQ(window_.size(), QSize(1024, 600));
  press(Qt::Key_Left);
  EXPECT_EQ(cells("differences"), "");
  press(Qt::Key_End);
  const QList<Board*> boards = window_.findChildren<Board*>();
  ASSERT_EQ(boards.size(), 2);
  EXPECT_EQ(boards[0]->scene().step, viewer().timeline().steps());
  EXPECT_EQ(boards[1]->scene().step, viewer().second()->timeline.steps());
}

TEST_F(Viewer, ADesyncReportOpensAtItsStepWithTheFields) {
  const std::filesystem::path file = save(sample(any_game()).play(4).add_desync().finish().bytes());
  open({{desync_report_path(file, 4)}});
  EXPECT_EQ(board().scene().step, 4U);
  EXPECT_EQ(cells("differences"), "drill\n\nAda\n175\nBen (slipped)\n180\n");
  keep_picture(window_, "viewer-desync");
}

}  // namespace
}  // namespace ludo
