#include "net/node/local_seats.h"

#include <algorithm>

#include "bots/runner/players.h"

namespace ludo {
namespace {

Result<std::unique_ptr<Player>> make_seat_player(const NodeConfig& config, const Game& game, const PlayerSpec& player,
                                                 const SeatInfo& seated, Seat seat,
                                                 const std::filesystem::path& replay) {
  // The version that the header names, so that the seat plays as it claims to.
  Result<std::optional<BotId>> bot = built_in_bot(game, player, player == seated.player ? seated.bot_version : 0);
  if (!bot) bot = built_in_bot(game, player);
  LUDO_TRY(bot);
  if (*bot) return std::unique_ptr<Player>(std::make_unique<BuiltInPlayer>(**bot));
  if (!config.make_player) return Error("programs cannot play at this table");
  return config.make_player(game, player, seat, replay);
}

}  // namespace

std::vector<SeatRequest> players_of(const Header& header, MachineId machine, std::vector<SeatRequest> requests,
                                    const PlayerSpec& fallback) {
  std::size_t taken = 0;
  for (const Seat seat : header.seats_of(machine)) {
    const SeatInfo& seated = header.seats[seat];
    // A header comes from outside, so a program that it names is never run.
    if (taken == requests.size()) requests.push_back({seated.name, seated.player.is_bot() ? seated.player : fallback});
    requests[taken++].name = seated.name;
  }
  return requests;
}

LocalSeats::LocalSeats(const NodeConfig& config, const Replica& replica, std::span<const SeatRequest> requests,
                       const std::filesystem::path& replay, std::function<void()> wake)
    : pace_ms_(config.pace_ms),
      offline_(config.offline),
      wake_(std::move(wake)),
      seats_(replica.match().seats()),
      players_(requests.begin(), requests.end()) {
  if (!replica.cluster().me) return;
  const Header& header = replica.state().header();
  players_ = players_of(header, *replica.cluster().me, std::move(players_), config.fallback_player);
  std::size_t taken = 0;
  for (const Seat seat : header.seats_of(*replica.cluster().me)) {
    const SeatInfo& seated = header.seats[seat];
    const PlayerSpec& player = players_[taken++].player;
    const PlayerSpec named = seat_info(replica.match().game(), {seated.name, public_player(player)}, 0, {}).player;
    if (named != public_player(seated.player)) seats_[seat].origin = Origin::substitute;
    if (player.is_human()) {
      people_.insert(seat);
    } else if (!replica.state().seat(seat).fault) {
      Result<std::unique_ptr<Player>> made =
          make_seat_player(config, replica.match().game(), player, seated, seat, replay);
      if (made) seats_[seat].own = std::make_unique<BotThread>(std::move(*made), seat, wake_);
      if (!made) trouble_ = made.error();
    }
  }
}

SeatSet LocalSeats::may_order(const Replica& replica) const {
  SeatSet seats;
  const bool real_time = replica.match().timing().tick_ms != 0;
  for (const Seat seat :
       people_&(real_time && replica.cluster().is_voter() ? replica.match().to_play() : replica.seats_to_order())) {
    if (!replica.state().bot_stands_in(seat) && !replica.state().seat(seat).fault && !seats_[seat].resigning)
      seats.insert(seat);
  }
  return seats;
}

bool LocalSeats::is_waiting_for_log(const Replica& replica) const {
  if (replica.match().timing().tick_ms != 0) return false;
  return std::ranges::any_of(seats_, &LocalSeat::resigning) ||
         std::ranges::any_of(replica.cluster().self().orders,
                             [&](const GivenOrder& given) { return people_.contains(given.order.seat); });
}

bool LocalSeats::may_pause(const Replica& replica) const {
  const Timing timing = replica.match().timing();
  return !people_.empty() && replica.state().header().machines.size() == 1 && !replica.match().is_over() &&
         (timing.turn_ms != 0 || timing.tick_ms != 0);
}

NodeStatus::Clock LocalSeats::clock(const Replica& replica) const {
  if (!may_pause(replica)) return NodeStatus::Clock::running;
  if (clock_paused_) return NodeStatus::Clock::paused;
  const bool awaits_person = !(people_ & replica.match().to_play()).empty() &&
                             (!may_order(replica).empty() || replica.match().timing().tick_ms == 0);
  return !has_acted_ && awaits_person ? NodeStatus::Clock::waiting : NodeStatus::Clock::running;
}

void LocalSeats::take_order(const Replica& replica, Seat seat, std::uint32_t step, Bytes order,
                            std::vector<Text>& messages) {
  if (!people_.contains(seat)) return messages.push_back(i18n("that is not your seat"));
  if (replica.match().timing().tick_ms == 0 && step != replica.match().step()) return;
  if (const Result<void> legal = replica.match().check(seat, order); !legal)
    return messages.push_back(legal.error().text());
  seats_[seat].next = {step, {seat, seats_[seat].origin, std::move(order)}};
  has_acted_ = true;
}

void LocalSeats::resign(Seat seat) {
  if (people_.contains(seat)) has_acted_ = seats_[seat].resigning = true;
}

void LocalSeats::keep_time(Instant now, Replica& replica) {
  const AnyMatch& match = replica.match();
  if (std::exchange(step_, match.step()) != match.step()) step_started_ = now;
  const bool new_turn = std::exchange(turn_, match.turn()) != match.turn();
  const bool held = clock(replica) != NodeStatus::Clock::running;
  replica.hold_ticks(held);
  const bool gains_time = held && clock_paused_ && has_acted_;
  if (!std::exchange(pause_noted_, gains_time) && gains_time)
    replica.change_seat({.seat = people_.front(), .kind = SeatChange::Kind::paused});
  if (held && match.timing().tick_ms == 0) {
    if (new_turn || !turn_left_) turn_left_ = !new_turn && turn_ends_ ? *turn_ends_ - now : match.timing().turn_ms;
    return turn_ends_.reset();
  }
  if (turn_left_) turn_ends_ = now + *std::exchange(turn_left_, std::nullopt);
  // The clock starts again once a majority is back, and does not run for a seat whose machine is away.
  const bool runs = match.timing().turn_ms != 0 && match.timing().tick_ms == 0 && replica.leader() &&
                    !replica.paused() && !seats_without_player(replica.state()).contains_all(replica.awaited());
  if (!runs) {
    if (new_turn || replica.paused() || !replica.awaited().empty()) turn_ends_.reset();
  } else if (new_turn || !turn_ends_) {
    turn_ends_ = now + match.timing().turn_ms;
  }
}

void LocalSeats::collect(const Header& header, LocalSeat& local, Seat seat) {
  for (BotThread* const thread : {local.own.get(), local.stand_in.get()}) {
    std::optional<BotThread::Answer> answer = thread != nullptr ? thread->take_answer() : std::nullopt;
    if (!answer) continue;
    if (answer->decision.trouble) {
      trouble_ = answer->decision.trouble;
    } else if (answer->decision.fault) {
      local.failure = fault_entry(header, seat, *answer->decision.fault,
                                  offline_ ? answer->decision.full_reason() : answer->decision.reason);
    } else {
      const Origin origin = thread == local.own.get() ? local.origin : Origin::stand_in;
      local.next = {answer->step, {seat, origin, std::move(answer->decision.order)}};
    }
  }
}

bool LocalSeats::play_seat(Instant now, Seat seat, Replica& replica, std::vector<Text>& messages) {
  const AnyMatch& match = replica.match();
  LocalSeat& local = seats_[seat];
  const bool stood_in = replica.state().bot_stands_in(seat);
  const auto give = [&](Origin origin, Bytes order) {
    const Result<void> given = replica.give_order(seat, origin, std::move(order));
    if (!given) messages.push_back(given.error().text());
    return static_cast<bool>(given);
  };

  if (!stood_in) {
    if (const std::optional<Fault> fault = replica.state().seat(seat).fault)
      return give(Origin::player, match.fault_order(seat, *fault));
    if (local.failure) {
      replica.change_seat(*local.failure);
      return true;
    }
    if (std::exchange(local.resigning, false)) {
      if (match.check(seat, match.resign_order())) return give(Origin::player, match.resign_order());
      replica.change_seat({.seat = seat, .kind = SeatChange::Kind::resigned});
      return true;
    }
  }
  if (std::optional<GivenOrder> next = std::exchange(local.next, std::nullopt)) {
    const bool in_time = next->step == match.step() || match.timing().tick_ms != 0;
    if (in_time && (next->order.origin == Origin::stand_in) == stood_in)
      return give(next->order.origin, std::move(next->order.order));
  }
  if (!stood_in && turn_ends_) {
    if (now >= *turn_ends_) return give(Origin::timed_out, match.timeout_order(seat));
    wake_by(*turn_ends_);
  }

  if (stood_in && !local.stand_in) {
    local.stand_in =
        std::make_unique<BotThread>(std::make_unique<BuiltInPlayer>(*match.game().find_bot("best")), seat, wake_);
  }
  BotThread* const thread = stood_in ? local.stand_in.get() : local.own.get();
  if (thread == nullptr || trouble_ || thread->is_busy()) return false;
  const Instant ask_at = step_started_ + (match.timing().tick_ms == 0 ? pace_ms_ : 0);
  now >= ask_at ? thread->ask(match) : wake_by(ask_at);
  return false;
}

bool LocalSeats::play(Instant now, Replica& replica, std::vector<Text>& messages) {
  keep_time(now, replica);
  wake_at_.reset();
  for (LocalSeat& local : seats_) {
    collect(replica.state().header(), local, static_cast<Seat>(&local - seats_.data()));
    if (local.own && replica.match().is_over()) local.own->finish(replica.match());
  }
  bool gave = false;
  for (const Seat seat : replica.seats_to_order()) gave = play_seat(now, seat, replica, messages) || gave;
  return gave;
}

}  // namespace ludo
