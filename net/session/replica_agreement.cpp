// How an entry becomes final. The match's safety rests on this file alone.

#include <algorithm>

#include "net/session/inquiry.h"
#include "net/session/replica.h"

namespace ludo {

bool Replica::has_order_not_given(const Step& step) const {
  return knows_own_orders_ && std::ranges::any_of(step.orders, [&](const SeatOrder& order) {
           const bool in_my_name = known_.log.header().seats[order.seat].machine == known_.me &&
                                   (order.origin == Origin::player || order.origin == Origin::timed_out);
           return in_my_name && std::ranges::none_of(known_.self().orders, [&](const GivenOrder& given) {
                    return given.order == order && known_.is_pending(given);
                  });
         });
}

AgreedLog::Fit Replica::finalize(ByteView entry, Effects& effects) {
  if (const AgreedLog::Fit fit = known_.log.try_entry(entry); fit != AgreedLog::Fit::fits) return fit;
  if (const Step* const step = known_.log.tried_step(); step != nullptr && !disowned_ && has_order_not_given(*step)) {
    disowned_ = journal_changed_ = true;
    effects.messages.push_back(
        ludo::say("Step %1 holds an order in your name that you did not give. This machine will not "
                  "seal the replay.",
                  match().step() + 1));
  }
  known_.log.append(entry, effects);

  Peer& self = known_.self();
  const Entry& added = effects.entries.back();
  if (const Step* const step = std::get_if<Step>(&added)) {
    // A machine that has lost its journal cannot vouch for orders from before, until it sees a new one played.
    knows_own_orders_ =
        knows_own_orders_ || std::ranges::any_of(self.orders, [&](const GivenOrder& given) {
          return given.order.origin != Origin::stand_in && std::ranges::count(step->orders, given.order) > 0;
        });
    std::erase_if(self.orders, [&](const GivenOrder& given) { return !known_.is_pending(given); });
  } else if (const DesyncNote* const note = std::get_if<DesyncNote>(&added)) {
    courier_.remember_note(*note);
    effects.reports.push_back(*note);
  } else if (std::holds_alternative<Fork>(added)) {
    majority_at_ = known_.now;
  } else if (known_.me && !requests_.empty() && added == entry_of(requests_.front())) {
    requests_.pop_front();
  }
  sequencer_.saw(known_, added);
  self.voted.reset();
  self.status.objects = false;
  disputed_since_.reset();
  deadlock_reported_ = false;
  return AgreedLog::Fit::fits;
}

bool Replica::learn_what_is_final(Effects& effects) {
  const Peer& self = known_.self();
  if (!self.voted) return false;
  const Status& own = self.status;
  const MachineSet same_vote = known_.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries && peer.status.vote == own.vote; });
  const MachineSet have_it_final = known_.those(
      [&](const Peer& peer) { return peer.status.entries == own.entries + 1 && peer.status.head == own.vote->head; });
  if (!known_.is_majority(same_vote) && have_it_final.empty()) return false;
  return finalize(Bytes(self.voted->entry), effects) == AgreedLog::Fit::fits;
}

void Replica::vote_for(Bytes entry) {
  known_.self().voted = Proposal{known_.epoch(), known_.log.entries(), std::move(entry)};
  known_.self().status.objects = false;
  journal_changed_ = true;
}

void Replica::note_dispute() {
  if (!disputed_since_) disputed_since_ = known_.now;
}

void Replica::answer_proposal() {
  Peer& self = known_.self();
  const std::optional<Proposal>& proposal = known_.machines[known_.sequencer()].voted;
  const bool answered = self.status.objects || (self.voted && self.voted->epoch == known_.epoch());
  if (answered || !proposal || proposal->epoch != known_.epoch() || proposal->index != known_.log.entries() ||
      !known_.in_contact().contains(known_.sequencer())) {
    return;
  }
  const bool fits = known_.log.try_entry(proposal->entry) == AgreedLog::Fit::fits;
  const Step* const step = known_.log.tried_step();
  if (fits && !std::holds_alternative<Fork>(known_.log.tried()) && (step == nullptr || !has_order_not_given(*step))) {
    return vote_for(proposal->entry);
  }
  self.status.objects = true;
  objecting_since_ = known_.now;
  note_dispute();
}

bool Replica::propose() {
  const Peer& self = known_.self();
  const Status& own = self.status;
  if (self.voted && self.voted->epoch == own.epoch) {
    const MachineSet objectors = known_.in_contact() & known_.those([&](const Peer& peer) {
      return peer.status.objects && peer.status.epoch == own.epoch && peer.status.entries == own.entries;
    });
    // A voter that cannot follow the log objects to nothing, as it never gets this far.
    if (const MachineSet stuck = stuck_voters(known_);
        !stuck.empty() && !known_.is_majority(known_.in_contact() - stuck))
      note_dispute();
    if (objectors.empty()) return false;
    note_dispute();
    known_.log.try_entry(self.voted->entry);
    known_.log.recheck();
    if (known_.log.try_entry(self.voted->entry) == AgreedLog::Fit::fits) return false;
    election_.open_epoch(known_, own.epoch);  // It was this machine that slipped, and an epoch has one proposal.
    return true;
  }

  // Those who promised this epoch, and whose earlier vote on this entry, if any, is in hand.
  const MachineSet promised = known_.ledger().voters() & known_.in_contact() & known_.those([&](const Peer& peer) {
    const Status& theirs = peer.status;
    if (theirs.epoch != own.epoch || theirs.entries > own.entries) return false;
    return theirs.entries < own.entries || !theirs.vote ||
           (peer.voted && peer.voted->index == own.entries &&
            Vote{peer.voted->epoch, known_.log.head_with(peer.voted->entry)} == theirs.vote);
  });
  if (!known_.is_majority(promised)) return false;

  const Proposal* latest = nullptr;
  for (const MachineId machine : promised) {
    const Peer& peer = known_.machines[machine];
    const bool voted = peer.status.entries == own.entries && peer.status.vote;
    if (voted && (latest == nullptr || peer.voted->epoch > latest->epoch)) latest = &*peer.voted;
  }
  std::optional<Entry> entry;
  if (latest != nullptr && !decode_entry(latest->entry, entry.emplace())) entry.reset();
  // An entry that no sound machine could have voted for cannot have become final.
  if (entry && (std::holds_alternative<Fork>(*entry) || !ledger().check(*entry))) entry.reset();
  if (!entry) entry = sequencer_.next_entry(known_);
  if (!entry) return false;

  // A step always goes out with this machine's own hash. If the earlier proposal became final, a majority has
  // checked that hash, and will outvote any other.
  Step* const step = std::get_if<Step>(&*entry);
  std::optional<Bytes> bytes = step != nullptr ? known_.log.with_own_hash(std::move(*step)) : encode_entry(*entry);
  if (!bytes || known_.log.try_entry(*bytes) != AgreedLog::Fit::fits) return false;
  vote_for(std::move(*bytes));
  return true;
}

}  // namespace ludo
