#include "qtclient/app/menus.h"

#include <QApplication>
#include <QMenuBar>

#include "qtclient/match/match_page.h"
#include "ui/app/sounds.h"
#include "ui/widgets/file_choice.h"

namespace ludo {

class ClientMenus : public QObject {
  Q_DECLARE_TR_FUNCTIONS(ClientMenus)

 public:
  ClientMenus(MainWindow& window, Preferences& preferences) : QObject(&window), window_(window) {
    add_game_menu(*window.menuBar()->addMenu(tr("&Game")));
    add_view_menu(*window.menuBar()->addMenu(tr("&View")), preferences);
    window.menuBar()->addMenu(tr("&Help"))->addAction(tr("&How to play"), Qt::Key_F1, &window, &MainWindow::open_guide);
  }

 private:
  MatchPage* match_page() { return window_.pages().page<MatchPage>(); }

  void ask_for_replay(const QString& title, UseFile use) {
    ask_for_file(window_, title, to_qt(window_.profile().replays_folder()), tr("Replays (*.replay);;All files (*)"),
                 std::move(use));
  }

  void add_game_menu(QMenu& menu) {
    QAction* const go_home = menu.addAction(tr("&Home screen"), QKeySequence("Ctrl+W"), &window_, &MainWindow::go_home);
    QList<QAction*> at_home{menu.addAction(tr("&Open a saved game…"), QKeySequence::Open, this, [this] {
      ask_for_replay(tr("Open a saved game"), [this](const auto& file) { window_.match().resume(file); });
    })};
    menu.addAction(tr("&Watch a replay…"), this,
                   [this] { ask_for_replay(tr("Watch a replay"), [this](const auto& file) { window_.watch(file); }); });
    at_home << menu.addAction(tr("Open an &assignment…"), &window_, &MainWindow::ask_for_assignment)
            << menu.addAction(tr("&My games"), &window_, &MainWindow::show_history)
            << menu.addAction(tr("&Profiles"), &window_, &MainWindow::show_profiles);
    menu.addSeparator();
    QList<QAction*> in_match{
        menu.addAction(tr("H&int"), Qt::Key_F2, this, [this] { match_page()->ask_for_hint(); }),
        menu.addAction(tr("&Take back a move"), QKeySequence::Undo, this, [this] { match_page()->take_back(); }),
        menu.addAction(tr("Pa&use the clock"), QKeySequence("Ctrl+P"), this, [this] { match_page()->toggle_pause(); }),
        menu.addAction(tr("&Look back"), Qt::Key_F5, this, [this] { match_page()->look_back(); }),
        menu.addAction(tr("&Chat"), Qt::Key_F3, this, [this] { match_page()->focus_chat(); }),
        menu.addAction(tr("&Skip to the latest position"), Qt::Key_F4, this,
                       [this] { match_page()->board_view().skip(); }),
        menu.addAction(tr("&Resign…"), this, [this] { match_page()->ask_to_resign(); })};
    menu.addSeparator();
    in_match << menu.addAction(tr("&Desync drill"), this, [this] {
      window_.pages().notices().remark(
          tr("After the next step, one field of this machine's game will be changed on purpose."));
      window_.match().node()->desync_drill();
    });
    in_match.back()->setObjectName("desync_drill");
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), &window_, &QWidget::close);
    connect(&window_.pages(), &PageStack::changed, this, [this, go_home, at_home, in_match] {
      go_home->setEnabled(!window_.pages().at_home());
      for (QAction* const action : at_home) action->setEnabled(window_.pages().at_home());
      for (QAction* const action : in_match) action->setEnabled(match_page() != nullptr);
    });
  }

  void add_view_menu(QMenu& menu, Preferences& preferences) {
    preferences.add_to_menu(menu);
    add_sound_switch(menu, preferences);
    connect(&window_.match(), &MatchController::turn_came, this, [this] {
      play_sound(Sound::turn);
      QApplication::alert(&window_);
    });
    menu.addAction(tr("&Full screen"), Qt::Key_F11, this,
                   [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
  }

  MainWindow& window_;
};

void add_client_menus(MainWindow& window, Preferences& preferences) {
  new ClientMenus(window, preferences);
}

}  // namespace ludo
