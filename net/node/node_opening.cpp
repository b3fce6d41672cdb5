#include "net/node/node_opening.h"

#include "net/node/local_seats.h"
#include "net/node/next_lobby.h"
#include "net/node/saved_table.h"
#include "net/node/series_replays.h"
#include "replays/format/frames.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

Result<void> check_plan(const NodeConfig& config) {
  LUDO_TRY(check_name(config.profile.name));
  if (const HostPlan* const plan = std::get_if<HostPlan>(&config.plan)) {
    LUDO_TRY(check_host_plan(*plan));
    LUDO_TRY(check_series_replays(config.record, plan->setup.game, plan->series));
  } else if (const JoinPlan* const join = std::get_if<JoinPlan>(&config.plan)) {
    for (const SeatRequest& seat : join->seats) LUDO_TRY(check_name(seat.name));
    // An unfinished replay may be this machine's own, from before a restart.
    if (!config.record.empty() && !check_unused(config.record) &&
        verify_file(config.record).verdict != Verdict::unfinished) {
      return check_unused(config.record);
    }
  }
  return {};
}

/// With --record, a resumed match goes on in a copy.
Result<void> choose_resumed_file(NodeConfig& config, const std::filesystem::path& file) {
  std::error_code ignored;
  if (config.record.empty() || std::filesystem::equivalent(config.record, file, ignored)) {
    config.record = file;
    return {};
  }
  const Result<Bytes> bytes = read_file(file, kReplayBytesMax);
  LUDO_TRY(bytes);
  return write_new_file(config.record, *bytes);
}

/// Replaces the ResumePlan with one to host the next match of the series.
Result<void> plan_rest_of_series(NodeConfig& config, const MatchState& ended, const PublicKey& key, Table table) {
  const auto& resumed = std::get<ResumePlan>(config.plan);
  const MachineId me = *ended.header().machine_with(key);
  if (config.record.empty()) config.record = record_behind(config.profile, resumed.file, table.series);
  const std::vector<SeatRequest> players = players_of(ended.header(), me, resumed.seats, config.fallback_player);
  table.add_result(ended);
  config.plan = plan_to_host(lobby_to_resume(ended.header(), me, std::move(table)), players, true);
  return check_plan(config);
}

Result<std::unique_ptr<Link>> open_link(NodeConfig& config, const Identity& identity) {
  const JoinPlan* const join = std::get_if<JoinPlan>(&config.plan);
  if (join != nullptr && join->address.is_loopback() && !config.bind) config.bind = Address::kLoopback;
  Result<std::unique_ptr<Link>> link =
      Link::open(identity, config.bind, config.port.value_or(join != nullptr ? 0 : kDefaultPort));
  return link || config.port ? std::move(link) : Link::open(identity, config.bind, 0);
}

}  // namespace

Result<NodeParts> open_node_parts(NodeConfig config) {
  LUDO_TRY(check_plan(config));
  std::optional<Header> resumed;
  Result<KeyLease> key = KeyLease{config.profile.identity};
  if (const ResumePlan* const plan = std::get_if<ResumePlan>(&config.plan)) {
    const Verification saved = verify_file(plan->file);
    const bool is_finished = saved.verdict == Verdict::valid;
    if (!saved.state || (!is_finished && saved.verdict != Verdict::unfinished))
      return Error("%1 cannot be resumed: %2", plan->file.string(), saved.reason);
    const Header& header = saved.state->header();
    std::optional<Table> table = is_finished ? waiting_series(config.profile, header) : std::nullopt;
    if (is_finished && !table)
      return Error("%1 is a finished match: play on from one of its steps instead", plan->file.string());
    key = lease_key_of(config.profile, header);
    LUDO_TRY(key);
    LUDO_TRY(table ? plan_rest_of_series(config, *saved.state, key->identity.key(), std::move(*table))
                   : choose_resumed_file(config, plan->file));
    if (!is_finished) resumed = header;
    config.offline = header.machines.size() == 1 && !config.port;
  } else if (!config.offline) {
    key = lease_free_key(config.profile);
  }
  Result<std::unique_ptr<Link>> link = config.offline ? std::unique_ptr<Link>() : open_link(config, key->identity);
  LUDO_TRY(link);
  return NodeParts{std::move(config), std::move(*key), std::move(*link), std::move(resumed)};
}

}  // namespace ludo
