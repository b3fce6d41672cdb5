// The main window's pages about the person: their profile, their games and their assignments.

#include <QDir>

#include "qtclient/app/main_window.h"
#include "qtclient/assignments/assignment_page.h"
#include "qtclient/history/history_page.h"
#include "qtclient/lobby/lobby_page.h"
#include "qtclient/match/match_page.h"
#include "qtclient/profiles/known_mark.h"
#include "qtclient/profiles/profiles_page.h"
#include "ui/widgets/file_choice.h"

namespace ludo {
namespace {

constexpr const char* kLastAssignmentKey = "last_assignment";

/// The settings say which file a match was played for: the replay is handed in, and should not carry a path.
QString assignment_key(const Header& header) {
  return "assignments/" + to_qt(to_string(match_id(header)));
}

}  // namespace

void MainWindow::show_profiles() {
  auto* const next = new ProfilesPage(profile_.folder, profile_);
  connect(next, &ProfilesPage::signed_in, this, &MainWindow::signed_in);
  connect(next, &ProfilesPage::left, this, &MainWindow::go_home);
  show_page(next);
}

void MainWindow::rename(const std::string& name) {
  profile_.name = name;
  Result<ProfileCard> card = read_card(profile_.folder);
  if (card) card->details.name = name;
  const Result<void> saved = card ? save_details(profile_.folder, card->details) : card.error();
  if (!saved) notices_->remark(sentence(saved.error().text()));
}

void MainWindow::show_history() {
  auto* const next = new HistoryPage(profile_);
  connect(next, &HistoryPage::watch_asked, this, &MainWindow::watch);
  connect(next, &HistoryPage::resume_asked, this, &MainWindow::resume);
  connect(next, &HistoryPage::left, this, &MainWindow::go_home);
  show_page(next);
}

void MainWindow::show_known_players() {
  auto* const lobby = page<LobbyPage>();
  if (lobby == nullptr) return;
  const KnownPlayers known(profile_.folder);
  lobby->show_known(known);
  std::optional<Notice> warning = KnownMark::warning(lobby_, status_.key, known, [this](const Machine& player) {
    const Result<void> kept = KnownPlayers(profile_.folder).trust(player);
    kept ? show_known_players() : notices_->remark(sentence(kept.error().text()));
  });
  warning ? notices_->post("other_key", *warning) : notices_->withdraw("other_key");
}

void MainWindow::note_match(const Header& header) {
  if (const Result<void> met = KnownPlayers(profile_.folder).meet(header, status_.key); !met) {
    notices_->remark(sentence(met.error().text()));
  }
  if (!visit_.assignment.empty()) preferences_.store().setValue(assignment_key(header), to_qt(visit_.assignment));
  visit_.assignment = to_path(preferences_.store().value(assignment_key(header)).toString());
  if (!visit_.assignment.empty()) page<MatchPage>()->name_last_button(tr("&Save for hand-in…"));
}

void MainWindow::ask_for_assignment() {
  ask_for_file(
      *this, tr("Open an assignment"), preferences_.store().value(kLastAssignmentKey, QDir::homePath()).toString(),
      tr("Assignments (*.toml);;All files (*)"), [this](const std::filesystem::path& file) { open_assignment(file); });
}

void MainWindow::open_assignment(const std::filesystem::path& file, const std::filesystem::path& to_hand_in) {
  Result<Assignment> assignment = read_assignment(file);
  if (!assignment) return notices_->post("assignment", {Notice::Tone::danger, sentence(assignment.error().text())});
  const std::filesystem::path whole = std::filesystem::absolute(file);
  preferences_.store().setValue(kLastAssignmentKey, to_qt(whole));
  leave_table();
  game_ = assignment->resolved.game;
  auto* const next = new AssignmentPage(std::move(*assignment), profile_);
  connect(next, &AssignmentPage::play_asked, this, [this, whole](MatchRequest visit) {
    visit.assignment = whole;
    set_out(std::move(visit));
  });
  connect(next, &AssignmentPage::resume_asked, this, [this, whole](const std::filesystem::path& saved) {
    set_out({.plan = ResumePlan{saved}, .assignment = whole});
  });
  connect(next, &AssignmentPage::watch_asked, this, &MainWindow::watch);
  connect(next, &AssignmentPage::guide_asked, this, &MainWindow::open_guide);
  connect(next, &AssignmentPage::left, this, &MainWindow::go_home);
  show_page(next);
  if (!to_hand_in.empty()) next->ask_where_to_hand_in(to_hand_in);
}

}  // namespace ludo
