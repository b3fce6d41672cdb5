#include "net/consensus/election.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr int kCandidateGapMs = 400;
constexpr int kOutbidGapMs = 500;
constexpr Term kTermJumpMax = Term{1} << 32;  // So that nobody can use the terms up.

}  // namespace

void Election::update(const ClusterState& cluster, bool distrusts) {
  const Term before = term_;
  judge(cluster, distrusts);
  follow_later_terms(cluster);
  if (term_ == before) stand_if_wanted(cluster);
  if (term_ != before) judge(cluster, false);
}

void Election::judge(const ClusterState& cluster, bool distrusts) {
  const bool just_opened = cluster.now - term_since_ < kOutOfContactMs;
  const MachineSet contact = cluster.in_contact();
  const MachineId leader = cluster.leader_of(term_);
  if (leader == cluster.me) {
    const MachineSet supporters = cluster.those([&](const Peer& peer) {
      const Status& theirs = peer.status;
      if (&peer == &cluster.self()) return true;
      if (theirs.term == term_) return !theirs.suspects;
      // One that is content with a rival will not come over, and two rivals would outbid each other for ever.
      return theirs.term < term_ && (theirs.suspects || cluster.leader_of(theirs.term) == cluster.me);
    });
    leading_ =
        holds_term_ && cluster.is_voter() && cluster.is_majority(just_opened ? supporters : contact & supporters);
    suspects_ = !leading_;
    return;
  }
  const bool not_heard_yet = just_opened && (!contact.contains(leader) || cluster.machines[leader].status.term < term_);
  leading_ = false;
  suspects_ = !cluster.state().voters().contains(leader) || distrusts || !(cluster.is_led_in(term_) || not_heard_yet);
}

void Election::follow_later_terms(const ClusterState& cluster) {
  Term latest = term_;
  for (const MachineId machine : cluster.in_contact()) {
    const Term term = cluster.machines[machine].status.term;
    // One machine alone cannot unseat a leader that is doing its job.
    const bool heeded = suspects_ || !cluster.is_voter() || machine == cluster.leader_of(term_) ||
                        (leading_ && cluster.state().voters().contains(machine));
    if (heeded && term > latest && term - term_ < kTermJumpMax) latest = term;
  }
  if (latest == term_) return;
  if (!leading_) return enter(cluster.now, latest, false);
  if (cluster.now - term_since_ >= kOutbidGapMs) open_term(cluster, latest);
}

void Election::stand_if_wanted(const ClusterState& cluster) {
  if (!cluster.is_voter() || !suspects_ || cluster.state().ended()) return wanted_since_.reset();
  const MachineSet discontent = cluster.in_contact() & cluster.state().voters() & cluster.those([&](const Peer& peer) {
    return &peer == &cluster.self() ||
           (peer.status.suspects && peer.status.term == term_ && peer.status.entries <= cluster.log.entries());
  });
  if (!cluster.is_majority(discontent)) return wanted_since_.reset();
  if (!wanted_since_) wanted_since_ = cluster.now;
  // The first machine after the old leader goes at once, and each of the next a little later.
  int ahead = 0;
  for (Term term = term_ + 1; cluster.leader_of(term) != cluster.me; ++term) {
    ahead += discontent.contains(cluster.leader_of(term)) ? 1 : 0;
  }
  // A new term gets time to settle, or two machines could keep answering each other's stale news with another.
  if (cluster.now >= std::max(*wanted_since_, term_since_ + kCandidateGapMs) + ahead * kCandidateGapMs) {
    open_term(cluster, term_);
  }
}

void Election::open_term(const ClusterState& cluster, Term after) {
  Term term = after + 1;
  while (cluster.leader_of(term) != cluster.me) ++term;
  enter(cluster.now, term, true);
}

void Election::enter(Instant now, Term term, bool own) {
  term_ = term;
  holds_term_ = own;
  term_since_ = now;
  wanted_since_.reset();
}

}  // namespace ludo
