#include "qtclient/app/match_controller.h"

#include "bots/runner/players.h"
#include "core/rules/registry.h"
#include "net/transport/discovery.h"
#include "qtclient/lobby/admission_page.h"
#include "qtclient/lobby/lobby_page.h"
#include "qtclient/match/match_page.h"
#include "ui/app/page_sharing.h"

namespace ludo {
namespace {

/// Loopback is of use only when there is nothing else.
QStringList own_addresses(std::optional<std::uint32_t> bind, std::uint16_t port) {
  QStringList addresses;
  for (const NetworkInterface& network : local_networks(bind)) {
    if (const Address own{network.own, port}; !own.is_loopback()) addresses << to_qt(to_string(own));
  }
  if (addresses.isEmpty()) addresses << to_qt(to_string(Address{bind.value_or(Address::kLoopback), port}));
  return addresses.mid(0, 3);
}

}  // namespace

MatchController::MatchController(const Profile& profile, std::optional<std::uint32_t> bind, Preferences& preferences,
                                 PageStack& pages)
    : profile_(profile), bind_(bind), preferences_(preferences), pages_(pages) {
  connect(&connection_, &NodeConnection::updated, this, &MatchController::take);
  connect(&connection_, &NodeConnection::closed, this, &MatchController::closed);
}

void MatchController::leave() {
  // These pages use the node, so they go first.
  if (pages_.page<MatchPage>() != nullptr || pages_.page<LobbyPage>() != nullptr) show_admission({});
  preparing_.cancel();
  connection_.close();
  status_ = {};
}

AdmissionPage* MatchController::show_admission(const QString& waiting_words) {
  auto* const page = new AdmissionPage(waiting_words);
  connect(page, &AdmissionPage::cancelled, this, &MatchController::home_asked);
  connect(page, &AdmissionPage::retry_asked, this, [this] { std::exchange(retry_, {})(); });
  connect(page, &AdmissionPage::password_given, this, [this](const std::string& password) {
    request_.password = password;
    open(request_);
  });
  connect(page, &AdmissionPage::watch_asked, this, [this] {
    std::get<JoinPlan>(request_.plan).seats.clear();
    open(request_);
  });
  pages_.show_page(page);
  return page;
}

void MatchController::join(const QString& address, bool spectate) {
  leave();
  retry_ = [this, address, spectate] { join(address, spectate); };
  AdmissionPage* const page = show_admission(tr("Connecting to %1…").arg(address));
  preparing_.run([text = address.toStdString()] { return resolve_address(text); },
                 [this, page, spectate](const Result<Address>& found) {
                   if (!found) return page->show_failure(sentence(found.error().text()), false);
                   JoinPlan plan{.address = *found, .ready = false};
                   if (!spectate) plan.seats.push_back(person(profile_.name));
                   open({plan});
                 });
}

void MatchController::branch(const std::filesystem::path& file, std::uint32_t step) {
  leave();
  retry_ = [this, file, step] { branch(file, step); };
  AdmissionPage* const page = show_admission(tr("Reading the replay…"));
  preparing_.run([file, step, name = profile_.name] { return branch_request(file, step, name); },
                 [this, page](const Result<MatchRequest>& request) {
                   request ? open(*request) : page->show_failure(sentence(request.error().text()), false);
                 });
}

void MatchController::open(MatchRequest request) {
  preparing_.cancel();
  request_ = std::move(request);
  retry_ = [this] { open(request_); };
  show_admission(visit_with(
      request_.plan, [](const HostPlan&) { return tr("Setting the table…"); },
      [](const ResumePlan&) { return tr("Opening the saved game…"); },
      [](const JoinPlan& plan) {
        return plan.patient ? tr("Waiting for the host to open the rematch…")
                            : tr("Connecting to %1…").arg(to_qt(to_string(plan.address)));
      }));
  status_ = {};
  connection_.open(
      {.profile = profile_,
       .plan = request_.plan,
       .make_player = [](const Game& game, const PlayerSpec& player, Seat seat,
                         const std::filesystem::path& replay) { return make_player(game, player, seat, replay); },
       .offline = request_.offline,
       .bind = bind_,
       .port = request_.port,
       .password = request_.password});
}

void MatchController::take(const NodeUpdate& update) {
  status_ = update.status;
  if (update.header) show_match(*update.header);
  if (auto* const page = pages_.page<MatchPage>()) {
    page->take(update);
    // What was played before the person came back is in the move list, and needs no animation.
    if (update.header && !std::holds_alternative<HostPlan>(request_.plan)) page->board_view().skip();
    return;
  }
  if (status_.closed()) return show_refusal();
  if (update.lobby && !update.header) show_lobby(*update.lobby);
  if (!update.messages.empty()) pages_.notices().remark(sentence(update.messages.back()));
}

void MatchController::show_refusal() {
  const bool was_inside = pages_.page<LobbyPage>() != nullptr;
  AdmissionPage* const page = show_admission({});
  if (status_.password_refused) return page->ask_for_password(!request_.password.empty());
  const auto* const plan = std::get_if<JoinPlan>(&request_.plan);
  page->show_failure(sentence(status_.stop_reason), plan != nullptr && !plan->seats.empty() && !was_inside);
  request_.port.reset();  // If a rematch's port was taken meanwhile, another try takes any.
}

void MatchController::show_lobby(const Lobby& lobby) {
  const auto* const hosted = std::get_if<HostPlan>(&request_.plan);
  if (hosted != nullptr && hosted->start_when_ready && lobby.can_start() && pages_.page<LobbyPage>() == nullptr) return;
  if (pages_.page<LobbyPage>() == nullptr || lobby.setup != lobby_.setup) {
    const bool announced = hosted != nullptr && !request_.offline;
    auto* const next =
        new LobbyPage(lobby, {{.host = hosted != nullptr, .lan = !request_.offline},
                              profile_.name,
                              announced ? own_addresses(bind_, status_.port) : QStringList(),
                              hosted != nullptr && hosted->inheritance ? std::optional(*hosted) : std::nullopt});
    connect(next, &LobbyPage::seat_chosen, this, &MatchController::change_seat);
    connect(next, &LobbyPage::ready_changed, this, [this](bool ready) { node()->set_ready(ready); });
    connect(next, &LobbyPage::start_asked, this, [this] { node()->start(); });
    connect(next, &LobbyPage::said, this, [this](const std::string& text) { node()->say(text); });
    connect(next, &LobbyPage::guide_asked, this, &MatchController::guide_asked);
    connect(next, &LobbyPage::left, this, &MatchController::home_asked);
    emit game_known(**find_rules(lobby.setup));
    next->show_lobby(lobby, status_.key);
    pages_.show_page(next);
  }
  lobby_ = lobby;
  pages_.page<LobbyPage>()->show_lobby(lobby, status_.key);
  show_known_players();
}

void MatchController::show_known_players() {
  auto* const lobby = pages_.page<LobbyPage>();
  if (lobby == nullptr) return;
  const KnownPlayers known(profile_.folder);
  lobby->show_known(known);
  std::optional<Notice> warning = KnownBadge::warning(lobby_, status_.key, known, [this](const Machine& player) {
    const Result<void> kept = KnownPlayers(profile_.folder).trust(player);
    kept ? show_known_players() : pages_.notices().remark(kept.error());
  });
  warning ? pages_.notices().post("other_key", *warning) : pages_.notices().withdraw("other_key");
}

void MatchController::change_seat(Seat seat, const std::optional<SeatRequest>& occupant) {
  if (auto* const hosted = std::get_if<HostPlan>(&request_.plan)) {
    hosted->seats[seat] = {occupant};
    return node()->set_seat(seat, {occupant});
  }
  // A guest's seats are part of its join request, so it joins again. Their players come from its own plan, never from
  // the host.
  MatchRequest next = request_;
  auto& plan = std::get<JoinPlan>(next.plan);
  const auto is_ours = [this](const LobbySeat& other) { return other.occupant && other.key == status_.key; };
  const auto before = std::count_if(lobby_.seats.begin(), lobby_.seats.begin() + seat, is_ours);
  auto place = plan.seats.begin() + qMin(before, std::ssize(plan.seats));
  if (is_ours(lobby_.seats[seat]) && place != plan.seats.end()) place = plan.seats.erase(place);
  if (occupant) plan.seats.insert(place, *occupant);
  plan.ready = plan.patient = false;
  open(std::move(next));
}

void MatchController::show_match(const Header& header) {
  Result<DisplayedMatch> match = DisplayedMatch::open(header);
  if (!match) return show_admission({})->show_failure(sentence(match.error().text()), false);
  emit game_known(match->shown().game());
  auto* const next = new MatchPage(std::move(*match), *node(), pages_.notices(), status_.port == 0);
  connect(&preferences_, &Preferences::theme_changed, &next->board_view(), &LiveBoardView::skip);
  connect(next, &MatchPage::turn_came, this, &MatchController::turn_came);
  connect(next, &MatchPage::guide_asked, this, &MatchController::guide_asked);
  connect(next, &MatchPage::replay_asked, this, [this] { emit watch_asked(status_.replay); });
  connect(next, &MatchPage::share_asked, this, [this, next] {
    ask_for_page(*next, status_.replay, [this](const std::filesystem::path& page) {
      start_page_export(pages_.notices(), preferences_, status_.replay, {}, page);
    });
  });
  connect(next, &MatchPage::rematch_asked, this, &MatchController::rematch);
  connect(next, &MatchPage::left, this, &MatchController::home_asked);
  pages_.show_page(next);
  if (const Result<void> met = KnownPlayers(profile_.folder).meet(header, status_.key); !met)
    pages_.notices().remark(met.error());
  // The settings say which file a match was played for: the replay is handed in, and should not carry a path.
  const QString key = "assignments/" + to_qt(to_string(match_id(header)));
  if (!request_.assignment.empty()) preferences_.store().setValue(key, to_qt(request_.assignment));
  request_.assignment = to_path(preferences_.store().value(key).toString());
  if (!request_.assignment.empty()) next->rename_rematch_button(tr("&Save for hand-in…"));
}

void MatchController::rematch() {
  if (!request_.assignment.empty())
    return emit hand_in_asked(std::filesystem::path(request_.assignment), std::filesystem::path(status_.replay));
  const MatchState& state = pages_.page<MatchPage>()->state();
  const MachineId host = state.voters().front();
  if (std::optional<MatchRequest> next = rematch_request(request_, state.header(), status_, host))
    return open(std::move(*next));
  const QString name = to_qt(state.header().machines[host].name);
  emit home_asked();
  pages_.notices().post("rematch",
                        {.text = tr("%1 hosts the rematch. Join it when it shows up on the LAN, below.").arg(name)});
}

}  // namespace ludo
