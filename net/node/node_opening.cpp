#include "net/node/node_opening.h"

#include "net/node/series_replays.h"
#include "replays/format/frames.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

Result<Header> header_to_resume(const std::filesystem::path& file) {
  const Verification saved = verify_file(file);
  if (saved.verdict == Verdict::valid)
    return Error("%1 is a finished match: play on from one of its steps instead", file.string());
  if (saved.verdict != Verdict::unfinished || !saved.state)
    return Error("%1 cannot be resumed: %2", file.string(), saved.reason);
  return saved.state->header();
}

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
    Result<Header> header = header_to_resume(plan->file);
    LUDO_TRY(header);
    resumed = std::move(*header);
    key = lease_key_of(config.profile, *resumed);
    LUDO_TRY(key);
    LUDO_TRY(choose_resumed_file(config, plan->file));
    config.offline = resumed->machines.size() == 1 && !config.port;
  } else if (!config.offline) {
    key = lease_free_key(config.profile);
  }
  Result<std::unique_ptr<Link>> link = config.offline ? std::unique_ptr<Link>() : open_link(config, key->identity);
  LUDO_TRY(link);
  return NodeParts{std::move(config), std::move(*key), std::move(*link), std::move(resumed)};
}

}  // namespace ludo
