// The window's menus, and the questions that they ask.

#include <QFileDialog>
#include <QMenuBar>

#include "tools/replay-viewer/app/viewer_window.h"
#include "tools/replay-viewer/export/exports.h"
#include "tools/replay-viewer/player/match_details.h"
#include "ui/app/application.h"
#include "ui/app/guide_window.h"
#include "ui/widgets/display.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr const char* kRecentKey = "viewer/recent";
constexpr int kRecentMax = 12;

QFileDialog* make_file_dialog(QWidget* parent, const QString& title, const std::filesystem::path& folder) {
  auto* const dialog = new QFileDialog(parent, title, to_qt(folder));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  return dialog;
}

/// "png" for "Picture (*.png)".
QString ending_of_filter(const QString& filter) {
  return filter.section("*.", -1).chopped(1);
}

}  // namespace

QAction* ViewerWindow::add_replay_action(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                         const std::function<void()>& run) {
  QAction* const action = menu.addAction(text, key, this, run);
  action->setObjectName(name);
  replay_actions_ << action;
  return action;
}

void ViewerWindow::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu(tr("&File"));
  menu.addAction(tr("&Open a replay…"), QKeySequence::Open, this,
                 [this] { ask_for_replay([this](const std::filesystem::path& path) { open({{path}}); }); })
      ->setObjectName("open");
  menu.addAction(tr("Open a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, &ViewerWindow::ask_for_folder);
  QMenu* const recent = menu.addMenu(tr("Open &recent"));
  recent->setObjectName("recent");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { list_recent(*recent); });
  add_replay_action(menu, "library", tr("Back to the &library"), Qt::CTRL | Qt::Key_L, [this] { show_library(); });
  menu.addAction(tr("Read the folder &again"), QKeySequence::Refresh, this, [this] {
    if (page_ == nullptr) library_->show_folder(library_->folder());
  });
  menu.addSeparator();
  add_replay_action(menu, "export_position", tr("Export this &position…"), Qt::CTRL | Qt::Key_E,
                    [this] { ask_for_export({tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")}); });
  add_replay_action(menu, "export_moves", tr("Export the &moves…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                    [this] { ask_for_export({tr("CSV table (*.csv)"), tr("JSON (*.json)")}); });
  menu.addSeparator();
  menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void ViewerWindow::add_replay_menu() {
  QMenu& menu = *menuBar()->addMenu(tr("&Replay"));
  add_replay_action(menu, "play_on", tr("&Play on from here…"), Qt::CTRL | Qt::Key_P, [this] { play_on(); });
  add_replay_action(menu, "compare", tr("&Compare with…"), Qt::CTRL | Qt::Key_D, [this] {
    ask_for_replay([this, first = page_->viewer().replay().path](const std::filesystem::path& second) {
      open({{first, second}});
    });
  });
  add_replay_action(menu, "note", tr("Pin a &note to this step"), Qt::Key_N,
                    [this] { page_->side_panel().start_note(); });
  menu.addAction(tr("&Search"), QKeySequence::Find, this,
                 [this] { page_ != nullptr ? page_->side_panel().start_search() : library_->start_search(); });
  add_replay_action(menu, "details", tr("Match &details"), Qt::CTRL | Qt::Key_I,
                    [this] { (new MatchDetails(page_->viewer(), page_))->show(); });

  playback_menu_ = menuBar()->addMenu(tr("&Playback"));
  replay_actions_ << playback_menu_->menuAction();
}

void ViewerWindow::add_view_menu() {
  QMenu& menu = *menuBar()->addMenu(tr("&View"));
  add_replay_action(menu, "next_view", tr("Next point of &view"), Qt::Key_V,
                    [this] { page_->choose_next_viewpoint(); });
  chart_tick_ = preferences_.add_tick(menu, tr("&Chart"), "viewer/chart", true);
  connect(chart_tick_, &QAction::toggled, this, [this](bool shown) {
    if (page_ != nullptr) page_->set_chart_shown(shown);
  });
  menu.addSeparator();
  preferences_.add_to_menu(menu);
}

void ViewerWindow::add_help_menu() {
  QMenu& menu = *menuBar()->addMenu(tr("&Help"));
  add_replay_action(menu, "guide", tr("&Rules of this game"), Qt::Key_F1,
                    [this] { show_guide(page_->viewer().timeline().game(), this); });
}

void ViewerWindow::list_recent(QMenu& menu) {
  menu.clear();
  for (const QString& file : preferences_.store().value(kRecentKey).toStringList()) {
    if (!file_exists(to_path(file))) continue;
    menu.addAction(QString(file).replace('&', "&&").replace('\t', ' '), this,
                   [this, file] { open({{to_path(file)}}); });
  }
  if (menu.isEmpty()) menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void ViewerWindow::remember(const std::filesystem::path& path) {
  QStringList recent = preferences_.store().value(kRecentKey).toStringList();
  recent.removeAll(to_qt(path));
  recent.prepend(to_qt(path));
  preferences_.store().setValue(kRecentKey, recent.mid(0, kRecentMax));
}

void ViewerWindow::ask_for_replay(const std::function<void(const std::filesystem::path&)>& then) {
  QFileDialog* const dialog = make_file_dialog(
      this, tr("Open a replay"), page_ != nullptr ? page_->viewer().replay().path.parent_path() : library_->folder());
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters({tr("Replays and desync reports (*.replay *.desync-*.txt)"), tr("All files (*)")});
  connect(dialog, &QFileDialog::fileSelected, this, [then](const QString& file) { then(to_path(file)); });
  dialog->open();
}

void ViewerWindow::ask_for_folder() {
  QFileDialog* const dialog = make_file_dialog(this, tr("Open a folder"), library_->folder());
  dialog->setFileMode(QFileDialog::Directory);
  connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) { open({{to_path(folder)}}); });
  dialog->open();
}

void ViewerWindow::ask_for_export(const QStringList& filters) {
  page_->playback().pause();
  const ViewerModel& viewer = page_->viewer();
  const SharedReplay replay = viewer.shared_replay();
  QFileDialog* const dialog = make_file_dialog(this, tr("Export"), replay->path.parent_path());
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  dialog->setDefaultSuffix(ending_of_filter(filters.front()));
  dialog->selectFile(to_qt(replay->path.stem()) + "." + dialog->defaultSuffix());
  connect(dialog, &QFileDialog::filterSelected, dialog,
          [dialog](const QString& filter) { dialog->setDefaultSuffix(ending_of_filter(filter)); });
  connect(dialog, &QFileDialog::fileSelected, this,
          [this, replay, step = viewer.step(), viewpoint = viewer.viewpoint()](const QString& file) {
            const Result<void> written = export_file(to_path(file), replay->timeline, step, viewpoint);
            notify(written ? tr("Exported to %1").arg(file) : display(written.error().text()));
          });
  dialog->open();
}

void ViewerWindow::play_on() {
  page_->playback().pause();
  const ViewerModel& viewer = page_->viewer();
  if (viewer.match().is_over()) return notify(tr("The game is over here. Go back a step or more to play on."));
  const QStringList arguments{"--resume",  to_qt(viewer.replay().path), "--at", QString::number(viewer.match().step()),
                              "--profile", to_qt(profile_folder())};
  // Anyone may take any seat of a branch, and see what it sees.
  page_->with_consent(Viewpoint::everything(), [this, arguments] {
    const Result<void> started = start_sibling(kClientProgram, arguments, preferences_);
    notify(started ? QString() : display(started.error().text()));
  });
}

}  // namespace ludo
