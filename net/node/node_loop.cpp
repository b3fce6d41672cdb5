#include "net/node/node_loop.h"

#include <algorithm>

#include "net/node/build_info.h"
#include "net/node/series_replays.h"
#include "net/node/take_back_step.h"
#include "platform/clock.h"
#include "replays/face_down/draw.h"
#include "replays/format/take_back.h"

namespace ludo {
namespace {

constexpr int kLookGapMs = 250;
constexpr int kShownAsSilentMs = 1000;

auto comparable(const NodeStatus& s) {
  return std::tie(s.phase, s.replay, s.write_failed, s.machine, s.leader, s.silent, s.in_sync, s.people, s.may_order,
                  s.awaited, s.awaited_since_ms, s.turn_ends_ms, s.stand_in_at_ms, s.clock, s.turn_left_ms, s.may_pause,
                  s.alone, s.may_take_back);
}

}  // namespace

NodeLoop::NodeLoop(NodeParts parts, Node::Listener listener)
    : config_(std::move(parts.config)),
      listener_(std::move(listener)),
      key_(std::move(parts.key)),
      link_(std::move(parts.link)),
      lobby_id_{random_number()} {
  status_.key = key_.identity.key();
  if (link_) {
    status_.port = link_->port();
    link_->favour([this](const PublicKey& key) { return session_->knows(key); });
    if (announcer_.emplace(config_.bind).descriptor() < 0 && !std::holds_alternative<JoinPlan>(config_.plan)) {
      tell(i18n("This table cannot be announced on the LAN. Others can still join it by its address."));
    }
  }
  visit_with(
      config_.plan, [&](const HostPlan& plan) { session_.emplace(session_config(), plan); },
      [&](const JoinPlan& plan) { session_.emplace(steady_ms(), session_config(), plan); },
      [&](const ResumePlan&) { session_.emplace(steady_ms(), session_config(), *parts.resumed); });
}

SessionConfig NodeLoop::session_config() {
  return {.self = {key_.identity, config_.profile.name, config_.password, random_digest()},
          .build = build_description(),
          .offline = config_.offline,
          .run = static_cast<std::uint32_t>(random_number()),
          .injected_desync = config_.corrupt_at ? std::optional(InjectedDesync{*config_.corrupt_at}) : std::nullopt,
          .new_header = [] { return new_header({}, false); },
          .open_match = [this](const Header& header) { return open_files(header); }};
}

Result<Saved> NodeLoop::open_files(const Header& header) {
  const bool resumes = !files_ && std::holds_alternative<ResumePlan>(config_.plan);
  const Series series = resumes ? Series() : session_->table().series;
  files_.emplace(config_.profile, key_,
                 series_replay(config_.record, header.setup.game, series.number(), series.length()));
  last_recording_.clear();
  Result<Saved> saved = files_->open(header);
  LUDO_TRY(saved);
  saved_entries_ = saved->entries;
  if (resumes) {
    config_.record = saved->table ? record_behind(config_.profile, config_.record, saved->table->series) : "";
  } else if (series.to_come.empty()) {
    config_.record.clear();  // It names no later match.
  }
  return saved;
}

void NodeLoop::set_seat(Seat seat, SeatPlan plan) {
  if (const Result<void> named = plan.here ? check_name(plan.here->name) : Result<void>(); !named)
    return tell(named.error().text());
  if (!closed()) session_->set_seat(seat, std::move(plan));
}

void NodeLoop::give_order(Seat seat, std::uint32_t step, Bytes order) {
  if (seats_) seats_->take_order(*replica(), seat, step, std::move(order), update_.messages);
  published_.reset();  // The screen waits to hear whether it may give another.
}

void NodeLoop::resign(Seat seat) {
  if (seats_) seats_->resign(seat);
}

void NodeLoop::pause_clock(bool paused) {
  if (seats_) seats_->pause_clock(paused);
}

void NodeLoop::save_as(const std::filesystem::path& path) {
  const Replica* const match = session_->replica();
  if (match != nullptr || !last_recording_.empty())
    files_->save_as(path, match != nullptr ? match->cluster().log.recording().bytes() : ByteView(last_recording_));
}

void NodeLoop::leave() {
  leaving_ = true;
  if (!closed()) session_->leave(steady_ms());
}

void NodeLoop::seat_players(const std::vector<SeatRequest>& players) {
  seats_.emplace(config_, *replica(), players, files_->replay(), [this] { wakeup_.ring(); });
  seated_at_ = steady_ms();
  table_ = session_->table();
  update_.table = table_;
  update_.header = std::make_shared<const Header>(replica()->state().header());
  update_.entries = std::exchange(saved_entries_, {});
  note_chat(table_);
  for (const Entry& entry : update_.entries) note_entry(entry);
}

void NodeLoop::note_entry(const Entry& entry) {
  const Chat* const chat = std::get_if<Chat>(&entry);
  if (chat == nullptr) return;
  table_.add_line(chat->spectator.empty() ? ChatLine{replica()->state().header().machines[chat->by].name, chat->text}
                                          : ChatLine{chat->spectator, chat->text, ChatLine::Kind::said_watching});
  note_chat(table_);
}

void NodeLoop::note_chat(const Table& table) {
  if (table.chat_lines <= chat_lines_) return;
  const std::size_t fresh = table.chat_lines - std::exchange(chat_lines_, table.chat_lines);
  std::ranges::copy(std::span(table.chat).last(std::min(fresh, table.chat.size())), std::back_inserter(update_.chat));
}

void NodeLoop::take_back(Instant now) {
  const ReplicatedLog& log = replica()->cluster().log;
  const std::optional<TakeBack> move = last_move_of(log, seats_->people());
  if (!move) return;
  const Result<Recording> shorter = ludo::take_back(log.recording().bytes(), move->seat, move->steps);
  const Result<void> replaced = shorter ? files_->replace(shorter->bytes()) : shorter.error();
  if (!replaced) return tell(replaced.error().text());
  saved_entries_.resize(shorter->entries());
  for (std::uint32_t i = 0; i < shorter->entries(); ++i)
    std::ignore = decode_entry(shorter->payload(i), saved_entries_[i]);
  session_->rewind(now, saved_entries_);
  seat_players(std::vector(seats_->players()));  // A copy, since the seats are made anew.
}

void NodeLoop::advance(Instant now) {
  Effects effects = session_->advance(now);
  if (const Replica* const match = replica()) {
    files_->write(match->cluster().log.recording().bytes(), effects);
    if (!seats_) {
      const ResumePlan* const resumed = std::get_if<ResumePlan>(&config_.plan);
      files_->keep_table(session_->table());
      seat_players(resumed != nullptr ? resumed->seats : session_->own_players());
    }
    for (const Entry& entry : effects.entries) note_entry(entry);
  }
  if (link_) link_->send(now, std::move(effects.send));
  std::ranges::move(effects.entries, std::back_inserter(update_.entries));
  std::ranges::move(effects.messages, std::back_inserter(update_.messages));
  std::ranges::move(effects.reports, std::back_inserter(update_.reports));
}

void NodeLoop::look_for_the_others() {
  const Instant now = steady_ms();
  if (!link_ || replica() == nullptr || !replica()->cluster().me || replica()->leader()) return finder_.reset();
  if (now - looked_at_ < kLookGapMs) return;
  looked_at_ = now;
  if (!finder_) finder_.emplace(config_.bind);
  finder_->poll();
  for (const Address address : finder_->addresses_of(replica()->cluster().log.match_head()))
    replica()->try_address(address);
}

std::optional<Announcement> NodeLoop::announcement() const {
  Announcement about{
      .protocol = kProtocolVersion, .table = lobby_id_, .port = status_.port, .host_name = config_.profile.name};
  const MatchSetup* setup = nullptr;
  if (const Replica* const match = session_->replica()) {
    const ClusterState& cluster = match->cluster();
    if (!cluster.me || match->match().is_over() || match->leader().value_or(*cluster.me) != cluster.me)
      return std::nullopt;
    setup = &cluster.log.header().setup;
    about.table = cluster.log.match_head();
    about.seats_taken = setup->seats;
    about.started = true;
    about.has_password = cluster.log.header().has_password;
  } else if (session_->is_hosting()) {
    const Lobby& lobby = *session_->lobby();
    setup = &lobby.setup;
    about.seats_taken = static_cast<std::uint8_t>(lobby.seats.size() - lobby.open_seats());
    about.has_password = lobby.has_password;
  } else {
    return std::nullopt;
  }
  about.game = setup->game;
  about.map_name = setup->map_name;
  about.seats = setup->seats;
  return about;
}

void NodeLoop::update_status(Instant now) {
  const Replica* const match = replica();
  if (match == nullptr) {
    const Lobby* const lobby = session_->lobby();
    if (lobby == nullptr) return;
    status_.phase = NodeStatus::Phase::lobby;
    if (*lobby == published_lobby_) return;
    update_.lobby = published_lobby_ = *lobby;
    // A new host may have counted a line or two fewer.
    chat_lines_ = std::min(chat_lines_, lobby->table.chat_lines);
    note_chat(lobby->table);
    const Result<void> is_free = check_series_replays(config_.record, lobby->setup.game, lobby->table.series);
    if (!is_free && lobby->table.series.length() > 1) trouble_ = is_free.error();
    return;
  }
  const ClusterState& cluster = match->cluster();
  status_.phase = match->paused() ? NodeStatus::Phase::paused : NodeStatus::Phase::playing;
  status_.machine = cluster.me;
  status_.leader = match->leader();
  const MachineSet heard = cluster.those(
      [&](const Peer& peer) { return &peer == &cluster.self() || now - peer.heard_at < kShownAsSilentMs; });
  const MachineSet heard_by_leader =
      heard.contains(cluster.leader()) ? cluster.machines[cluster.leader()].status.hears : MachineSet();
  const MachineSet never_heard = cluster.those([](const Peer& peer) { return peer.heard_at == kLongAgo; });
  status_.silent = cluster.state().voters() - heard - (match->paused() ? MachineSet() : never_heard & heard_by_leader);
  if (!cluster.me || (!match->paused() && now - seated_at_ < kShownAsSilentMs)) status_.silent = {};
  status_.in_sync = cluster.those([&](const Peer& peer) {
    return !peer.on_other_fork && cluster.match_index(peer) >= cluster.log.entries_through(cluster.log.match().step());
  });
  status_.people = seats_->people();
  status_.may_order = seats_->may_order(*match);
  status_.awaited = match->awaited();
  status_.awaited_since_ms = seats_->step_started();
  status_.turn_ends_ms = seats_->turn_ends();
  status_.stand_in_at_ms = match->stand_in_at();
  status_.clock = seats_->clock(*match);
  status_.turn_left_ms = seats_->turn_left();
  status_.may_pause = seats_->may_pause(*match);
  status_.alone =
      !status_.people.empty() && cluster.machines.size() == 1 &&
      std::ranges::none_of(cluster.spectators, [&](const auto& item) { return cluster.hears(item.second); });
  const std::optional<Parent>& parent = cluster.log.header().parent;
  status_.may_take_back = false;
  for (const Seat seat : status_.alone && !match->match().is_over() ? status_.people : SeatSet()) {
    if (match->state().seat(seat).acted_step > (parent ? parent->steps : 0)) status_.may_take_back = true;
  }
}

void NodeLoop::move_on(Instant now, Text reason) {
  const Replica* const match = replica();
  std::optional<NextLobby> next;
  if (match != nullptr && match->state().ended()) {
    table_.add_result(match->state());
    update_.table = table_;
    next = lobby_after(match->cluster(), table_);
  } else if (session_->host_is_gone() && session_->lobby() != nullptr && session_->lobby()->table.last_match) {
    next = lobby_without_host(*session_->lobby());
  }
  if (!next || leaving_ || (!config_.stays_open && next->lobby.table.series.played == 0))
    return close(std::move(reason));

  std::vector<SeatRequest> players = seats_ ? seats_->players() : session_->own_players();
  if (match != nullptr) {
    last_recording_ = match->cluster().log.recording().bytes();
    close_match();
    status_.phase = NodeStatus::Phase::finished;
    status_.goes_on = true;
    publish();
  }
  open_lobby(now, std::move(*next), std::move(players));
}

void NodeLoop::open_lobby(Instant now, NextLobby next, std::vector<SeatRequest> players) {
  const std::vector<std::string> unsaid = session_->unsaid();
  const bool ready = !config_.stays_open;
  if (next.lobby.host.key == status_.key) {
    config_.plan = plan_to_host(std::move(next), players, ready);
    session_.emplace(session_config(), std::get<HostPlan>(config_.plan));
  } else {
    config_.plan = JoinPlan{next.host_address, std::move(players), ready, std::move(next.lobby)};
    session_.emplace(now, session_config(), std::get<JoinPlan>(config_.plan));
  }
  for (const std::string& text : unsaid) std::ignore = session_->say(text);
  status_ = {.port = status_.port, .key = status_.key};
  published_lobby_.reset();
  audit_published_ = false;
  update_status(now);
}

void NodeLoop::close_match() {
  if (const Replica* const match = replica())
    files_->close(match->cluster().log.recording().bytes(), match->state().ended());
  finder_.reset();
  seats_.reset();
  status_.may_order = status_.awaited = status_.silent = {};
  status_.turn_ends_ms = status_.turn_left_ms = status_.stand_in_at_ms = std::nullopt;
  status_.clock = NodeStatus::Clock::running;
  status_.may_pause = status_.may_take_back = false;
}

void NodeLoop::close(Text reason) {
  const bool ended = replica() != nullptr && replica()->state().ended();
  link_.reset();
  announcer_.reset();
  close_match();
  key_.lock.reset();
  status_.phase = ended ? NodeStatus::Phase::finished : NodeStatus::Phase::stopped;
  status_.goes_on = false;
  status_.stop_reason = std::move(reason);
  status_.password_refused = session_->password_refused();
}

void NodeLoop::abandon(Text reason) {
  if (!closed()) close(std::move(reason));
  publish();
}

void NodeLoop::publish() {
  if (files_ && (session_->replica() != nullptr || !last_recording_.empty())) {
    std::ranges::move(files_->take_messages(), std::back_inserter(update_.messages));
    if (status_.replay.string() != files_->replay().string()) status_.replay = files_->replay();
    status_.write_failed = files_->write_failed();
  }
  if (const Replica* const match = session_->replica(); match != nullptr && match->state().deal()) {
    // The last step shows every hand, so it waits for the true ones.
    const bool audited = match->state().deal()->audit().has_value();
    if (match->match().is_over() && !audited && seats_) return;
    if (update_.header || std::exchange(audit_published_, audited) != audited)
      update_.cards =
          audited ? match->state().dealt_cards() : own_cards(match->state().header(), match->match(), key_.identity);
  }
  const bool has_news = update_.lobby || update_.header || !update_.entries.empty() || !update_.messages.empty();
  if (!has_news && published_ && comparable(*published_) == comparable(status_)) return;
  published_ = update_.status = status_;
  listener_(std::exchange(update_, {}));
}

void NodeLoop::turn() {
  if (closed()) {
    publish();
    wakeup_.wait(-1, -1, -1);
    return;
  }
  const Instant now = steady_ms();
  if (link_)
    link_->receive(now, [&](const Endpoint& from, ByteView message) { session_->receive(now, from, message); });
  look_for_the_others();
  // Before, so that an order goes out at once; and after, so that a bot starts on the new position at once.
  if (seats_) seats_->play(now, *replica(), update_.messages);
  advance(now);
  const bool has_more = seats_ && seats_->play(now, *replica(), update_.messages);
  update_status(now);
  if (!status_.may_take_back && !(seats_ && seats_->is_waiting_for_log(*replica()))) take_backs_asked_ = 0;
  // The move to take back may be the one that a bot has yet to answer.
  if (take_backs_asked_ > 0 && !has_more && !seats_->is_waiting_for_log(*replica())) {
    --take_backs_asked_;
    take_back(now);
    return;
  }
  if (seats_ && seats_->trouble()) trouble_ = seats_->trouble();
  if (trouble_) leave();
  if (session_->closed()) {
    move_on(now, trouble_ ? trouble_->text() : session_->stop_reason());
    return publish();
  }
  publish();

  Instant wake_at = std::min(session_->wake_at(), seats_ && seats_->wake_at() ? *seats_->wake_at() : INT64_MAX);
  if (link_ && link_->is_busy()) wake_at = std::min(wake_at, now + kResendMs / 2);
  const auto timeout_ms = static_cast<int>(has_more ? 0 : std::max<Instant>(0, wake_at - steady_ms()));
  if (wakeup_.wait(link_ ? link_->descriptor() : -1, announcer_ ? announcer_->descriptor() : -1, timeout_ms)) {
    announcer_->answer(announcement());
  }
}

}  // namespace ludo
