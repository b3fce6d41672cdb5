// The main window's menus, and what they open.

#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>

#include "qtclient/app/main_window.h"
#include "qtclient/home/home_page.h"
#include "qtclient/match/match_page.h"
#include "ui/app/application.h"
#include "ui/app/chime.h"
#include "ui/app/guide_window.h"
#include "ui/widgets/file_choice.h"

namespace ludo {

void MainWindow::make_menus() {
  QMenu* const game = menuBar()->addMenu(tr("&Game"));
  go_home_ = game->addAction(tr("&Home screen"), QKeySequence("Ctrl+W"), this, &MainWindow::go_home);
  home_actions_ << game->addAction(tr("&Open a saved game…"), QKeySequence::Open, this,
                                   [this] { ask_for_replay(tr("Open a saved game"), &MainWindow::resume); });
  game->addAction(tr("&Watch a replay…"), this, [this] { ask_for_replay(tr("Watch a replay"), &MainWindow::watch); });
  home_actions_ << game->addAction(tr("Open an &assignment…"), this, &MainWindow::ask_for_assignment)
                << game->addAction(tr("&My games"), this, &MainWindow::show_history)
                << game->addAction(tr("&Profiles"), this, &MainWindow::show_profiles);
  game->addSeparator();
  table_actions_ << game->addAction(tr("H&int"), Qt::Key_F2, this,
                                    [this] { page<MatchPage>()->stage().ask_for_hint(); })
                 << game->addAction(tr("&Chat"), Qt::Key_F3, this, [this] { page<MatchPage>()->focus_chat(); })
                 << game->addAction(tr("&Skip to the latest position"), Qt::Key_F4, this,
                                    [this] { page<MatchPage>()->stage().skip(); })
                 << game->addAction(tr("&Resign…"), this, [this] { page<MatchPage>()->ask_to_resign(); });
  game->addSeparator();
  table_actions_ << game->addAction(tr("&Desync drill"), this, [this] {
    notices_->remark(tr("After the next step, one field of this machine's game will be changed on purpose."));
    connection_.table()->desync_drill();
  });
  table_actions_.back()->setObjectName("desync_drill");
  game->addSeparator();
  game->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

  QMenu* const view = menuBar()->addMenu(tr("&View"));
  preferences_.add_to_menu(*view);
  connect(&preferences_, &Preferences::language_changed, this, [this] {
    in_another_language_ = true;
    if (page_ == nullptr) return go_home();
    notices_->remark(tr("The whole window changes language once you are back at the home screen."));
  });
  sound_ = preferences_.add_tick(*view, tr("&Sound on my turn"), "sound", true);
  view->addAction(tr("&Full screen"), Qt::Key_F11, this,
                  [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

  menuBar()->addMenu(tr("&Help"))->addAction(tr("&How to play"), Qt::Key_F1, this, &MainWindow::open_guide);
}

void MainWindow::enable_actions() {
  go_home_->setEnabled(page_ != nullptr);
  for (QAction* const action : std::as_const(home_actions_)) action->setEnabled(page_ == nullptr);
  for (QAction* const action : std::as_const(table_actions_)) action->setEnabled(page<MatchPage>() != nullptr);
}

void MainWindow::ask_for_replay(const QString& title, void (MainWindow::*use)(const std::filesystem::path&)) {
  ask_for_file(*this, title, to_qt(profile_.replays_folder()), tr("Replays (*.replay);;All files (*)"),
               [this, use](const std::filesystem::path& file) { (this->*use)(file); });
}

void MainWindow::open_guide() {
  show_guide(game_ != nullptr ? *game_ : home_->game_in_focus(), this);
}

void MainWindow::watch(const std::filesystem::path& replay) {
  const Result<void> started =
      start_sibling(kViewerProgram, {QFileInfo(to_qt(replay)).absoluteFilePath()}, preferences_);
  if (!started) notices_->remark(sentence(started.error().text()));
}

void MainWindow::signal_turn() {
  if (sound_->isChecked()) play_chime();
  QApplication::alert(this);
}

}  // namespace ludo
