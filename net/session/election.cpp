#include "net/session/election.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr int kObjectionMs = 1000;
constexpr int kCandidateGapMs = 400;
constexpr int kOutbidGapMs = 500;
constexpr Epoch kEpochJumpMax = Epoch{1} << 32;  // So that nobody can use the epochs up.

bool follows_a_leader(const Standpoint& known) {
  const Status& leader = known.machines[known.sequencer()].status;
  return known.sequencer() != known.me && known.in_contact().contains(known.sequencer()) && leader.leading &&
         leader.epoch == known.epoch();
}

}  // namespace

bool Election::has_majority(const Standpoint& known) {
  return known.is_majority(known.in_contact()) || follows_a_leader(known);
}

void Election::update(Standpoint& known, std::optional<Instant> objecting_since) {
  const Epoch before = known.epoch();
  judge(known, objecting_since);
  follow_later_epochs(known);
  if (known.epoch() == before) stand_if_wanted(known);
  if (known.epoch() != before) judge(known, std::nullopt);
}

void Election::judge(Standpoint& known, std::optional<Instant> objecting_since) const {
  Status& own = known.self().status;
  const bool just_opened = known.now - epoch_since_ < kOutOfContactMs;

  const MachineSet contact = known.in_contact();
  if (known.sequencer() == known.me) {
    const MachineSet supporters = known.those([&](const Peer& peer) {
      const Status& theirs = peer.status;
      if (theirs.epoch == own.epoch) return &peer == &known.self() || !theirs.suspects;
      // One that is content with a rival will not come over, and two rivals would outbid each other for ever.
      return theirs.epoch < own.epoch && (theirs.suspects || theirs.epoch % known.machines.size() == known.me);
    });
    own.leading =
        holds_epoch_ && known.is_voter() && known.is_majority(just_opened ? supporters : contact & supporters);
    own.suspects = !own.leading;
    return;
  }
  const Peer& leader = known.machines[known.sequencer()];
  const bool not_heard_yet = just_opened && (!contact.contains(known.sequencer()) || leader.status.epoch < own.epoch);
  const bool disagrees = objecting_since && known.now - *objecting_since >= kObjectionMs;
  own.leading = false;
  own.suspects =
      !known.ledger().voters().contains(known.sequencer()) || disagrees || !(follows_a_leader(known) || not_heard_yet);
}

void Election::follow_later_epochs(Standpoint& known) {
  const Status& own = known.self().status;
  Epoch latest = own.epoch;
  for (const MachineId machine : known.in_contact()) {
    const Epoch epoch = known.machines[machine].status.epoch;
    // One machine alone cannot unseat a sequencer that is doing its job.
    const bool heeded = own.suspects || !known.is_voter() || machine == known.sequencer() ||
                        (own.leading && known.ledger().voters().contains(machine));
    if (heeded && epoch > latest && epoch - own.epoch < kEpochJumpMax) latest = epoch;
  }
  if (latest == own.epoch) return;
  if (!own.leading) return enter(known, latest, false);
  if (known.now - epoch_since_ >= kOutbidGapMs) open_epoch(known, latest);
}

void Election::stand_if_wanted(Standpoint& known) {
  const Status& own = known.self().status;
  const MachineSet discontent = known.in_contact() & known.ledger().voters() & known.those([&](const Peer& peer) {
    return peer.status.suspects && peer.status.epoch == own.epoch && peer.status.entries <= own.entries;
  });
  if (!known.is_voter() || !own.suspects || !known.is_majority(discontent) || known.ledger().ended()) {
    return wanted_since_.reset();
  }
  if (!wanted_since_) wanted_since_ = known.now;
  // The first machine after the old sequencer goes at once, and each of the next a little later.
  int ahead = 0;
  for (std::size_t machine = (known.sequencer() + 1) % known.machines.size(); machine != known.me;
       machine = (machine + 1) % known.machines.size()) {
    ahead += discontent.contains(static_cast<int>(machine)) ? 1 : 0;
  }
  // A new epoch gets time to settle, or two machines could keep answering each other's stale news with another.
  if (known.now >= std::max(*wanted_since_, epoch_since_ + kCandidateGapMs) + ahead * kCandidateGapMs)
    open_epoch(known, own.epoch);
}

void Election::open_epoch(Standpoint& known, Epoch after) {
  const Epoch count = known.machines.size();
  enter(known, after + 1 + (*known.me + count - (after + 1) % count) % count, true);
}

void Election::enter(Standpoint& known, Epoch epoch, bool own) {
  known.self().status.epoch = epoch;
  known.self().status.objects = false;
  holds_epoch_ = own;
  epoch_since_ = known.now;
  wanted_since_.reset();
}

}  // namespace ludo
