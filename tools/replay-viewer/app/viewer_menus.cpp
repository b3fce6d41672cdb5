#include "tools/replay-viewer/app/viewer_menus.h"

#include <QMenuBar>

#include "tools/replay-viewer/export/exports.h"
#include "tools/replay-viewer/player/match_details.h"
#include "ui/app/application.h"
#include "ui/app/guide_window.h"
#include "ui/app/page_sharing.h"

namespace ludo {

ViewerMenus::ViewerMenus(ViewerWindow& window, Preferences& preferences, QMenu& recent)
    : QObject(&window), window_(window), preferences_(preferences) {
  QMenuBar& bar = *window.menuBar();
  add_file_menu(*bar.addMenu(tr("&File")), recent);
  add_replay_menu(*bar.addMenu(tr("&Replay")));
  QMenu* const playback = bar.addMenu(tr("&Playback"));
  replay_actions_ << playback->menuAction();
  QMenu& view = *bar.addMenu(tr("&View"));
  add_replay_action(view, tr("Next point of &view"), Qt::Key_V, [this] { page()->choose_next_viewpoint(); });
  QAction* const chart = preferences.add_tick(view, tr("&Chart"), "viewer/chart", true);
  view.addSeparator();
  preferences.add_to_menu(view);
  add_replay_action(*bar.addMenu(tr("&Help")), tr("&Rules of this game"), Qt::Key_F1,
                    [this] { show_guide(page()->viewer().timeline().game(), &window_); });

  connect(&window.pages(), &PageStack::changed, this, [this, playback, chart] {
    for (QAction* const action : std::as_const(replay_actions_)) action->setEnabled(page() != nullptr);
    playback->clear();
    if (page() == nullptr) return;
    playback->addActions(page()->playback_actions());
    page()->set_chart_shown(chart->isChecked());
    connect(chart, &QAction::toggled, page(), &ReplayPage::set_chart_shown);
    connect(page(), &ReplayPage::play_on_wanted, this, &ViewerMenus::play_on);
  });
}

void ViewerMenus::add_replay_action(QMenu& menu, const QString& text, const QKeySequence& key,
                                    const std::function<void()>& run) {
  replay_actions_ << menu.addAction(text, key, this, run);
}

void ViewerMenus::add_file_menu(QMenu& menu, QMenu& recent) {
  LibraryPage* const library = &window_.library();
  const QAction* const file =
      menu.addAction(tr("&Open a replay…"), QKeySequence::Open, this, [this] { ask_for_replay({}); });
  const QAction* const folder =
      menu.addAction(tr("Open a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this, library] {
        ask_for_folder(window_, tr("Open a folder"), to_qt(library->folder()),
                       [this](const std::filesystem::path& path) { window_.open({{path}}); });
      });
  connect(library, &LibraryPage::file_wanted, file, &QAction::trigger);
  connect(library, &LibraryPage::folder_wanted, folder, &QAction::trigger);
  menu.addMenu(&recent);
  add_replay_action(menu, tr("Back to the &library"), Qt::CTRL | Qt::Key_L, [this] { window_.show_library(); });
  menu.addAction(tr("Read the folder &again"), QKeySequence::Refresh, this, [this, library] {
    if (page() == nullptr) library->show_folder(library->folder());
  });
  menu.addSeparator();
  add_replay_action(menu, tr("&Share as a web page…"), Qt::CTRL | Qt::Key_S,
                    [this] { ask_for_page(window_, page()->viewer().replay().path, exporter()); });
  add_replay_action(menu, tr("Export this &position…"), Qt::CTRL | Qt::Key_E,
                    [this] { export_as({tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")}); });
  add_replay_action(menu, tr("Export the &moves…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                    [this] { export_as({tr("CSV table (*.csv)"), tr("JSON (*.json)")}); });
  menu.addSeparator();
  menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close);
}

void ViewerMenus::add_replay_menu(QMenu& menu) {
  add_replay_action(menu, tr("&Play on from here…"), Qt::CTRL | Qt::Key_P, [this] { play_on(); });
  add_replay_action(menu, tr("&Review"), Qt::Key_R, [this] { page()->side_panel().show_review(); });
  add_replay_action(menu, tr("&Compare with…"), Qt::CTRL | Qt::Key_D,
                    [this] { ask_for_replay({page()->viewer().replay().path}); });
  add_replay_action(menu, tr("Pin a &note to this step"), Qt::Key_N, [this] { page()->side_panel().start_note(); });
  menu.addAction(tr("&Search"), QKeySequence::Find, this, [this] {
    page() != nullptr ? page()->side_panel().start_search() : window_.library().start_search();
  });
  add_replay_action(menu, tr("Match &details"), Qt::CTRL | Qt::Key_I,
                    [this] { (new MatchDetails(page()->viewer(), page()))->show(); });
}

void ViewerMenus::ask_for_replay(const std::vector<std::filesystem::path>& first) {
  const std::filesystem::path folder =
      page() != nullptr ? page()->viewer().replay().path.parent_path() : window_.library().folder();
  const QString filters = tr("Replays and desync reports (*.replay *.desync-*.txt)") + ";;" + tr("All files (*)");
  ask_for_file(window_, tr("Open a replay"), to_qt(folder), filters, [this, first](const std::filesystem::path& path) {
    OpenRequest request{first};
    request.paths.push_back(path);
    window_.open(request);
  });
}

UseFile ViewerMenus::exporter() {
  page()->playback().pause();
  const ViewerModel& viewer = page()->viewer();
  return [this, replay = viewer.shared_replay(), step = viewer.step(),
          viewpoint = viewer.viewpoint()](const std::filesystem::path& file) {
    if (is_page_name(file)) {
      return start_page_export(window_.pages().notices(), preferences_, replay->path, viewpoint_name(viewpoint), file);
    }
    window_.notify(export_file(file, *replay, step, viewpoint), tr("Exported to %1").arg(to_qt(file.string())));
  };
}

void ViewerMenus::export_as(const QStringList& filters) {
  const std::filesystem::path& replay = page()->viewer().replay().path;
  ask_for_export(window_, tr("Export"), to_qt((replay.parent_path() / replay.stem()).string()), filters, exporter());
}

void ViewerMenus::play_on() {
  page()->playback().pause();
  const ViewerModel& viewer = page()->viewer();
  if (viewer.match().is_over())
    return window_.pages().notices().remark(tr("The game is over here. Go back a step or more to play on."));
  if (viewer.timeline().visibility().keeps_secrets()) {
    return window_.notify(Error("this match is face down and not finished, so playing on would show its secrets"));
  }
  QStringList arguments{"--resume",  to_qt(viewer.replay().path),
                        "--at",      QString::number(viewer.match().step()),
                        "--profile", to_qt(preferences_.profile_folder())};
  if (viewer.review().shown() != nullptr) arguments << "--seat" << QString::number(viewer.review().seat());
  // Anyone may take any seat of a branch, and see what it sees.
  page()->with_consent(Viewpoint::everything(),
                       [this, arguments] { window_.notify(start_sibling(kClientProgram, arguments, preferences_)); });
}

}  // namespace ludo
