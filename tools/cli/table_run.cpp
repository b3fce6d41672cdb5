#include "tools/cli/table_run.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "bots/runner/players.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/table_report.h"

namespace ludo {
namespace {

constexpr const char* kFallbackPlayer = "bot:best";

class UpdateQueue {
 public:
  void put(NodeUpdate update) {
    const std::scoped_lock lock(mutex_);
    updates_.push_back(std::move(update));
    arrived_.notify_one();
  }

  /// Waits a tenth of a second at most.
  std::vector<NodeUpdate> take() {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, std::chrono::milliseconds(100), [&] { return !updates_.empty(); });
    return std::exchange(updates_, {});
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::vector<NodeUpdate> updates_;
};

}  // namespace

Parameter TableFlags::declare(Command& command) {
  const Parameter seat =
      command.option("--seat", players, "Add a player on this machine: bot:NAME, cmd:COMMAND or jar:FILE")
          .value_name("PLAYER");
  command.option("--bind", bind, "Use only this address, for discovery too").value_name("ADDRESS");
  command.option("--port", port, 0, UINT16_MAX, "This machine's UDP port; 0 takes a free one").value_name("P");
  command.option("--name", name, "The name of this machine and its seats");
  command.option("--profile", profile, "The folder with this player's key").value_name("DIR");
  command.option("--record", record, "The replay to write (default: one in the profile)").value_name("FILE");
  command.option("--password", password, "The table's password");
  command.option("--pace", pace_ms, 0, 3'600'000, "Make this machine's bots wait before each order").value_name("MS");
  command.option("--corrupt-at", corrupt_at, 1, INT32_MAX, "Desync drill: change one field after this step")
      .value_name("STEP");
  command.option("--give-up-after", give_up_after_s, 0, 1'000'000, "How long to wait without a majority (default: 60)")
      .value_name("SECONDS");
  command.flag("--continue-alone", continue_alone, "After that wait, fork the match and carry on");
  declare_limit_flags(command, limits);
  command.json_flag(json);
  return seat;
}

Result<NodeConfig> TableFlags::configure() const {
  const Result<std::optional<std::uint32_t>> bound = resolve_bind(bind);
  LUDO_TRY(bound);
  Result<Profile> owner = open_profile(profile);
  LUDO_TRY(owner);
  if (!name.empty()) owner->name = name;
  return NodeConfig{.profile = std::move(*owner),
                    .make_player =
                        [limits = limits](const Game& game, const PlayerSpec& player, Seat seat,
                                          const std::filesystem::path& replay) {
                          return make_player(game, player, seat, replay, limits);
                        },
                    .fallback_player = kFallbackPlayer,
                    .bind = *bound,
                    .port = port,
                    .password = password,
                    .record = record,
                    .pace_ms = pace_ms,
                    .corrupt_at = corrupt_at};
}

std::vector<SeatRequest> TableFlags::requests(const Profile& owner) const {
  std::vector<SeatRequest> list;
  list.reserve(players.size());
  for (const std::string& player : players) list.push_back({owner.name, player});
  return list;
}

Exit run_table(NodeConfig config, const TableFlags& flags) {
  catch_interrupt();
  UpdateQueue updates;
  TableReport report(flags.json, !std::holds_alternative<JoinPlan>(config.plan));
  const Result<std::unique_ptr<Node>> table =
      Node::open(std::move(config), [&](NodeUpdate update) { updates.put(std::move(update)); });
  if (!table) return stop(table.error());

  std::optional<std::int64_t> paused_since;
  while (!report.status().closed()) {
    for (const NodeUpdate& update : updates.take()) report.add(update);
    if (take_interrupt()) (*table)->leave();
    if (report.status().phase != NodeStatus::Phase::paused && !report.lacks_players()) {
      paused_since.reset();
    } else if (!paused_since) {
      paused_since = steady_ms();
    } else if (steady_ms() - *paused_since >= std::int64_t{flags.give_up_after_s} * 1000) {
      const bool forks = flags.continue_alone && report.status().machine;
      forks ? (*table)->continue_without_them() : (*table)->leave();
    }
  }
  const Exit exit = report.conclude();
  if (report.may_resume() &&
      !std::ranges::all_of(flags.players, [](const PlayerSpec& player) { return player.is_bot(); }))
    tell(i18n("give the same --seat flags then, or %1 will play in place of your programs", kFallbackPlayer));
  return exit;
}

}  // namespace ludo
