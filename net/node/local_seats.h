#pragma once

#include "net/consensus/replica.h"
#include "net/node/bot_thread.h"
#include "net/node/node.h"

namespace ludo {

/// The requests under the names of that machine's seats. A seat without one keeps its built-in bot, or gets `fallback`.
std::vector<SeatRequest> players_of(const Header& header, MachineId machine, std::vector<SeatRequest> requests,
                                    const PlayerSpec& fallback);

/// Gives the orders that this machine owes: from people, bots and programs, from stand-ins, and when time is up.
class LocalSeats {
 public:
  /// `requests` play this machine's seats, in order.
  LocalSeats(const NodeConfig& config, const Replica& replica, std::span<const SeatRequest> requests,
             const std::filesystem::path& replay, std::function<void()> wake);

  void take_order(const Replica& replica, Seat seat, std::uint32_t step, Bytes order, std::vector<Text>& messages);
  void resign(Seat seat);
  void pause_clock(bool paused) { clock_paused_ = paused; }

  /// Returns whether it gave the replica anything.
  bool play(Instant now, Replica& replica, std::vector<Text>& messages);
  /// When play() has something to do by the clock.
  std::optional<Instant> wake_at() const { return wake_at_; }

  /// Why this machine cannot run one of its players. That is no fault of the seat's, so the machine must leave.
  const std::optional<Error>& trouble() const { return trouble_; }
  SeatSet people() const { return people_; }
  /// Who plays this machine's seats, in order, and then any of the requests that got no seat.
  const std::vector<SeatRequest>& players() const { return players_; }
  /// Whether an order or a resignation of theirs is still on its way into the log.
  bool is_waiting_for_log(const Replica& replica) const;
  bool may_pause(const Replica& replica) const;
  NodeStatus::Clock clock(const Replica& replica) const;
  SeatSet may_order(const Replica& replica) const;
  Instant step_started() const { return step_started_; }
  std::optional<Instant> turn_ends() const { return turn_ends_; }
  std::optional<Instant> turn_left() const { return turn_left_; }

 private:
  struct LocalSeat {
    std::unique_ptr<BotThread> own;
    std::unique_ptr<BotThread> stand_in;
    std::optional<SeatChange> failure;
    std::optional<GivenOrder> next;
    Origin origin = Origin::player;
    bool resigning = false;
  };

  void keep_time(Instant now, Replica& replica);
  void collect(const Header& header, LocalSeat& local, Seat seat);
  bool play_seat(Instant now, Seat seat, Replica& replica, std::vector<Text>& messages);
  void wake_by(Instant at) { wake_at_ = std::min(at, wake_at_.value_or(at)); }

  int pace_ms_;
  bool offline_;
  std::function<void()> wake_;
  std::vector<LocalSeat> seats_;
  std::vector<SeatRequest> players_;
  SeatSet people_;
  bool has_acted_ = false;
  bool clock_paused_ = false;
  bool pause_noted_ = false;
  std::optional<Error> trouble_;
  std::optional<std::uint32_t> step_;
  std::optional<std::uint32_t> turn_;
  Instant step_started_ = 0;
  std::optional<Instant> turn_ends_;
  std::optional<Instant> turn_left_;  // While the clock is held.
  std::optional<Instant> wake_at_;
};

}  // namespace ludo
