#pragma once

#include <filesystem>
#include <functional>

#include "bots/runner/player.h"
#include "net/lobby/plans.h"
#include "profiles/profile.h"

namespace ludo {

/// Carries on a saved match with the same keys, and looks for its other machines at their last addresses and on the
/// LAN. If it is a finished match whose series waits, this machine hosts the next one, and the others' seats are open.
struct ResumePlan {
  std::filesystem::path file;
  std::vector<SeatRequest> seats;  // Who plays this key's seats, in order, if not those in the header.
};

/// A plan to play on from a step of a replay, in a new file. Its seats are all open, for the caller to fill.
Result<HostPlan> branch_plan(const std::filesystem::path& replay, std::uint32_t step);

struct NodeConfig {
  using MakePlayer = std::function<Result<std::unique_ptr<Player>>(const Game&, const PlayerSpec& player, Seat,
                                                                   const std::filesystem::path& replay)>;

  Profile profile;  // Its name is this machine's.
  std::variant<HostPlan, JoinPlan, ResumePlan> plan;
  MakePlayer make_player;  // For programs; built-in bots need none.
  /// Who plays a returning seat that the header gives to a person or a program, when the plan names nobody.
  PlayerSpec fallback_player;

  bool offline = false;  // No socket is opened. A resumed match with one machine is offline by itself.
  std::optional<std::uint32_t> bind;
  std::optional<std::uint16_t> port;  // Unset: the usual port if it is free, or else any.
  std::string password;
  std::filesystem::path record;  // Unset: a new file in the profile's replays folder.
  int pace_ms = 0;
  std::optional<std::uint32_t> corrupt_at;
  /// After a match the table goes back to its lobby, and the next one waits for set_ready(). Otherwise it plays a
  /// series through by itself, and then closes.
  bool stays_open = false;
};

/// How things stand at the table, beyond what the log says. Times are those of steady_ms().
struct NodeStatus {
  enum class Phase : std::uint8_t {
    connecting,
    lobby,
    playing,
    paused,    // No majority can be reached. It resumes by itself.
    finished,  // The log has its end entry, and the replay is closed.
    stopped,   // The table has closed for another reason, or on request.
  };

  /// The game's own clock, which only a match of one machine can hold.
  enum class Clock : std::uint8_t {
    running,
    waiting,  // For the first order of a person here.
    paused,
  };

  Phase phase = Phase::connecting;
  Text stop_reason;
  bool password_refused = false;
  std::uint16_t port = 0;
  PublicKey key{};  // This machine's. A second copy of the program on one profile gets a key of its own.
  std::filesystem::path replay;
  bool write_failed = false;

  std::optional<MachineId> machine;  // Nothing for a spectator.
  std::optional<MachineId> leader;
  MachineSet silent;   // Voting machines that have not been heard for a while, and are not yet marked away.
  MachineSet in_sync;  // Machines that are known to have the same hash for the last step.
  SeatSet people;      // The seats that people play on this machine.
  SeatSet may_order;   // Those of them from which give_order() takes an order now.
  SeatSet awaited;     // Seats whose order has not come yet.
  std::int64_t awaited_since_ms = 0;
  std::optional<std::int64_t> turn_ends_ms;
  std::optional<std::int64_t> stand_in_at_ms;  // When a bot next takes over the seat of a machine that is away.
  Clock clock = Clock::running;
  std::optional<std::int64_t> turn_left_ms;  // In place of turn_ends_ms, while the clock is held.
  bool may_pause = false;
  bool alone = false;  // People play here, and no other machine plays or watches. They may take moves back.
  bool may_take_back = false;
  bool goes_on = false;  // With `finished`: the table's next lobby follows.

  bool closed() const { return (phase == Phase::finished && !goes_on) || phase == Phase::stopped; }
};

/// All that is new since the last update. A screen follows the match by feeding the entries to a MatchState of its own.
struct NodeUpdate {
  NodeStatus status;
  std::optional<Lobby> lobby;            // When it has changed.
  std::shared_ptr<const Header> header;  // When a match starts, and when it starts over after a take-back.
  std::optional<Bytes> cards;  // For MatchState::learn(), before the entries: the true cards that this machine knows.
  std::vector<Entry> entries;  // Committed ones, in order. With the header: those that the match already had.
  std::vector<DesyncNote> reports;  // Those of the new entries, and any that could not get into the log.
  std::vector<Text> messages;       // Refusals and warnings, for the person.
  std::optional<Table> table;       // With the header, and again with the result in it once the match has finished.
  std::vector<ChatLine> chat;       // The new lines, from lobbies and matches alike.
};

/// Joins a session, its link, the players on this machine and the replay file. It runs on threads of its own, so
/// none of these calls waits. A desync's report is saved at desync_report_path() before its note is passed on.
class Node {
 public:
  /// Called on the table's thread, only when something has changed.
  using Listener = std::function<void(NodeUpdate)>;

  /// Fails at once on a port that is taken, a file that would be replaced, and the like.
  static Result<std::unique_ptr<Node>> open(NodeConfig config, Listener listener);
  /// Leaves first, if need be, which can take two seconds on a bad network. The listener is not called afterwards.
  virtual ~Node() = default;

  // In the lobby.
  /// After a match, this offers or accepts the next one. It starts once the host and every seated guest are ready.
  virtual void set_ready(bool ready) = 0;
  /// The host may set any seat, and a guest who had it is sent away. A guest may set its own, or an open one.
  virtual void set_seat(Seat seat, SeatPlan plan) = 0;
  /// For the host: another game, map, rules or number of seats. Of the plan's seats, only the new ones count.
  virtual void change_match(HostPlan plan) = 0;
  /// For the host, once Lobby::can_start().
  virtual void start() = 0;

  virtual void say(std::string text) = 0;
  /// `step` is the number of steps in the position that the person saw: an order for an older one is dropped. In
  /// real time it joins the next tick that it can.
  virtual void give_order(Seat seat, std::uint32_t step, Bytes order) = 0;
  /// At the seat's next chance.
  virtual void resign(Seat seat) = 0;
  /// Has the replay note that the seat's player took a hint.
  virtual void note_hint(Seat seat) = 0;
  /// While NodeStatus::may_take_back: goes back to before the last move of a person here. The replay notes it.
  virtual void take_back() = 0;
  /// While NodeStatus::may_pause. The replay notes it, if the clock was running.
  virtual void pause_clock(bool paused) = 0;
  /// Lets a bot play for every machine that is away, without waiting.
  virtual void stand_in_now() = 0;
  /// While paused: writes a fork, and carries on with the machines that can be reached.
  virtual void continue_without_them() = 0;
  /// Changes one field of this machine's state after the next step. It needs another machine to compare with.
  virtual void desync_drill() = 0;
  /// Writes the replay so far to a new file, and records there from then on. It works after the table has closed too.
  virtual void save_as(std::filesystem::path path) = 0;
  /// Seals, hands over and closes. The replay is then a saved game.
  virtual void leave() = 0;
};

}  // namespace ludo
