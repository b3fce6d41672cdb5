#include <fmt/format.h>

#include <QDropEvent>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QSvgRenderer>
#include <QTableView>
#include <set>

#include "replays/format/frames.h"
#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/tools/replay-viewer/viewer_rig.h"
#include "tools/replay-viewer/export/exports.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

using testing::HasSubstr;

TEST_F(Viewer, CutDamagedForeignAndTooNewFilesEachGetTheirOwnMessage) {
  const Bytes whole = sample(any_game()).play(2).seal().finish().bytes();
  const std::size_t fifth_step = sample(any_game()).play(2).seal().play(2).bytes().size();
  open({{save(whole)}});
  EXPECT_EQ(label("verdict"), "Valid");
  EXPECT_EQ(label("trust"), fmt::format("Sealed up to step {} by Ada, Ben.", viewer().last_step()));

  open({{save(whole.substr(0, fifth_step + 3))}});
  EXPECT_EQ(label("verdict"), "Unfinished");
  EXPECT_EQ(label("trust"), "The file is cut short after step 4. Sealed up to step 2 by Ada, Ben.");

  Bytes damaged = whole;
  damaged[fifth_step + 3] ^= 1;
  open({{save(damaged)}});
  EXPECT_EQ(label("verdict"), "Damaged");
  EXPECT_THAT(label("trust"), HasSubstr("fails its checksum. It plays to step 4."));
  press(Qt::Key_End);
  EXPECT_EQ(board().scene().step, 4U);

  open({{save("GIF89a")}});
  EXPECT_THAT(label("notice"), HasSubstr("not a Ludostep replay"));
  Bytes newer = whole;
  newer[kMagic.size()] = 99;
  open({{save(newer)}});
  EXPECT_THAT(label("notice"), HasSubstr("format version 99"));
  EXPECT_EQ(board().scene().step, 4U) << "what was open stays open";
  keep_picture(window_, "viewer-damaged");
}

TEST_F(Viewer, FollowsAFileThatIsStillBeingWritten) {
  SampleMatch live = sample(any_game());
  const std::filesystem::path path = folder_ / "live.replay";
  OutputFile file = must(OutputFile::create(path));
  std::size_t written = 0;
  const auto write = [&](const SampleMatch& match) {
    must(file.append(match.bytes().substr(std::exchange(written, match.bytes().size()))));
  };
  write(live);
  open({{path}});
  write(live.play(3));
  ASSERT_TRUE(eventually([&] { return board().scene().step == 3; }));
  viewer().seek(1);
  write(live.finish());
  ASSERT_TRUE(eventually([&] { return label("verdict") == "Valid"; }));
  EXPECT_EQ(viewer().last_step(), live.match().step());
  EXPECT_EQ(board().scene().step, 1U) << "someone who is looking back is left there";
}

TEST_F(Viewer, ALongFileShowsItsStartFirstAndClaimsNoVerdictUntilAllIsRead) {
  SampleMatch match = sample(card_game());
  match.play(3);
  for (int line = 0; line < 1400; ++line) match.add(Chat{.text = std::string(kChatBytesMax, 'a')});
  const std::filesystem::path path = save(match.finish().bytes());
  const SharedReplay preview = must(preview_replay(path, {}));
  EXPECT_EQ(preview->timeline.steps(), 3U);
  EXPECT_FALSE(export_file(folder_ / "moves.csv", *preview, 0, Viewpoint::everything()));

  std::string first_verdict;
  QObject::connect(
      &window_.pages(), &PageStack::changed, &window_, [&] { first_verdict = label("verdict"); },
      Qt::SingleShotConnection);
  window_.open({{path}});
  ASSERT_TRUE(eventually([&] { return window_.page() != nullptr && label("verdict") == "Valid"; }));
  EXPECT_EQ(first_verdict, "Checking…");
  EXPECT_EQ(viewer().step(), 0U);
  EXPECT_EQ(viewer().last_step(), match.match().step());
  EXPECT_EQ(viewer().viewpoint(), Viewpoint::everything());
}

TEST_F(Viewer, TheLibraryListsSortsSearchesAndOpens) {
  const int copies = test_effort(250);
  const Bytes finished = sample(any_game()).finish().bytes();
  for (int copy = 0; copy < copies; ++copy) save(finished);
  const auto newest = folder_.write("<b>李雷&.replay", sample(any_game(), 2).play(2).bytes());
  folder_.write("foreign.replay", "GIF89a");
  window_.open({{folder_.path()}});
  const LibraryModel& model = window_.library().model();
  EXPECT_EQ(model.rowCount(), 0) << "the window does not wait for the listing";
  ASSERT_TRUE(eventually([&] { return !model.reading(); }));
  EXPECT_EQ(model.verified(), copies + 2);
  keep_picture(window_, "viewer-library");

  auto& table = find<QTableView>("library");
  const auto cell = [&](int row, int column) {
    return table.model()->index(row, column).data().toString().toStdString();
  };
  EXPECT_EQ(cell(0, LibraryModel::file), "<b>李雷&.replay");
  EXPECT_THAT(cell(0, LibraryModel::players), HasSubstr("Zoë, =1+1"));
  EXPECT_EQ(cell(0, LibraryModel::result), "");
  EXPECT_NE(cell(1, LibraryModel::result), "");
  table.sortByColumn(LibraryModel::verdict, Qt::AscendingOrder);
  EXPECT_EQ(cell(0, LibraryModel::verdict), "Not a replay");

  type("=1+1 unfinished");
  EXPECT_EQ(table.model()->rowCount(), 1);
  press(Qt::Key_Return);
  press(Qt::Key_Return);
  settle();
  ASSERT_NE(window_.page(), nullptr);
  EXPECT_EQ(viewer().replay().path, newest);
}

TEST_F(Viewer, DroppedFilesOpenAndAreRemembered) {
  const std::filesystem::path file = folder_.write("R&D.replay", sample(any_game()).finish().bytes());
  QMimeData dropped;
  dropped.setUrls({QUrl::fromLocalFile(to_qt(file))});
  QT_IGNORE_DEPRECATIONS(  // Qt 6.4 has no other constructor.
      QDragEnterEvent enter(QPoint(500, 300), Qt::CopyAction, &dropped, Qt::LeftButton, {});)
  QDropEvent drop({500, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&window_, &enter);
  QCoreApplication::sendEvent(&window_, &drop);
  settle();
  ASSERT_NE(window_.page(), nullptr);

  press(Qt::Key_L, Qt::ControlModifier);
  EXPECT_EQ(window_.page(), nullptr);
  auto& recent = find<QMenu>("recent");
  emit recent.aboutToShow();
  EXPECT_TRUE(recent.actions().front()->text().endsWith("R&&D.replay"));
  recent.actions().front()->trigger();
  settle();
  EXPECT_EQ(viewer().replay().path, file);
}

TEST_F(Viewer, SharesTheViewOnScreenAsAWebPageOrSaysWhyNot) {
  const auto share = [&](const std::filesystem::path& page) {
    window_.activateWindow();
    ASSERT_TRUE(eventually([this] { return window_.isActiveWindow(); }));
    press(Qt::Key_S, Qt::ControlModifier);
    auto& dialog = find<QFileDialog>();
    dialog.hide();
    emit dialog.fileSelected(to_qt(page));
    delete &dialog;
    ASSERT_TRUE(eventually([this] { return window_.findChild<QProcess*>() == nullptr; }));
    settle();
  };
  const Bytes file = sample(any_game()).finish().bytes();
  open({{save(file)}, 0, "1"});
  share(folder_ / "match.html");
  EXPECT_THAT(label("notice"), HasSubstr("match.html. Send that one file"));
  EXPECT_THAT(must(read_file(folder_ / "match.html", 1 << 20)),
              testing::AllOf(HasSubstr(R"(id="board")"), HasSubstr(R"("application/octet-stream"></script>)")));

  share(folder_ / "match.html/inside.html");
  EXPECT_THAT(label("notice"), testing::StartsWith("The web page could not be written: cannot"));
}

TEST(Exports, MovesKeepNamesAsTextAndKeepTheFog) {
  const ScratchFolder folder;
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const OpenedReplay replay{.timeline = Timeline(SampleMatch(*game, 1).add(Chat{0, "", "a\"b,c"}).play(12).bytes())};
    must(export_file(folder / "moves.CSV", replay, 0, Viewpoint::everything()));
    EXPECT_THAT(must(read_file(folder / "moves.CSV", 1 << 20)),
                testing::AllOf(HasSubstr("\n0,0,Zoë,chat,\"Ada: a\"\"b,c\"\n"), HasSubstr(",1,'=1+1,order,")));

    must(export_file(folder / "moves.json", replay, 0, Viewpoint::of(0)));
    const QJsonDocument json = QJsonDocument::fromJson(must(read_file(folder / "moves.json", 1 << 20)).c_str());
    EXPECT_EQ(json["seats"][1].toString(), "=1+1");
    std::set<int> ordering;
    for (const QJsonValue move : json["moves"].toArray()) {
      if (move["kind"] == "order") ordering.insert(move["seat"].toInt());
    }
    EXPECT_TRUE(ordering.contains(0));
    EXPECT_EQ(ordering.contains(1), !game->traits.secrets);
  }
}

TEST(Exports, EveryGamesPositionIsAnSvgOfItsViewpoint) {
  const ScratchFolder folder;
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const OpenedReplay replay{.timeline = Timeline(SampleMatch(*game, 1).play(3).bytes())};
    const auto drawn = [&](std::uint32_t step, Viewpoint viewpoint) {
      must(export_file(folder / "position.svg", replay, step, viewpoint));
      return QByteArray::fromStdString(must(read_file(folder / "position.svg", 64 << 20)));
    };
    const QByteArray whole = drawn(3, Viewpoint::everything());
    EXPECT_TRUE(QSvgRenderer(whole).isValid());
    EXPECT_FALSE(whole.contains("<image"));
    EXPECT_TRUE(whole != drawn(0, Viewpoint::everything()));
    EXPECT_TRUE(!game->traits.secrets || whole != drawn(3, Viewpoint::of(0)));
  }
}

TEST(ViewerCommand, ExportsAndExitsOrSaysWhatIsWrong) {
  const ScratchFolder folder;
  folder.write("a.replay", SampleMatch(*all_games().front(), 1).finish().bytes());
  folder.write("foreign.replay", "GIF89a");
  const auto run = [&](const QString& line) {
    QProcess process;
    process.setWorkingDirectory(to_qt(folder.path()));
    process.start(to_qt(built_programs() / "ludostep-viewer"), line.split(' '));
    process.waitForFinished(-1);
    return fmt::format("{} {}", process.exitCode(), process.readAllStandardError().toStdString());
  };
  EXPECT_THAT(run("a.replay --at 3 --view 1 --export a.png"), testing::StartsWith("0 "));
  EXPECT_EQ(QImage(to_qt(folder / "a.png")).size(), QSize(2400, 1600));
  EXPECT_THAT(run("a.replay --at 99999 --export b.png"), HasSubstr("2 ludostep-viewer: there is no step 99999"));
  EXPECT_THAT(run("a.replay --view 11 --export b.png"), HasSubstr("2 ludostep-viewer: there is no view \"11\""));
  EXPECT_THAT(run("a.replay --export a.replay"), HasSubstr("2 ludostep-viewer: a.replay must end in"));
  EXPECT_THAT(run("foreign.replay --export b.png"), HasSubstr("2 ludostep-viewer: foreign.replay cannot be shown"));
  EXPECT_THAT(run("a.replay --export a.replay/b.png"), testing::StartsWith("1 "));
  EXPECT_FALSE(file_exists(folder / "b.png"));
}

}  // namespace
}  // namespace ludo
