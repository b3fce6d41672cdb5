#include "net/consensus/paxos.h"

#include "net/consensus/desync_report.h"

namespace ludo {
namespace {

/// Those who promised this term, and whose earlier vote on this entry, if any, is in hand.
MachineSet promised(const ClusterState& cluster) {
  const Status& own = cluster.self().status;
  return cluster.state().voters() & cluster.in_contact() & cluster.those([&](const Peer& peer) {
    const Status& theirs = peer.status;
    if (theirs.term != own.term || theirs.entries > own.entries) return false;
    return theirs.entries < own.entries || !theirs.vote ||
           (peer.voted && peer.voted->index == own.entries &&
            Vote{peer.voted->term, cluster.log.head_with(peer.voted->entry)} == theirs.vote);
  });
}

std::optional<Entry> latest_vote_among(const ClusterState& cluster, MachineSet machines) {
  const Proposal* latest = nullptr;
  for (const MachineId machine : machines) {
    const Peer& peer = cluster.machines[machine];
    const bool voted = peer.status.entries == cluster.log.entries() && peer.status.vote;
    if (voted && (latest == nullptr || peer.voted->term > latest->term)) latest = &*peer.voted;
  }
  Entry entry;
  if (latest == nullptr || !decode_entry(latest->entry, entry)) return std::nullopt;
  // An entry that no sound machine could have voted for cannot have been committed.
  if (std::holds_alternative<Fork>(entry) || !cluster.log.allows(entry)) return std::nullopt;
  return entry;
}

}  // namespace

std::optional<Instant> Paxos::objecting_since(Term term) const {
  return objection_ && objection_->term == term ? std::optional(objection_->since) : std::nullopt;
}

bool Paxos::is_decided(const ClusterState& cluster) const {
  if (!voted_) return false;
  const Status& own = cluster.self().status;
  const MachineSet same_vote = cluster.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries && peer.status.vote == own.vote; });
  const MachineSet committed = cluster.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries + 1 && peer.status.head == own.vote->head; });
  return cluster.is_majority(same_vote) || !committed.empty();
}

void Paxos::vote_for(const ClusterState& cluster, Bytes entry) {
  voted_ = Proposal{cluster.term(), cluster.log.entries(), std::move(entry)};
  objection_.reset();
}

bool Paxos::answer(ClusterState& cluster, const Approves& approves) {
  const std::optional<Proposal>& proposal = cluster.machines[cluster.leader()].voted;
  const bool answered = objecting_since(cluster.term()) || (voted_ && voted_->term == cluster.term());
  if (answered || !proposal || proposal->term != cluster.term() || proposal->index != cluster.log.entries() ||
      !cluster.in_contact().contains(cluster.leader())) {
    return false;
  }
  if (cluster.log.try_entry(proposal->entry) == ReplicatedLog::Fit::fits &&
      !std::holds_alternative<Fork>(cluster.log.tried()) && approves(cluster.log.tried())) {
    vote_for(cluster, proposal->entry);
    return true;
  }
  objection_ = {cluster.term(), cluster.now};
  note_dispute(cluster.now);
  return false;
}

Paxos::Lead Paxos::defend_proposal(ClusterState& cluster) {
  const MachineSet objectors = cluster.in_contact() & cluster.those([&](const Peer& peer) {
    return peer.status.objects && peer.status.term == cluster.term() && peer.status.entries == cluster.log.entries();
  });
  // A voter that cannot follow the log objects to nothing, as it never gets this far.
  const MachineSet stuck = stuck_voters(cluster);
  if (!stuck.empty() && !cluster.is_majority(cluster.in_contact() - stuck)) note_dispute(cluster.now);
  if (objectors.empty()) return Lead::waiting;
  note_dispute(cluster.now);
  cluster.log.try_entry(voted_->entry);
  cluster.log.recheck();
  // If it no longer fits, it was this machine that desynced, and a term has only one proposal.
  return cluster.log.try_entry(voted_->entry) == ReplicatedLog::Fit::fits ? Lead::waiting : Lead::needs_new_term;
}

Paxos::Lead Paxos::lead(ClusterState& cluster, const NextEntry& next_entry) {
  if (voted_ && voted_->term == cluster.term()) return defend_proposal(cluster);
  const MachineSet heard = promised(cluster);
  if (!cluster.is_majority(heard)) return Lead::waiting;
  std::optional<Entry> entry = latest_vote_among(cluster, heard);
  if (!entry) entry = next_entry();
  if (!entry) return Lead::waiting;

  // A step always goes out with this machine's own hash. If the earlier proposal was committed, a majority has
  // checked that hash, and will outvote any other.
  Step* const step = std::get_if<Step>(&*entry);
  std::optional<Bytes> bytes = step != nullptr ? cluster.log.with_own_hash(std::move(*step)) : encode_entry(*entry);
  if (!bytes || cluster.log.try_entry(*bytes) != ReplicatedLog::Fit::fits) return Lead::waiting;
  vote_for(cluster, std::move(*bytes));
  return Lead::proposed;
}

}  // namespace ludo
