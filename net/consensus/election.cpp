#include "net/consensus/election.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr int kObjectionMs = 1000;
constexpr int kCandidateGapMs = 400;
constexpr int kOutbidGapMs = 500;
constexpr Term kTermJumpMax = Term{1} << 32;  // So that nobody can use the terms up.

bool follows_a_leader(const ClusterState& known) {
  const Status& leader = known.machines[known.leader()].status;
  return known.leader() != known.me && known.in_contact().contains(known.leader()) && leader.leading &&
         leader.term == known.term();
}

}  // namespace

bool Election::has_majority(const ClusterState& known) {
  return known.is_majority(known.in_contact()) || follows_a_leader(known);
}

void Election::update(ClusterState& known, std::optional<Instant> objecting_since) {
  const Term before = known.term();
  judge(known, objecting_since);
  follow_later_terms(known);
  if (known.term() == before) stand_if_wanted(known);
  if (known.term() != before) judge(known, std::nullopt);
}

void Election::judge(ClusterState& known, std::optional<Instant> objecting_since) const {
  Status& own = known.self().status;
  const bool just_opened = known.now - term_since_ < kOutOfContactMs;

  const MachineSet contact = known.in_contact();
  if (known.leader() == known.me) {
    const MachineSet supporters = known.those([&](const Peer& peer) {
      const Status& theirs = peer.status;
      if (theirs.term == own.term) return &peer == &known.self() || !theirs.suspects;
      // One that is content with a rival will not come over, and two rivals would outbid each other for ever.
      return theirs.term < own.term && (theirs.suspects || theirs.term % known.machines.size() == known.me);
    });
    own.leading = holds_term_ && known.is_voter() && known.is_majority(just_opened ? supporters : contact & supporters);
    own.suspects = !own.leading;
    return;
  }
  const Peer& leader = known.machines[known.leader()];
  const bool not_heard_yet = just_opened && (!contact.contains(known.leader()) || leader.status.term < own.term);
  const bool disagrees = objecting_since && known.now - *objecting_since >= kObjectionMs;
  own.leading = false;
  own.suspects =
      !known.state().voters().contains(known.leader()) || disagrees || !(follows_a_leader(known) || not_heard_yet);
}

void Election::follow_later_terms(ClusterState& known) {
  const Status& own = known.self().status;
  Term latest = own.term;
  for (const MachineId machine : known.in_contact()) {
    const Term term = known.machines[machine].status.term;
    // One machine alone cannot unseat a leader that is doing its job.
    const bool heeded = own.suspects || !known.is_voter() || machine == known.leader() ||
                        (own.leading && known.state().voters().contains(machine));
    if (heeded && term > latest && term - own.term < kTermJumpMax) latest = term;
  }
  if (latest == own.term) return;
  if (!own.leading) return enter(known, latest, false);
  if (known.now - term_since_ >= kOutbidGapMs) open_term(known, latest);
}

void Election::stand_if_wanted(ClusterState& known) {
  const Status& own = known.self().status;
  const MachineSet discontent = known.in_contact() & known.state().voters() & known.those([&](const Peer& peer) {
    return peer.status.suspects && peer.status.term == own.term && peer.status.entries <= own.entries;
  });
  if (!known.is_voter() || !own.suspects || !known.is_majority(discontent) || known.state().ended()) {
    return wanted_since_.reset();
  }
  if (!wanted_since_) wanted_since_ = known.now;
  // The first machine after the old leader goes at once, and each of the next a little later.
  int ahead = 0;
  for (std::size_t machine = (known.leader() + 1) % known.machines.size(); machine != known.me;
       machine = (machine + 1) % known.machines.size()) {
    ahead += discontent.contains(static_cast<int>(machine)) ? 1 : 0;
  }
  // A new term gets time to settle, or two machines could keep answering each other's stale news with another.
  if (known.now >= std::max(*wanted_since_, term_since_ + kCandidateGapMs) + ahead * kCandidateGapMs)
    open_term(known, own.term);
}

void Election::open_term(ClusterState& known, Term after) {
  const Term count = known.machines.size();
  enter(known, after + 1 + (*known.me + count - (after + 1) % count) % count, true);
}

void Election::enter(ClusterState& known, Term term, bool own) {
  known.self().status.term = term;
  known.self().status.objects = false;
  holds_term_ = own;
  term_since_ = known.now;
  wanted_since_.reset();
}

}  // namespace ludo
