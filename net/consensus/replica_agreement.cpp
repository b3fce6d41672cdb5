// How an entry becomes final. The match's safety rests on this file alone.

#include <algorithm>

#include "net/consensus/desync_report.h"
#include "net/consensus/replica.h"

namespace ludo {

bool Replica::has_order_not_given(const Step& step) const {
  return knows_own_orders_ && std::ranges::any_of(step.orders, [&](const SeatOrder& order) {
           const bool in_my_name = cluster_.log.header().seats[order.seat].machine == cluster_.me &&
                                   (order.origin == Origin::player || order.origin == Origin::timed_out);
           return in_my_name && std::ranges::none_of(cluster_.self().orders, [&](const GivenOrder& given) {
                    return given.order == order && cluster_.is_pending(given);
                  });
         });
}

ReplicatedLog::Fit Replica::commit(ByteView entry, Effects& effects) {
  if (const ReplicatedLog::Fit fit = cluster_.log.try_entry(entry); fit != ReplicatedLog::Fit::fits) return fit;
  if (const Step* const step = cluster_.log.tried_step(); step != nullptr && !disowned_ && has_order_not_given(*step)) {
    disowned_ = journal_changed_ = true;
    effects.messages.push_back(
        i18n("Step %1 holds an order in your name that you did not give. This machine will not "
                   "seal the replay.",
                   match().step() + 1));
  }
  cluster_.log.append(entry, effects);

  Peer& self = cluster_.self();
  const Entry& added = effects.entries.back();
  if (const Step* const step = std::get_if<Step>(&added)) {
    // A machine that has lost its journal cannot vouch for orders from before, until it sees a new one played.
    knows_own_orders_ =
        knows_own_orders_ || std::ranges::any_of(self.orders, [&](const GivenOrder& given) {
          return given.order.origin != Origin::stand_in && std::ranges::count(step->orders, given.order) > 0;
        });
    std::erase_if(self.orders, [&](const GivenOrder& given) { return !cluster_.is_pending(given); });
  } else if (const DesyncNote* const note = std::get_if<DesyncNote>(&added)) {
    outbox_.remember_note(*note);
    effects.reports.push_back(*note);
  } else if (std::holds_alternative<Fork>(added)) {
    majority_at_ = cluster_.now;
  } else if (cluster_.me && !requests_.empty() && added == entry_of(requests_.front())) {
    requests_.pop_front();
  }
  proposer_.saw(cluster_, added);
  self.voted.reset();
  self.status.objects = false;
  disputed_since_.reset();
  deadlock_reported_ = false;
  return ReplicatedLog::Fit::fits;
}

bool Replica::learn_what_is_final(Effects& effects) {
  const Peer& self = cluster_.self();
  if (!self.voted) return false;
  const Status& own = self.status;
  const MachineSet same_vote = cluster_.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries && peer.status.vote == own.vote; });
  const MachineSet have_it_final = cluster_.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries + 1 && peer.status.head == own.vote->head; });
  if (!cluster_.is_majority(same_vote) && have_it_final.empty()) return false;
  return commit(Bytes(self.voted->entry), effects) == ReplicatedLog::Fit::fits;
}

void Replica::vote_for(Bytes entry) {
  cluster_.self().voted = Proposal{cluster_.term(), cluster_.log.entries(), std::move(entry)};
  cluster_.self().status.objects = false;
  journal_changed_ = true;
}

void Replica::note_dispute() {
  if (!disputed_since_) disputed_since_ = cluster_.now;
}

void Replica::answer_proposal() {
  Peer& self = cluster_.self();
  const std::optional<Proposal>& proposal = cluster_.machines[cluster_.leader()].voted;
  const bool answered = self.status.objects || (self.voted && self.voted->term == cluster_.term());
  if (answered || !proposal || proposal->term != cluster_.term() || proposal->index != cluster_.log.entries() ||
      !cluster_.in_contact().contains(cluster_.leader())) {
    return;
  }
  const bool fits = cluster_.log.try_entry(proposal->entry) == ReplicatedLog::Fit::fits;
  const Step* const step = cluster_.log.tried_step();
  if (fits && !std::holds_alternative<Fork>(cluster_.log.tried()) && (step == nullptr || !has_order_not_given(*step))) {
    return vote_for(proposal->entry);
  }
  self.status.objects = true;
  objecting_since_ = cluster_.now;
  note_dispute();
}

bool Replica::propose() {
  const Peer& self = cluster_.self();
  const Status& own = self.status;
  if (self.voted && self.voted->term == own.term) {
    const MachineSet objectors = cluster_.in_contact() & cluster_.those([&](const Peer& peer) {
      return peer.status.objects && peer.status.term == own.term && peer.status.entries == own.entries;
    });
    // A voter that cannot follow the log objects to nothing, as it never gets this far.
    if (const MachineSet stuck = stuck_voters(cluster_);
        !stuck.empty() && !cluster_.is_majority(cluster_.in_contact() - stuck))
      note_dispute();
    if (objectors.empty()) return false;
    note_dispute();
    cluster_.log.try_entry(self.voted->entry);
    cluster_.log.recheck();
    if (cluster_.log.try_entry(self.voted->entry) == ReplicatedLog::Fit::fits) return false;
    election_.open_term(cluster_, own.term);  // It was this machine that desynced, and a term has one proposal.
    return true;
  }

  // Those who promised this term, and whose earlier vote on this entry, if any, is in hand.
  const MachineSet promised = cluster_.state().voters() & cluster_.in_contact() & cluster_.those([&](const Peer& peer) {
    const Status& theirs = peer.status;
    if (theirs.term != own.term || theirs.entries > own.entries) return false;
    return theirs.entries < own.entries || !theirs.vote ||
           (peer.voted && peer.voted->index == own.entries &&
            Vote{peer.voted->term, cluster_.log.head_with(peer.voted->entry)} == theirs.vote);
  });
  if (!cluster_.is_majority(promised)) return false;

  const Proposal* latest = nullptr;
  for (const MachineId machine : promised) {
    const Peer& peer = cluster_.machines[machine];
    const bool voted = peer.status.entries == own.entries && peer.status.vote;
    if (voted && (latest == nullptr || peer.voted->term > latest->term)) latest = &*peer.voted;
  }
  std::optional<Entry> entry;
  if (latest != nullptr && !decode_entry(latest->entry, entry.emplace())) entry.reset();
  // An entry that no sound machine could have voted for cannot have become final.
  if (entry && (std::holds_alternative<Fork>(*entry) || !state().check(*entry))) entry.reset();
  if (!entry) entry = proposer_.next_entry(cluster_);
  if (!entry) return false;

  // A step always goes out with this machine's own hash. If the earlier proposal became final, a majority has
  // checked that hash, and will outvote any other.
  Step* const step = std::get_if<Step>(&*entry);
  std::optional<Bytes> bytes = step != nullptr ? cluster_.log.with_own_hash(std::move(*step)) : encode_entry(*entry);
  if (!bytes || cluster_.log.try_entry(*bytes) != ReplicatedLog::Fit::fits) return false;
  vote_for(std::move(*bytes));
  return true;
}

}  // namespace ludo
