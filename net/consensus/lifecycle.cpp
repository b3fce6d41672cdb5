#include "net/consensus/lifecycle.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr int kPauseAfterMs = kAwayMs - kOutOfContactMs;
constexpr int kLoneEndGapMs = 100;
constexpr int kForkThoughtMs = 1000;

}  // namespace

void Lifecycle::stop(Text reason) {
  closed_ = true;
  stop_reason_ = std::move(reason);
}

void Lifecycle::ask_for_fork(Instant now) {
  if (paused_ && !fork_asked_at_) fork_asked_at_ = now;
}

void Lifecycle::hear_replaced(Instant now) {
  if (now - std::exchange(replaced_at_, now) >= kOutOfContactMs) replaced_since_ = now;
  // One machine's word is not enough: the others must have stopped answering too.
  if (paused_ && now - replaced_since_ >= kOutOfContactMs) stop(replaced_text());
}

void Lifecycle::hear_evicted(const ClusterState& cluster, std::optional<DesyncNote> note, Effects& effects) {
  const std::optional<StateDump>& own = cluster.log.state_dump();
  if (!own || own->repaired) return;
  if (!evicted_since_) evicted_since_ = cluster.now;
  if (note && note->step == own->step) {
    note->step = 0;  // The log would refuse a step that it has not reached.
    const bool sound = static_cast<bool>(cluster.state().check(*note));
    note->step = own->step;
    if (sound) effects.reports.push_back(std::move(*note));
  } else if (cluster.now - *evicted_since_ < kLeaveMs) {
    return;  // The report may still come.
  }
  stop(
      i18n("this machine is set aside: it computes step %1 differently from the others, even after replaying the "
           "log. Check that all run the same version",
           own->step));
}

bool Lifecycle::may_follow(const ClusterState& cluster, const Fork& fork) const {
  if (!cluster.me) return true;
  return !cluster.has_majority() &&
         (fork.kept.contains(*cluster.me) || (fork_heard_since_ && cluster.now - *fork_heard_since_ >= kForkThoughtMs));
}

void Lifecycle::saw_fork(Instant now) {
  majority_at_ = now;
  paused_ = false;
  fork_asked_at_.reset();
}

std::optional<Fork> Lifecycle::fork_to_make(const ClusterState& cluster, bool deadlocked, MachineSet stallers) const {
  if (!fork_asked_at_) return std::nullopt;
  if (deadlocked) return Fork{MachineSet::only(*cluster.me)};
  // Survivors who ask at the same time must end up in one match. So each first gets level with those that it hears,
  // which follows any fork that they have made. Level machines that fork at once write the very same entry.
  const MachineSet unlevel = cluster.those([&](const Peer& peer) {
    return &peer != &cluster.self() && cluster.hears(peer) && peer.status.entries != cluster.log.entries();
  });
  if (!unlevel.empty() && cluster.now - *fork_asked_at_ < kAwayMs) return std::nullopt;
  const MachineSet staying = cluster.those([](const Peer& peer) { return !peer.status.leaving; });
  return Fork{((cluster.in_contact() & staying) - unlevel - stallers) | MachineSet::only(*cluster.me)};
}

std::optional<Entry> Lifecycle::update_pause(const ClusterState& cluster, bool deadlocked, MachineSet stallers) {
  const MatchState& state = cluster.state();
  const Instant now = cluster.now;
  const MachineSet company = cluster.in_contact() - stallers;
  const bool has_majority = stallers.empty() ? cluster.has_majority() : cluster.is_majority(company);
  if (cluster.me ? has_majority : !cluster.in_contact().empty()) majority_at_ = now;
  paused_ = !state.ended() && (now - majority_at_ >= kPauseAfterMs || deadlocked);
  if (!fork_heard_since_ && !cluster.those([&](const Peer& peer) { return peer.status.forks > state.forks(); }).empty())
    fork_heard_since_ = now;
  if (!paused_) fork_asked_at_.reset();
  if (!paused_ || !cluster.me) return {};
  if (!state.match().is_over()) return fork_to_make(cluster, deadlocked, stallers);

  // Once the rules have ended the game, nobody can spoil the replay by leaving.
  paused_ = false;
  if (now - majority_at_ < kPauseAfterMs + *cluster.me * kLoneEndGapMs) return {};
  // One change at a time, since it may give the company a majority again, and they would then refuse the next.
  if (!cluster.is_voter()) return MembershipChange{*cluster.me, MembershipChange::Kind::back};
  const MachineSet missing = state.voters() - company;
  if (missing.empty()) return {};
  return MembershipChange{missing.front(), MembershipChange::Kind::silent};
}

void Lifecycle::update_closing(const ClusterState& cluster) {
  const MatchState& state = cluster.state();
  const Instant now = cluster.now;
  const auto lags = [&](const Peer& peer) {
    return &peer != &cluster.self() && !peer.on_other_fork && now - peer.heard_at < kAwayMs &&
           peer.status.entries < cluster.log.entries();
  };
  if (state.ended()) {
    if (!ended_at_) ended_at_ = now;
    const MachineSet sure = cluster.those(
        [&](const Peer& peer) { return peer.status.all_ended && peer.status.head == cluster.log.head(); });
    all_ended_ = cluster.me && (cluster.those(lags).empty() || !sure.empty());
    const bool spectators_level =
        std::ranges::none_of(cluster.spectators, [&](const auto& item) { return lags(item.second); });
    closed_ = closed_ || !cluster.me || (all_ended_ && spectators_level) || now - *ended_at_ >= kFarewellMs;
  }
  if (!leaving_since_ || closed_) return;
  const bool last_one =
      cluster.is_voter() && state.voters().size() == 1 && !cluster.self().seal && !state.match().is_over();
  const bool handed_over = (!cluster.is_voter() || last_one) && (cluster.those(lags) & state.voters()).empty();
  closed_ = !cluster.me || handed_over || paused_ || now - *leaving_since_ >= kLeaveMs;
}

}  // namespace ludo
