// What the players on this machine ask of a replica.

#include <algorithm>

#include "net/consensus/replica.h"

namespace ludo {
namespace {

constexpr std::size_t kQueuedRequestsMax = 64;

}  // namespace

SeatSet Replica::seats_to_order() const {
  if (!cluster_.is_voter() || !caught_up_ || leaving_since_ || closed_) return {};
  SeatSet seats;
  for (const Seat seat : match().to_play()) {
    const bool stood_in = state().bot_stands_in(seat);
    const bool mine =
        stood_in ? cluster_.self().status.leading : cluster_.log.header().seats[seat].machine == cluster_.me;
    const bool given = std::ranges::any_of(cluster_.self().orders, [&](const GivenOrder& order) {
      return order.order.seat == seat && (order.order.origin == Origin::stand_in) == stood_in &&
             cluster_.is_pending(order);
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
  if (seat >= match().seats() ||
      (cluster_.log.header().seats[seat].machine != cluster_.me && origin != Origin::stand_in)) {
    return Error("that is not your seat");
  }
  LUDO_TRY(match().check(seat, order));
  if (!seats_to_order().contains(seat) || (origin == Origin::stand_in) != state().bot_stands_in(seat)) {
    return Error("it is not your turn");
  }
  cluster_.self().orders.push_back({match().step(), {seat, origin, std::move(order)}});
  journal_changed_ = true;
  outbox_.has_new_cargo();
  return {};
}

Result<void> Replica::say(const std::string& text) {
  LUDO_TRY(check_chat(text));
  if (match().is_over()) return Error("the game is over");
  if (requests_.size() >= kQueuedRequestsMax ||
      (cluster_.me && state().machine(*cluster_.me).requests >= kRequestsMax)) {
    return Error("that is too many messages");
  }
  requests_.emplace_back(Chat{.by = cluster_.me.value_or(0), .text = text});
  return {};
}

void Replica::change_seat(SeatChange change) {
  if (!cluster_.me) return;
  change.by = *cluster_.me;
  const bool needless = change.kind == SeatChange::Kind::hint && state().machine(change.by).requests >= kRequestsMax;
  if (!needless && std::ranges::find(requests_, std::variant<Chat, SeatChange>(change)) == requests_.end()) {
    requests_.emplace_back(std::move(change));
  }
}

void Replica::stand_in_now() {
  for (const Seat seat : seats_without_player(state())) change_seat({.seat = seat});
}

}  // namespace ludo
