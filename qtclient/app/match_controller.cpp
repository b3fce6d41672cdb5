#include "qtclient/app/match_controller.h"

#include "bots/runner/players.h"
#include "core/rules/registry.h"
#include "net/transport/discovery.h"
#include "qtclient/lobby/admission_page.h"
#include "qtclient/lobby/host_page.h"
#include "qtclient/lobby/lobby_page.h"
#include "qtclient/match/match_page.h"
#include "qtclient/model/bot_levels.h"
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
    : profile_(profile), bind_(bind), preferences_(preferences), pages_(pages), chat_(new ChatBox) {
  chat_->setParent(&pages_);
  chat_->hide();
  connect(chat_, &ChatBox::said, this, [this](const std::string& text) {
    if (node() != nullptr) node()->say(text);
  });
  connect(&connection_, &NodeConnection::updated, this, &MatchController::take);
  connect(&connection_, &NodeConnection::closed, this, &MatchController::closed);
}

void MatchController::leave() {
  // These pages use the node, so they go first.
  if (node() != nullptr) show_admission({});
  preparing_.cancel();
  connection_.close();
  status_ = {};
}

void MatchController::show_page(QWidget* page) {
  if (!page->isAncestorOf(chat_)) chat_->setParent(&pages_);  // Or it would go with the page before.
  chat_->setVisible(page->isAncestorOf(chat_) && status_.port != 0);
  pages_.show_page(page);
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
  show_page(page);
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

void MatchController::branch(const std::filesystem::path& file, std::uint32_t step, std::optional<Seat> seat) {
  leave();
  retry_ = [this, file, step, seat] { branch(file, step, seat); };
  AdmissionPage* const page = show_admission(tr("Reading the replay…"));
  preparing_.run([file, step, seat, name = profile_.name] { return branch_request(file, step, name, seat); },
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
      [](const JoinPlan& plan) { return tr("Connecting to %1…").arg(to_qt(to_string(plan.address))); }));
  status_ = {};
  lobby_.reset();
  match_.reset();
  chat_->log().clear();
  connection_.open(
      {.profile = profile_,
       .plan = request_.plan,
       .make_player = [](const Game& game, const PlayerSpec& player, Seat seat,
                         const std::filesystem::path& replay) { return make_player(game, player, seat, replay); },
       .offline = request_.offline,
       .bind = bind_,
       .password = request_.password,
       .stays_open = true});
}

void MatchController::take(const NodeUpdate& update) {
  const auto* const line = chat_->findChild<QLineEdit*>();
  const bool is_typing = line->hasFocus() && !line->text().isEmpty();
  const bool was_inside = lobby_ || match_;
  status_ = update.status;
  follow(update);
  take_chat(update.chat, was_inside);
  if (is_typing && chat_->isVisible()) chat_->setFocus();  // On a new page too, where the keys would play moves.
}

void MatchController::follow(const NodeUpdate& update) {
  const bool match_changed = lobby_ && update.lobby && lobby_->changes != update.lobby->changes;
  const bool host_changed = lobby_ && update.lobby && lobby_->host != update.lobby->host;
  if (update.lobby) lobby_ = update.lobby;
  if (update.header) {
    const HostPlan* const hosted = std::get_if<HostPlan>(&request_.plan);
    const bool starts_branch = !match_ && hosted != nullptr && hosted->inheritance;
    show_match(*update.header);
    auto* const page = pages_.page<MatchPage>();
    if (page == nullptr) return;
    page->take(update);
    // What was played before the person came back is in the move list, and needs no animation.
    if (!starts_branch) page->board_view().skip();
    return;
  }
  if (auto* const page = pages_.page<MatchPage>(); page != nullptr && !match_changed) return page->take(update);
  if (status_.closed()) return show_refusal();
  if (auto* const page = pages_.page<LobbyPage>(); page != nullptr && update.lobby && !match_changed && !host_changed) {
    page->show_lobby(*lobby_, status_.key);
    show_known_players();
  } else if (update.lobby && (pages_.page<HostPage>() == nullptr || match_changed)) {
    const bool is_starting = pages_.page<AdmissionPage>() != nullptr && is_host() && lobby_->host_ready;
    if (!is_starting || !lobby_->can_start()) show_lobby();
  }
  if (!update.messages.empty()) pages_.notices().remark(sentence(update.messages.back()));
}

void MatchController::take_chat(const std::vector<ChatLine>& lines, bool is_news) {
  for (const ChatLine& line : lines) {
    const bool has_left = line.kind == ChatLine::Kind::left;
    chat_->log().add_line(display(line.words()), {}, has_left);
    if (is_news && (has_left || pages_.page<HostPage>() != nullptr)) pages_.notices().remark(display(line.words()));
  }
}

void MatchController::show_refusal() {
  const bool was_inside = lobby_ || match_;
  AdmissionPage* const page = show_admission({});
  const auto* const plan = std::get_if<JoinPlan>(&request_.plan);
  if (status_.password_refused && plan != nullptr) return page->ask_for_password(!request_.password.empty());
  page->show_failure(sentence(status_.stop_reason), plan != nullptr && !plan->seats.empty() && !was_inside);
}

void MatchController::go_to_lobby() {
  if (is_host()) node()->set_ready(false);  // Or the match would start as soon as the seats were filled.
  show_lobby();
}

void MatchController::show_lobby() {
  const Game& game = **find_rules(lobby_->setup);
  const bool lan = status_.port != 0;
  const auto* const hosted = std::get_if<HostPlan>(&request_.plan);
  const bool hosts_branch = hosted != nullptr && hosted->inheritance && lobby_->chosen == Lobby::Chosen::branch;
  auto* const next = new LobbyPage(*lobby_,
                                   {.rights = {.host = is_host(), .lan = lan},
                                    .player_name = profile_.name,
                                    .addresses = is_host() && lan ? own_addresses(bind_, status_.port) : QStringList(),
                                    .branch = hosts_branch ? std::optional(*hosted) : std::nullopt,
                                    .level = remembered_level(preferences_.store(), game),
                                    .may_change = is_host() && request_.assignment.empty(),
                                    .may_review = match_ && !status_.replay.empty(),
                                    .resumes_series = !match_ && std::holds_alternative<ResumePlan>(request_.plan)},
                                   *chat_);
  connect(next, &LobbyPage::seat_chosen, this, [this, &game](Seat seat, const std::optional<SeatRequest>& occupant) {
    if (occupant) remember_level(preferences_.store(), game, occupant->player);
    node()->set_seat(seat, {occupant});
  });
  connect(next, &LobbyPage::ready_changed, this, [this](bool ready) { node()->set_ready(ready); });
  connect(next, &LobbyPage::start_asked, this, [this] { node()->start(); });
  connect(next, &LobbyPage::change_asked, this, [this, &game] { show_change_form(game); });
  connect(next, &LobbyPage::review_asked, this, [this] { emit review_asked(status_.replay); });
  connect(next, &LobbyPage::guide_asked, this, &MatchController::guide_asked);
  connect(next, &LobbyPage::left, this, &MatchController::home_asked);
  emit game_known(game);
  next->show_lobby(*lobby_, status_.key);
  show_page(next);
  show_known_players();
}

void MatchController::show_known_players() {
  auto* const lobby = pages_.page<LobbyPage>();
  if (lobby == nullptr) return;
  const KnownPlayers known(profile_.folder);
  lobby->show_known(known);
  std::optional<Notice> warning = KnownBadge::warning(*lobby_, status_.key, known, [this](const Machine& player) {
    const Result<void> kept = KnownPlayers(profile_.folder).trust(player);
    kept ? show_known_players() : pages_.notices().remark(kept.error());
  });
  warning ? pages_.notices().post("other_key", *warning) : pages_.notices().withdraw("other_key");
}

void MatchController::show_change_form(const Game& game) {
  node()->set_ready(false);
  auto* const form = new HostPage(game, profile_.name, preferences_.store(),
                                  status_.port != 0 ? HostPage::Purpose::lan : HostPage::Purpose::bots, &*lobby_);
  connect(form, &HostPage::game_chosen, this, &MatchController::show_change_form);
  connect(form, &HostPage::opened, this,
          [this](const MatchRequest& request) { node()->change_match(std::get<HostPlan>(request.plan)); });
  connect(form, &HostPage::cancelled, this, &MatchController::show_lobby);
  connect(form, &HostPage::guide_asked, this, &MatchController::guide_asked);
  emit game_known(game);
  const bool was_choosing = pages_.page<HostPage>() != nullptr;
  show_page(form);
  if (was_choosing) form->focus_game();
}

void MatchController::show_match(const Header& header) {
  lobby_.reset();
  const bool took_back = std::exchange(match_, match_id(header)) == match_id(header);
  Result<DisplayedMatch> match = DisplayedMatch::open(header);
  if (!match) return show_admission({})->show_failure(sentence(match.error().text()), false);
  emit game_known(match->shown().game());
  auto* const next = new MatchPage(std::move(*match), *node(), pages_.notices(), *chat_);
  if (auto* const before = pages_.page<MatchPage>(); before != nullptr && took_back)
    next->plans().take_over(before->plans());
  connect(&preferences_, &Preferences::theme_changed, &next->board_view(), &LiveBoardView::skip);
  connect(next, &MatchPage::turn_came, this, &MatchController::turn_came);
  connect(next, &MatchPage::guide_asked, this, &MatchController::guide_asked);
  connect(next, &MatchPage::replay_asked, this, [this] { emit watch_asked(status_.replay); });
  connect(next, &MatchPage::left, this, &MatchController::home_asked);
  const EndingPanel* const ending = &next->ending();
  connect(ending, &EndingPanel::review_asked, next, [this] { emit review_asked(status_.replay); });
  connect(ending, &EndingPanel::share_asked, next, [this, next] {
    ask_for_page(*next, status_.replay, [this, replay = status_.replay](const std::filesystem::path& page) {
      start_page_export(pages_.notices(), preferences_, replay, {}, page);
    });
  });
  connect(ending, &EndingPanel::ready_changed, next, [this](bool ready) { node()->set_ready(ready); });
  connect(ending, &EndingPanel::lobby_asked, next, [this] { go_to_lobby(); });
  connect(ending, &EndingPanel::change_asked, next, [this] { show_change_form(**find_rules(lobby_->setup)); });
  connect(ending, &EndingPanel::hand_in_asked, next, [this] {
    emit hand_in_asked(std::filesystem::path(request_.assignment), std::filesystem::path(status_.replay));
  });
  show_page(next);
  hold_clock();
  if (const Result<void> met = KnownPlayers(profile_.folder).meet(header, status_.key); !met)
    pages_.notices().remark(met.error());
  // The settings say which file a match was played for: the replay is handed in, and should not carry a path.
  const QString key = "assignments/" + to_qt(to_string(*match_));
  if (!request_.assignment.empty()) preferences_.store().setValue(key, to_qt(request_.assignment));
  request_.assignment = to_path(preferences_.store().value(key).toString());
  if (!request_.assignment.empty()) next->ending().offer_hand_in();
}

void MatchController::hold_clock_for(const QWidget& rules_window) {
  if (rules_windows_.contains(&rules_window)) return;
  rules_windows_.insert(&rules_window);
  connect(&rules_window, &QObject::destroyed, this, [this](const QObject* gone) {
    rules_windows_.remove(gone);
    hold_clock();
  });
  hold_clock();
}

void MatchController::hold_clock() {
  if (auto* const page = pages_.page<MatchPage>()) page->set_rules_open(!rules_windows_.isEmpty());
}

}  // namespace ludo
