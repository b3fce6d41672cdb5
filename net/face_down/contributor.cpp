#include "net/face_down/contributor.h"

#include <algorithm>

#include "net/face_down/proposals.h"
#include "replays/face_down/audit.h"
#include "replays/face_down/draw.h"
#include "replays/face_down/proofs.h"

namespace ludo {
namespace {

/// A leader could tell this machine alone that a lock is committed, to see what it opens. So the voters that this
/// machine hears must be seen to have the same log. One that lags is waited for only so long, and then a majority
/// will do. Where only the leader can be reached, its word has to.
bool log_is_confirmed(const ClusterState& cluster) {
  const MachineSet heard = cluster.in_contact() & cluster.state().voters();
  const MachineSet level = cluster.level(cluster.turning_point);
  return level.contains_all(heard) || !cluster.is_majority(heard) ||
         (cluster.is_majority(level) && cluster.now - cluster.turning_point_at >= kOutOfContactMs);
}

}  // namespace

Contributor::Contributor(const MatchState& state, const Identity& identity)
    : identity_(identity),
      me_(*state.header().machine_with(identity.key())),
      secrets_(identity, state.header().draw->parties[me_].nonce),
      cards_(own_cards(state.header(), state.match(), identity)) {}

bool Contributor::is_usurped(const MatchState& state) const {
  for (std::size_t at = 0; at < cards_.size() && !state.deal()->audit(); ++at) {
    const Seat holder = state.deal()->holders()[at];
    if (cards_[at] != kUnknownCard && state.deal()->known_holder(cards_[at]).value_or(holder) != holder) return true;
  }
  return false;
}

Opening Contributor::opening(const ClusterState& cluster) const {
  Opening opening{me_, secrets_.salt(cluster.log.match().step())};
  if (!hides_orders(cluster.state())) return opening;
  for (const GivenOrder& given : cluster.self().orders) {
    if (cluster.is_pending(given) && is_from_own_machine(given.order.origin)) opening.orders.push_back(given.order);
  }
  return opening;
}

bool Contributor::cannot_open(const ClusterState& cluster) const {
  const Pledge* const pledge = cluster.state().pledge_of(me_);
  return pledge != nullptr && cluster.pool.find<Opening>(me_) == nullptr &&
         pledge->commitment != commitment_to(opening(cluster), pledge->step);
}

void Contributor::offer_orders(ClusterState& cluster) const {
  const MatchState& state = cluster.state();
  const AnyMatch& match = state.match();
  Pool& pool = cluster.pool;
  SeatSet given_seats;
  for (const GivenOrder& given : cluster.self().orders) {
    const Seat seat = given.order.seat;
    if (!cluster.is_pending(given) || !is_from_own_machine(given.order.origin)) continue;
    given_seats.insert(seat);
    if (hides_orders(state) || pool.find<SignedOrder>(me_, seat) != nullptr || !match.check(seat, given.order.order))
      continue;
    SignedOrder order{given.step, given.order, match.shown_cards(seat, given.order.order)};
    if (!check_order(state, order)) continue;
    order.signature = sign_in(state.header(), identity_, statement_of(order));
    pool.add(state, order, cluster.now);
  }

  if (state.pledge_of(me_) != nullptr) {
    if (pool.find<Opening>(me_) == nullptr && log_is_confirmed(cluster)) pool.add(state, opening(cluster), cluster.now);
  } else if (state.lock() == nullptr && !state.deal() && !match.is_over() && pool.find<Pledge>(me_) == nullptr &&
             given_seats.contains_all(seats_to_pledge(state, me_)) &&
             (cluster.is_voter() || !hides_orders(state) || (match.to_play() & state.header().seats_of(me_)).empty())) {
    Pledge pledge{me_, match.step(), commitment_to(opening(cluster), match.step())};
    pledge.signature = sign_in(state.header(), identity_, statement_of(pledge));
    pool.add(state, pledge, cluster.now);
  }
}

void Contributor::offer_complaint(ClusterState& cluster, MachineId absent) const {
  const MatchState& state = cluster.state();
  if (!cluster.is_voter() || !state.voters().contains(absent) || cluster.pool.find<Complaint>(me_, absent) != nullptr)
    return;
  const Digest statement = absence_statement(state, me_, absent);
  cluster.pool.add(state, Complaint{absent, statement, {me_, sign_in(state.header(), identity_, statement)}},
                   cluster.now);
}

void Contributor::disclose(ClusterState& cluster, Disclosure::Kind kind, MachineId owner) const {
  const MatchState& state = cluster.state();
  Disclosure disclosure{me_, kind, owner, secrets_.deck_secret()};
  if (cluster.pool.find<Disclosure>(me_, owner) != nullptr || !state.check(disclosure) || !log_is_confirmed(cluster))
    return;
  if (kind == Disclosure::Kind::part) {
    disclosure.value = escrow_pad(secrets_.deck_secret(), state.header().draw->parties[owner].escrow_key, owner, me_);
  }
  disclosure.signature = sign_in(state.header(), identity_, statement_of(disclosure));
  cluster.pool.add(state, disclosure, cluster.now);
}

void Contributor::offer_disclosures(ClusterState& cluster, MachineSet overdue, MachineSet withholders) const {
  const MatchState& state = cluster.state();
  using enum Disclosure::Kind;
  if (state.deal()->disclosed().contains(me_) && must_disclose(state)) return;
  if (must_disclose(state)) return disclose(cluster, secret, me_);
  if (is_usurped(state)) return disclose(cluster, accusation, me_);
  const MachineSet hidden = machines_with_hidden_cards(state);
  // So that the others can open a hand without this machine. Two are needed to keep each other's secret.
  if (!hidden.contains(me_) && hidden.size() >= 2) disclose(cluster, spent, me_);

  // One that asks to come back is not gone, whatever the leader makes of it.
  const MachineSet returning =
      cluster.those([&](const Peer& peer) { return cluster.hears(peer) && peer.status.wants_back; }) - withholders;
  const MachineSet gone = (overdue & hidden) - MachineSet::only(me_) - returning;
  if (gone.empty() || !cluster.is_voter()) return;
  if (!has_lost_hand(state)) {
    for (const MachineId owner : gone) disclose(cluster, part, owner);
  } else if (gone == hidden - state.voters()) {
    disclose(cluster, secret, me_);
  }
}

bool Contributor::contribute(ClusterState& cluster, const Watchdog& watchdog, MachineSet overdue) const {
  const MatchState& state = cluster.state();
  const std::size_t before = cluster.pool.items().size();
  const Peer& self = cluster.self();
  offer_orders(cluster);
  if (state.deal()) offer_disclosures(cluster, overdue, watchdog.withholders(cluster));
  if ((self.status.leaving && !state.match().is_over()) || cannot_open(cluster)) offer_complaint(cluster, me_);
  for (const MachineId accused : cluster.machines[cluster.leader()].status.accuses & state.voters()) {
    if (accused != me_ && watchdog.agrees_with(cluster, accused)) offer_complaint(cluster, accused);
  }
  if (self.request && cluster.is_voter() && cluster.pool.find<SignedRequest>(me_) == nullptr) {
    const Digest statement = request_statement(state, me_, entry_of(self.request->body));
    cluster.pool.add(state, SignedRequest{*self.request, sign_in(state.header(), identity_, statement)}, cluster.now);
  }
  return cluster.pool.items().size() > before;
}

}  // namespace ludo
