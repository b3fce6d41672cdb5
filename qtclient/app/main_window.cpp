#include "qtclient/app/main_window.h"

#include <QCloseEvent>

#include "bots/runner/players.h"
#include "core/rules/registry.h"
#include "net/transport/udp_socket.h"
#include "qtclient/home/home_page.h"
#include "qtclient/lobby/admission_page.h"
#include "qtclient/lobby/host_page.h"
#include "qtclient/lobby/lobby_page.h"
#include "qtclient/match/match_page.h"
#include "qtclient/model/background.h"

namespace ludo {
namespace {

constexpr const char* kAddressKey = "last_address";

/// Loopback is of use only when there is nothing else.
QStringList own_addresses(std::optional<std::uint32_t> bind, std::uint16_t port) {
  QStringList addresses;
  for (const Network& network : local_networks(bind)) {
    if (const Address own{network.own, port}; !own.is_loopback()) addresses << to_qt(to_string(own));
  }
  if (addresses.isEmpty()) addresses << to_qt(to_string(Address{bind.value_or(Address::kLoopback), port}));
  return addresses.mid(0, 3);
}

}  // namespace

MainWindow::MainWindow(Profile profile, std::optional<std::uint32_t> bind, Preferences& preferences)
    : profile_(std::move(profile)),
      bind_(bind),
      preferences_(preferences),
      notices_(new NoticeBar),
      pages_(new QStackedWidget) {
  home_ = new HomePage(profile_, bind_);
  pages_->addWidget(home_);
  setCentralWidget(new QWidget);
  auto* const column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(notices_);
  column->addWidget(pages_, 1);

  make_menus();
  connect_home();
  connect(&connection_, &NodeConnection::updated, this, &MainWindow::take);
  preferences.restore_geometry(*this, "client", {1240, 760});
  show_page(nullptr);
}

MainWindow::~MainWindow() {
  delete centralWidget();  // The pages refer to the profile and the table, so they go first.
}

void MainWindow::closeEvent(QCloseEvent* event) {
  preferences_.save_geometry(*this, "client");
  leave_table();
  event->accept();
}

void MainWindow::connect_home() {
  home_->set_address(preferences_.store().value(kAddressKey).toString());
  connect(home_, &HomePage::renamed, this, &MainWindow::rename);
  connect(home_, &HomePage::profiles_asked, this, &MainWindow::show_profiles);
  connect(home_, &HomePage::history_asked, this, &MainWindow::show_history);
  connect(home_, &HomePage::assignment_asked, this, &MainWindow::ask_for_assignment);
  connect(home_, &HomePage::address_used, this,
          [this](const QString& address) { preferences_.store().setValue(kAddressKey, address); });
  connect(home_, &HomePage::play_asked, this, &MainWindow::play_now);
  connect(home_, &HomePage::host_asked, this, &MainWindow::show_host_form);
  connect(home_, &HomePage::join_asked, this, &MainWindow::join);
  connect(home_, &HomePage::resume_asked, this, &MainWindow::resume);
  connect(home_, &HomePage::branch_asked, this, &MainWindow::branch);
  connect(home_, &HomePage::watch_asked, this, &MainWindow::watch);
  connect(&connection_, &NodeConnection::closed, home_, [this] {
    if (page_ == nullptr) home_->refresh_saved_games();
  });
}

void MainWindow::show_page(QWidget* next) {
  QWidget* const last = std::exchange(page_, next);
  if (last != nullptr) {
    // It may be the sender of this very call, so it lives a moment longer, but must no longer act.
    for (QObject* const part : last->findChildren<QObject*>()) part->disconnect(last);
    last->disconnect(this);
    last->deleteLater();
  }
  if (next != nullptr) pages_->addWidget(next);
  pages_->setCurrentWidget(next != nullptr ? next : home_);
  pages_->currentWidget()->setFocus();
  if (last != nullptr) pages_->removeWidget(last);
  notices_->clear();
  enable_actions();
}

void MainWindow::leave_table() {
  if (page<MatchPage>() != nullptr || page<LobbyPage>() != nullptr) show_door({});
  connection_.close();
  status_ = {};
}

void MainWindow::go_home() {
  leave_table();
  game_ = nullptr;
  show_page(nullptr);
  if (in_another_language_) emit signed_in(profile_);
}

void MainWindow::play_now(const Game& game) {
  Result<MatchRequest> visit = quick_visit(game, profile_.name);
  visit ? set_out(std::move(*visit)) : notices_->remark(sentence(visit.error().text()));
}

void MainWindow::show_host_form(const Game& game) {
  leave_table();
  game_ = &game;
  auto* const form = new HostPage(game, profile_.name, preferences_.store());
  connect(form, &HostPage::opened, this, &MainWindow::set_out);
  connect(form, &HostPage::cancelled, this, &MainWindow::go_home);
  connect(form, &HostPage::guide_asked, this, &MainWindow::open_guide);
  show_page(form);
}

AdmissionPage* MainWindow::show_door(const QString& waiting_words) {
  auto* const door = new AdmissionPage(waiting_words);
  connect(door, &AdmissionPage::cancelled, this, &MainWindow::go_home);
  connect(door, &AdmissionPage::retry_asked, this, [this] { std::exchange(retry_, {})(); });
  connect(door, &AdmissionPage::password_given, this, [this](const std::string& password) {
    visit_.password = password;
    set_out(visit_);
  });
  connect(door, &AdmissionPage::watch_asked, this, [this] {
    std::get<JoinPlan>(visit_.plan).seats.clear();
    set_out(visit_);
  });
  show_page(door);
  return door;
}

void MainWindow::join(const QString& address, bool spectate) {
  leave_table();
  retry_ = [this, address, spectate] { join(address, spectate); };
  AdmissionPage* const door = show_door(tr("Knocking at %1…").arg(address));
  in_background(
      door, [text = address.toStdString()] { return resolve_address(text); },
      [this, door, spectate](const Result<Address>& found) {
        if (door != page_) return;
        if (!found) return door->show_failure(sentence(found.error().text()), false);
        JoinPlan plan{.address = *found, .ready = false};
        if (!spectate) plan.seats.push_back(person(profile_.name));
        set_out({plan});
      });
}

void MainWindow::resume(const std::filesystem::path& file) {
  set_out({ResumePlan{file}});
}

void MainWindow::branch(const std::filesystem::path& file, std::uint32_t step) {
  leave_table();
  retry_ = [this, file, step] { branch(file, step); };
  AdmissionPage* const door = show_door(tr("Reading the replay…"));
  in_background(
      door, [file, step, name = profile_.name] { return branch_visit(file, step, name); },
      [this, door](const Result<MatchRequest>& visit) {
        if (door == page_) visit ? set_out(*visit) : door->show_failure(sentence(visit.error().text()), false);
      });
}

void MainWindow::set_out(MatchRequest visit) {
  visit_ = std::move(visit);
  retry_ = [this] { set_out(visit_); };
  show_door(visit_with(
      visit_.plan, [](const HostPlan&) { return tr("Setting the table…"); },
      [](const ResumePlan&) { return tr("Opening the saved game…"); },
      [](const JoinPlan& plan) {
        return plan.patient ? tr("Waiting for the host to open the rematch…")
                            : tr("Knocking at %1…").arg(to_qt(to_string(plan.address)));
      }));
  status_ = {};
  connection_.open(
      {.profile = profile_,
       .plan = visit_.plan,
       .make_player = [](const Game& game, const PlayerSpec& player, Seat seat,
                         const std::filesystem::path& replay) { return make_player(game, player, seat, replay); },
       .offline = visit_.offline,
       .bind = bind_,
       .port = visit_.port,
       .password = visit_.password});
}

void MainWindow::take(const NodeUpdate& update) {
  status_ = update.status;
  if (update.header) show_table(*update.header);
  if (auto* const table = page<MatchPage>()) {
    table->take(update);
    // What was played before the person came back is in the move list, and needs no animation.
    if (update.header && !std::holds_alternative<HostPlan>(visit_.plan)) table->stage().skip();
    return;
  }
  if (status_.closed()) return show_refusal();
  if (update.lobby && !update.header) show_lobby(*update.lobby);
  if (!update.messages.empty()) notices_->remark(sentence(update.messages.back()));
}

void MainWindow::show_refusal() {
  const bool was_inside = page<LobbyPage>() != nullptr;
  AdmissionPage* const door = show_door({});
  if (status_.password_refused) return door->ask_for_password(!visit_.password.empty());
  const auto* const plan = std::get_if<JoinPlan>(&visit_.plan);
  door->show_failure(sentence(status_.stop_reason), plan != nullptr && !plan->seats.empty() && !was_inside);
  visit_.port.reset();  // If a rematch's port was taken meanwhile, another try takes any.
}

void MainWindow::show_lobby(const Lobby& lobby) {
  const auto* const hosted = std::get_if<HostPlan>(&visit_.plan);
  if (hosted != nullptr && hosted->start_when_ready && lobby.can_start() && page<LobbyPage>() == nullptr) return;
  if (page<LobbyPage>() == nullptr || lobby.setup != lobby_.setup) {
    const bool announced = hosted != nullptr && !visit_.offline;
    auto* const next =
        new LobbyPage(lobby, {{.host = hosted != nullptr, .lan = !visit_.offline},
                              profile_.name,
                              announced ? own_addresses(bind_, status_.port) : QStringList(),
                              hosted != nullptr && hosted->inheritance ? std::optional(*hosted) : std::nullopt});
    Node* const table = connection_.table();
    connect(next, &LobbyPage::seat_chosen, this, &MainWindow::change_seat);
    connect(next, &LobbyPage::ready_changed, this, [table](bool ready) { table->set_ready(ready); });
    connect(next, &LobbyPage::start_asked, this, [table] { table->start(); });
    connect(next, &LobbyPage::said, this, [table](const std::string& text) { table->say(text); });
    connect(next, &LobbyPage::guide_asked, this, &MainWindow::open_guide);
    connect(next, &LobbyPage::left, this, &MainWindow::go_home);
    game_ = *find_rules(lobby.setup);
    next->show_lobby(lobby, status_.key);
    show_page(next);
  }
  lobby_ = lobby;
  page<LobbyPage>()->show_lobby(lobby, status_.key);
  show_known_players();
}

void MainWindow::change_seat(Seat seat, const std::optional<SeatRequest>& entrant) {
  if (auto* const hosted = std::get_if<HostPlan>(&visit_.plan)) {
    hosted->seats[seat] = {entrant};
    return connection_.table()->set_seat(seat, {entrant});
  }
  // A guest's seats are part of its knock, so it knocks again. Their players come from its own plan, never from the
  // host.
  MatchRequest next = visit_;
  auto& plan = std::get<JoinPlan>(next.plan);
  const auto is_ours = [this](const LobbySeat& other) { return other.entrant && other.key == status_.key; };
  const auto before = std::count_if(lobby_.seats.begin(), lobby_.seats.begin() + seat, is_ours);
  auto place = plan.seats.begin() + qMin(before, std::ssize(plan.seats));
  if (is_ours(lobby_.seats[seat]) && place != plan.seats.end()) place = plan.seats.erase(place);
  if (entrant) plan.seats.insert(place, *entrant);
  plan.ready = plan.patient = false;
  set_out(std::move(next));
}

void MainWindow::show_table(const Header& header) {
  Result<DisplayedMatch> match = DisplayedMatch::open(header);
  if (!match) return show_door({})->show_failure(sentence(match.error().text()), false);
  game_ = &match->shown().game();
  auto* const next = new MatchPage(std::move(*match), *connection_.table(), *notices_, status_.port == 0);
  connect(&preferences_, &Preferences::theme_changed, &next->stage(), &LiveBoardView::skip);
  connect(next, &MatchPage::turn_came, this, &MainWindow::signal_turn);
  connect(next, &MatchPage::guide_asked, this, &MainWindow::open_guide);
  connect(next, &MatchPage::replay_asked, this, [this] { watch(status_.replay); });
  connect(next, &MatchPage::rematch_asked, this, &MainWindow::rematch);
  connect(next, &MatchPage::left, this, &MainWindow::go_home);
  show_page(next);
  note_match(header);
}

void MainWindow::rematch() {
  if (!visit_.assignment.empty()) return open_assignment(visit_.assignment, std::filesystem::path(status_.replay));
  const MatchState& state = page<MatchPage>()->state();
  const MachineId host = state.voters().front();
  if (std::optional<MatchRequest> next = rematch_visit(visit_, state.header(), status_, host))
    return set_out(std::move(*next));
  const QString name = to_qt(state.header().machines[host].name);
  go_home();
  notices_->post("rematch",
                 {.text = tr("%1 hosts the rematch. Join it when it shows up on the LAN, below.").arg(name)});
}

}  // namespace ludo
