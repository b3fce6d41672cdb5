// What the players on this machine ask of a replica.

#include <algorithm>

#include "net/session/replica.h"

namespace ludo {
namespace {

constexpr std::size_t kQueuedRequestsMax = 64;

}  // namespace

SeatSet Replica::seats_to_order() const {
  if (!known_.is_voter() || !caught_up_ || leaving_since_ || closed_) return {};
  SeatSet seats;
  for (const Seat seat : match().to_play()) {
    const bool stood_in = ledger().bot_stands_in(seat);
    const bool mine = stood_in ? known_.self().status.leading : known_.log.header().seats[seat].machine == known_.me;
    const bool given = std::ranges::any_of(known_.self().orders, [&](const GivenOrder& order) {
      return order.order.seat == seat && (order.order.origin == Origin::stand_in) == stood_in &&
             known_.is_pending(order);
    });
    // A fault or a resignation must be in the log before the order that follows from it.
    const bool changing = std::ranges::any_of(requests_, [&](const auto& request) {
      const SeatChange* const change = std::get_if<SeatChange>(&request);
      return change != nullptr && change->seat == seat;
    });
    if (mine && !given && !changing) seats.insert(seat);
  }
  return seats;
}

Result<void> Replica::give_order(Seat seat, Origin origin, Bytes order) {
  if (seat >= match().seats() || (known_.log.header().seats[seat].machine != known_.me && origin != Origin::stand_in)) {
    return refuse("that is not your seat");
  }
  LUDO_TRY(match().check(seat, order));
  if (!seats_to_order().contains(seat) || (origin == Origin::stand_in) != ledger().bot_stands_in(seat)) {
    return refuse("it is not your turn");
  }
  known_.self().orders.push_back({match().step(), {seat, origin, std::move(order)}});
  journal_changed_ = true;
  courier_.has_new_cargo();
  return {};
}

Result<void> Replica::say(const std::string& text) {
  LUDO_TRY(check_chat(text));
  if (match().is_over()) return refuse("the game is over");
  if (requests_.size() >= kQueuedRequestsMax || (known_.me && ledger().machine(*known_.me).requests >= kRequestsMax)) {
    return refuse("that is too many messages");
  }
  requests_.emplace_back(Chat{.by = known_.me.value_or(0), .text = text});
  return {};
}

void Replica::change_seat(SeatChange change) {
  if (!known_.me) return;
  change.by = *known_.me;
  const bool needless = change.kind == SeatChange::Kind::hint && ledger().machine(change.by).requests >= kRequestsMax;
  if (!needless && std::ranges::find(requests_, std::variant<Chat, SeatChange>(change)) == requests_.end()) {
    requests_.emplace_back(std::move(change));
  }
}

void Replica::stand_in_now() {
  for (const Seat seat : seats_without_player(ledger())) change_seat({.seat = seat});
}

}  // namespace ludo
