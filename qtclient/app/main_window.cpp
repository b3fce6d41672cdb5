#include "qtclient/app/main_window.h"

#include <QDir>

#include "qtclient/app/menus.h"
#include "qtclient/assignments/assignment_page.h"
#include "qtclient/history/history_page.h"
#include "qtclient/home/home_page.h"
#include "qtclient/lessons/lesson_page.h"
#include "qtclient/lobby/host_page.h"
#include "qtclient/model/bot_levels.h"
#include "qtclient/profiles/profiles_page.h"
#include "ui/app/application.h"
#include "ui/app/guide_window.h"
#include "ui/widgets/file_choice.h"

namespace ludo {
namespace {

constexpr const char* kAddressKey = "last_address";
constexpr const char* kLastAssignmentKey = "last_assignment";

}  // namespace

MainWindow::MainWindow(Profile profile, std::optional<std::uint32_t> bind, Preferences& preferences)
    : profile_(std::move(profile)),
      preferences_(preferences),
      home_(new HomePage(profile_, bind, preferences.store())),
      pages_(new PageStack(home_)),
      match_(profile_, bind, preferences, *pages_) {
  setCentralWidget(pages_);
  add_client_menus(*this, preferences);
  connect_home();
  connect(&match_, &MatchController::game_known, this, [this](const Game& game) { game_ = &game; });
  connect(&match_, &MatchController::guide_asked, this, &MainWindow::open_guide);
  connect(&match_, &MatchController::watch_asked, this, &MainWindow::watch);
  connect(&match_, &MatchController::review_asked, this,
          [this](const std::filesystem::path& replay) { start_viewer(replay, {"--review"}); });
  connect(&match_, &MatchController::hand_in_asked, this, &MainWindow::open_assignment);
  connect(&match_, &MatchController::home_asked, this, &MainWindow::go_home);
  connect(&match_, &MatchController::closed, home_, [this] {
    if (pages_->at_home()) home_->refresh_saved_games();
  });
  connect(&preferences, &Preferences::language_changed, this, [this] {
    in_another_language_ = true;
    if (pages_->at_home()) return go_home();
    pages_->notices().remark(tr("The whole window changes language once you are back at the home screen."));
  });
  preferences.restore_geometry(*this, "client", {1240, 700});
  pages_->show_page(nullptr);
}

MainWindow::~MainWindow() {
  delete pages_;  // They refer to the profile and the node, so they go first.
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  preferences_.save_geometry(*this, "client");
  match_.leave();
}

void MainWindow::connect_home() {
  home_->set_address(preferences_.store().value(kAddressKey).toString());
  connect(home_, &HomePage::renamed, this, &MainWindow::rename);
  connect(home_, &HomePage::profiles_asked, this, &MainWindow::show_profiles);
  connect(home_, &HomePage::history_asked, this, &MainWindow::show_history);
  connect(home_, &HomePage::assignment_asked, this, &MainWindow::ask_for_assignment);
  connect(home_, &HomePage::address_used, this,
          [this](const QString& address) { preferences_.store().setValue(kAddressKey, address); });
  connect(home_, &HomePage::play_asked, this,
          [this](const Game& game) { play(game, remembered_level(preferences_.store(), game)); });
  connect(home_, &HomePage::learn_asked, this, &MainWindow::show_lesson);
  connect(home_, &HomePage::set_up_asked, this, [this](const Game& game) { show_host_form(game, false); });
  connect(home_, &HomePage::host_asked, this, [this](const Game& game) { show_host_form(game); });
  connect(home_, &HomePage::join_asked, &match_, &MatchController::join);
  connect(home_, &HomePage::resume_asked, &match_, &MatchController::resume);
  connect(home_, &HomePage::branch_asked, this,
          [this](const std::filesystem::path& file, std::uint32_t step) { match_.branch(file, step); });
  connect(home_, &HomePage::delete_asked, this, &MainWindow::ask_to_delete);
  connect(home_, &HomePage::watch_asked, this, &MainWindow::watch);
}

void MainWindow::ask_to_delete(const SavedGame& game, const QString& title) {
  NoticeBar& notices = pages_->notices();
  const auto remove = [this, &notices, game] {
    notices.withdraw("delete");
    if (const Result<void> deleted = delete_saved_game(profile_, game); !deleted) notices.remark(deleted.error());
    home_->refresh_saved_games();
  };
  notices.withdraw("delete");
  notices.post("delete", {.tone = Notice::Tone::warning,
                          .text = tr("Delete “%1”? It goes to the trash, if there is one.").arg(title),
                          .choices = {{tr("&Delete"), "confirm_delete", remove},
                                      {tr("&Keep it"), "keep_game", [&notices] { notices.withdraw("delete"); }}},
                          .closable = false});
}

void MainWindow::go_home() {
  match_.leave();
  game_ = nullptr;
  pages_->show_page(nullptr);
  if (in_another_language_) emit signed_in(profile_);
}

void MainWindow::show_host_form(const Game& game, bool lan) {
  match_.leave();
  game_ = &game;
  auto* const form =
      new HostPage(game, profile_.name, preferences_.store(), lan ? HostPage::Purpose::lan : HostPage::Purpose::bots);
  connect(form, &HostPage::opened, &match_, &MatchController::open);
  connect(form, &HostPage::cancelled, this, &MainWindow::go_home);
  connect(form, &HostPage::guide_asked, this, &MainWindow::open_guide);
  pages_->show_page(form);
}

void MainWindow::play(const Game& game, const PlayerSpec& level) {
  Result<MatchRequest> request = quick_request(game, profile_.name, level);
  request ? match_.open(std::move(*request)) : pages_->notices().remark(request.error());
}

void MainWindow::show_lesson(const Game& game) {
  const Result<LessonPage*> next = LessonPage::open(game, profile_.name, preferences_.store());
  if (!next) return pages_->notices().remark(next.error());
  game_ = &game;
  connect(*next, &LessonPage::play_asked, this, [this, &game] { play(game, bot_levels().front()); });
  connect(*next, &LessonPage::left, this, &MainWindow::go_home);
  pages_->show_page(*next);
}

void MainWindow::show_profiles() {
  auto* const next = new ProfilesPage(profile_.folder, profile_);
  connect(next, &ProfilesPage::signed_in, this, &MainWindow::signed_in);
  connect(next, &ProfilesPage::left, this, &MainWindow::go_home);
  pages_->show_page(next);
}

void MainWindow::rename(const std::string& name) {
  profile_.name = name;
  Result<ProfileCard> card = read_card(profile_.folder);
  if (card) card->details.name = name;
  const Result<void> saved = card ? save_details(profile_.folder, card->details) : card.error();
  if (!saved) pages_->notices().remark(saved.error());
}

void MainWindow::show_history() {
  auto* const next = new HistoryPage(profile_);
  connect(next, &HistoryPage::watch_asked, this, &MainWindow::watch);
  connect(next, &HistoryPage::resume_asked, &match_, &MatchController::resume);
  connect(next, &HistoryPage::left, this, &MainWindow::go_home);
  pages_->show_page(next);
}

void MainWindow::ask_for_assignment() {
  ask_for_file(
      *this, tr("Open an assignment"), preferences_.store().value(kLastAssignmentKey, QDir::homePath()).toString(),
      tr("Assignments (*.toml);;All files (*)"), [this](const std::filesystem::path& file) { open_assignment(file); });
}

void MainWindow::open_assignment(const std::filesystem::path& file, const std::filesystem::path& to_hand_in) {
  Result<Assignment> assignment = read_assignment(file);
  if (!assignment)
    return pages_->notices().post("assignment", {Notice::Tone::danger, sentence(assignment.error().text())});
  const std::filesystem::path whole = std::filesystem::absolute(file);
  preferences_.store().setValue(kLastAssignmentKey, to_qt(whole));
  match_.leave();
  game_ = assignment->resolved.game;
  auto* const next = new AssignmentPage(std::move(*assignment), profile_);
  connect(next, &AssignmentPage::play_asked, this, [this, whole](MatchRequest request) {
    request.assignment = whole;
    match_.open(std::move(request));
  });
  connect(next, &AssignmentPage::watch_asked, this, &MainWindow::watch);
  connect(next, &AssignmentPage::guide_asked, this, &MainWindow::open_guide);
  connect(next, &AssignmentPage::left, this, &MainWindow::go_home);
  pages_->show_page(next);
  if (!to_hand_in.empty()) next->ask_where_to_hand_in(to_hand_in);
}

void MainWindow::open_guide() {
  match_.hold_clock_for(*show_guide(game_ != nullptr ? *game_ : home_->game_in_focus(), this));
}

void MainWindow::start_viewer(const std::filesystem::path& replay, const QStringList& flags) {
  const Result<void> started =
      start_sibling(kViewerProgram, QStringList{QFileInfo(to_qt(replay)).absoluteFilePath()} + flags, preferences_);
  if (!started) pages_->notices().remark(started.error());
}

}  // namespace ludo
