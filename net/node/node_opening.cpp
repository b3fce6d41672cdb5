// From a plan to a table with its key, link and session.

#include "net/node/build_info.h"
#include "net/node/node_loop.h"
#include "platform/clock.h"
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

/// All that can be known to be wrong before anyone is kept waiting.
Result<void> check_plan(const NodeConfig& config) {
  LUDO_TRY(check_name(config.profile.name));
  if (const HostPlan* const plan = std::get_if<HostPlan>(&config.plan)) {
    LUDO_TRY(MatchState::open({.setup = plan->setup}));
    if (plan->seats.size() != plan->setup.seats) return Error("the plan has another number of seats than the set-up");
    for (const SeatPlan& seat : plan->seats) {
      if (seat.here) LUDO_TRY(check_name(seat.here->name));
    }
    if (!config.record.empty()) LUDO_TRY(check_unused(config.record));
  } else if (const JoinPlan* const join = std::get_if<JoinPlan>(&config.plan)) {
    for (const SeatRequest& entrant : join->seats) LUDO_TRY(check_name(entrant.name));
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

}  // namespace

Result<std::unique_ptr<NodeLoop>> NodeLoop::open(NodeConfig config, Node::Listener listener) {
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

  std::unique_ptr<NodeLoop> loop(new NodeLoop(std::move(config), std::move(listener), std::move(*key)));
  if (!loop->config_.offline) LUDO_TRY(loop->open_link());
  loop->open_session(resumed);
  if (loop->session_->closed()) return Error(loop->session_->stop_reason());
  return loop;
}

NodeLoop::NodeLoop(NodeConfig config, Node::Listener listener, KeyLease key)
    : config_(std::move(config)),
      listener_(std::move(listener)),
      key_(std::move(key)),
      files_(config_.profile, key_, config_.record),
      lobby_id_{random_number()} {
  status_.key = key_.identity.key();
}

Result<void> NodeLoop::open_link() {
  const JoinPlan* const join = std::get_if<JoinPlan>(&config_.plan);
  if (join != nullptr && join->address.is_loopback() && !config_.bind) config_.bind = Address::kLoopback;
  Result<std::unique_ptr<Link>> link =
      Link::open(key_.identity, config_.bind, config_.port.value_or(join != nullptr ? 0 : kDefaultPort));
  if (!link && !config_.port) link = Link::open(key_.identity, config_.bind, 0);
  LUDO_TRY(link);
  link_ = std::move(*link);
  status_.port = link_->port();
  announcer_.emplace(config_.bind);
  if (announcer_->descriptor() < 0 && join == nullptr) {
    tell(i18n("This table cannot be announced on the LAN. Others can still join it by its address."));
  }
  return {};
}

void NodeLoop::open_session(const std::optional<Header>& resumed) {
  SessionConfig session{.identity = key_.identity,
                        .name = config_.profile.name,
                        .password = config_.password,
                        .build = build_description(),
                        .run = static_cast<std::uint32_t>(random_number()),
                        .drill = config_.corrupt_at ? std::optional(InjectedDesync{*config_.corrupt_at}) : std::nullopt,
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

}  // namespace ludo
