#include "net/node/node_loop.h"

#include <algorithm>

#include "net/node/build_info.h"
#include "platform/clock.h"
#include "replays/face_down/draw.h"

namespace ludo {
namespace {

constexpr int kLookGapMs = 250;
constexpr int kShownAsSilentMs = 1000;

auto comparable(const NodeStatus& s) {
  return std::tie(s.phase, s.replay, s.write_failed, s.machine, s.leader, s.silent, s.in_sync, s.people, s.may_order,
                  s.awaited, s.awaited_since_ms, s.turn_ends_ms, s.stand_in_at_ms);
}

}  // namespace

NodeLoop::NodeLoop(NodeParts parts, Node::Listener listener)
    : config_(std::move(parts.config)),
      listener_(std::move(listener)),
      key_(std::move(parts.key)),
      files_(config_.profile, key_, config_.record),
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
  open_session(parts.resumed);
}

void NodeLoop::open_session(const std::optional<Header>& resumed) {
  SessionConfig session{
      .self = {key_.identity, config_.profile.name, config_.password, random_digest()},
      .build = build_description(),
      .offline = config_.offline,
      .run = static_cast<std::uint32_t>(random_number()),
      .injected_desync = config_.corrupt_at ? std::optional(InjectedDesync{*config_.corrupt_at}) : std::nullopt,
      .new_header = [] { return new_header({}, false); },
      .open_match =
          [this](const Header& header) {
            Result<Saved> saved = files_.open(header);
            if (saved) saved_entries_ = saved->entries;
            return saved;
          }};
  visit_with(
      config_.plan, [&](const HostPlan& plan) { session_.emplace(std::move(session), plan); },
      [&](const JoinPlan& plan) { session_.emplace(steady_ms(), std::move(session), plan); },
      [&](const ResumePlan&) { session_.emplace(steady_ms(), std::move(session), *resumed); });
}

void NodeLoop::set_seat(Seat seat, SeatPlan plan) {
  HostPlan* const host = std::get_if<HostPlan>(&config_.plan);
  if (host == nullptr || closed() || replica() != nullptr || seat >= host->seats.size()) return;
  if (const Result<void> named = plan.here ? check_name(plan.here->name) : Result<void>(); !named)
    return tell(named.error().text());
  host->seats[seat] = plan;
  session_->set_seat(seat, std::move(plan));
}

void NodeLoop::give_order(Seat seat, std::uint32_t step, Bytes order) {
  if (seats_) seats_->take_order(*replica(), seat, step, std::move(order), update_.messages);
  published_.reset();  // The screen waits to hear whether it may give another.
}

void NodeLoop::resign(Seat seat) {
  if (seats_) seats_->resign(seat);
}

void NodeLoop::save_as(const std::filesystem::path& path) {
  if (const Replica* const match = session_->replica()) files_.save_as(path, match->cluster().log.recording().bytes());
}

void NodeLoop::seat_players() {
  std::vector<SeatRequest> requests;
  visit_with(
      config_.plan,
      [&](const HostPlan& plan) {
        for (const SeatPlan& seat : plan.seats) {
          if (seat.here) requests.push_back(*seat.here);
        }
      },
      [&](const auto& plan) { requests = plan.seats; });
  seats_.emplace(config_, *replica(), requests, files_.replay(), [this] { wakeup_.ring(); });
  seated_at_ = steady_ms();
  update_.header = std::make_shared<const Header>(replica()->state().header());
  update_.entries = std::move(saved_entries_);
}

void NodeLoop::advance(Instant now) {
  Effects effects = session_->advance(now);
  if (const Replica* const match = replica()) {
    files_.write(match->cluster().log.recording().bytes(), effects);
    if (!seats_) seat_players();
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
  } else if (std::holds_alternative<HostPlan>(config_.plan)) {
    const Lobby& lobby = *session_->lobby();
    setup = &lobby.setup;
    about.seats_taken = static_cast<std::uint8_t>(lobby.seats.size() - lobby.open_seats());
    about.has_password = !config_.password.empty();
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
    if (lobby != nullptr) status_.phase = NodeStatus::Phase::lobby;
    if (lobby != nullptr && *lobby != published_lobby_) update_.lobby = published_lobby_ = *lobby;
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
}

void NodeLoop::close(Text reason) {
  const Replica* const match = replica();
  const bool ended = match != nullptr && match->state().ended();
  link_.reset();
  announcer_.reset();
  finder_.reset();
  if (match != nullptr) files_.close(match->cluster().log.recording().bytes(), ended);
  seats_.reset();
  key_.lock.reset();
  status_.phase = ended ? NodeStatus::Phase::finished : NodeStatus::Phase::stopped;
  status_.stop_reason = std::move(reason);
  status_.password_refused = session_->password_refused();
  status_.may_order = status_.awaited = status_.silent = {};
  status_.turn_ends_ms = status_.stand_in_at_ms = std::nullopt;
}

void NodeLoop::abandon(Text reason) {
  if (!closed()) close(std::move(reason));
  publish();
}

void NodeLoop::publish() {
  std::ranges::move(files_.take_messages(), std::back_inserter(update_.messages));
  if (session_->replica() != nullptr && status_.replay.string() != files_.replay().string())
    status_.replay = files_.replay();
  status_.write_failed = files_.write_failed();
  if (const Replica* const match = session_->replica(); match != nullptr && match->state().deal()) {
    // The last step shows every hand, so it waits for the true ones.
    const bool audited = match->state().deal()->audit().has_value();
    if (match->match().is_over() && !audited && !closed()) return;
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
  const std::optional<Error> trouble = seats_ ? seats_->trouble() : std::nullopt;
  if (trouble) session_->leave(now);
  update_status(now);
  if (session_->closed()) close(trouble ? trouble->text() : session_->stop_reason());
  publish();
  if (closed()) return;

  Instant wake_at = std::min(session_->wake_at(), seats_ && seats_->wake_at() ? *seats_->wake_at() : INT64_MAX);
  if (link_ && link_->is_busy()) wake_at = std::min(wake_at, now + kResendMs / 2);
  const auto timeout_ms = static_cast<int>(has_more ? 0 : std::max<Instant>(0, wake_at - steady_ms()));
  if (wakeup_.wait(link_ ? link_->descriptor() : -1, announcer_ ? announcer_->descriptor() : -1, timeout_ms)) {
    announcer_->answer(announcement());
  }
}

}  // namespace ludo
