#include "net/consensus/local_input.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::size_t kQueuedRequestsMax = 64;
constexpr std::size_t kQueuedForSpectatorsMax = 16;

}  // namespace

void LocalInput::restore(const ClusterState& cluster, const HardState& saved) {
  disowned_ = saved.disowned;
  if (saved.entries > cluster.log.entries()) return;  // The replay is an older copy.
  knows_own_orders_ = saved.knows_own_orders;
  std::ranges::copy_if(saved.orders, std::back_inserter(orders_),
                       [&](const GivenOrder& given) { return given.order.seat < cluster.log.match().seats(); });
  if (cluster.state().deal()) drop_illegal_orders(cluster);
}

/// An audit can change a hand.
void LocalInput::drop_illegal_orders(const ClusterState& cluster) {
  std::erase_if(orders_, [&](const GivenOrder& given) {
    return cluster.is_pending(given) &&
           (given.order.origin == Origin::stand_in || !cluster.log.match().check(given.order.seat, given.order.order));
  });
}

void LocalInput::save(HardState& saved) const {
  saved.orders = orders_;
  saved.knows_own_orders = knows_own_orders_;
  saved.disowned = disowned_;
}

SeatSet LocalInput::seats_to_order(const ClusterState& cluster) const {
  const bool locked = cluster.state().lock() != nullptr && cluster.log.match().timing().tick_ms == 0;
  if (!cluster.is_voter() || !caught_up_ || locked) return {};
  SeatSet seats;
  for (const Seat seat : cluster.log.match().to_play()) {
    const bool stood_in = cluster.state().bot_stands_in(seat);
    const bool mine = stood_in ? cluster.self().status.leading : cluster.log.header().seats[seat].machine == cluster.me;
    const bool given = std::ranges::any_of(orders_, [&](const GivenOrder& order) {
      return order.order.seat == seat && (order.order.origin == Origin::stand_in) == stood_in &&
             cluster.is_pending(order);
    });
    // A fault or a resignation must be in the log before the order that follows from it.
    const bool changing = std::ranges::any_of(requests_, [&](const Request::Body& request) {
      const SeatChange* const change = std::get_if<SeatChange>(&request);
      return change != nullptr && change->seat == seat;
    });
    if (mine && !given && !changing) seats.insert(seat);
  }
  return seats;
}

Result<void> LocalInput::give_order(const ClusterState& cluster, SeatOrder order) {
  const AnyMatch& match = cluster.log.match();
  const bool stands_in = order.origin == Origin::stand_in;
  if (order.seat >= match.seats() || (cluster.log.header().seats[order.seat].machine != cluster.me && !stands_in)) {
    return Error("that is not your seat");
  }
  LUDO_TRY(match.check(order.seat, order.order));
  if (!seats_to_order(cluster).contains(order.seat) || stands_in != cluster.state().bot_stands_in(order.seat)) {
    return Error("it is not your turn");
  }
  orders_.push_back({match.step(), std::move(order)});
  return {};
}

Result<void> LocalInput::say(const ClusterState& cluster, const std::string& text, const std::string& spectator) {
  LUDO_TRY(check_chat(text));
  if (!spectator.empty() && cluster.log.match().is_over()) return Error("the game is over");
  if (requests_.size() + unsaid_.size() >= (spectator.empty() ? kQueuedRequestsMax : kQueuedForSpectatorsMax) ||
      (cluster.me && cluster.state().machine(*cluster.me).requests >= kRequestsMax)) {
    return Error("that is too many messages");
  }
  requests_.emplace_back(Chat{cluster.me.value_or(0), spectator, text});
  return {};
}

void LocalInput::change_seat(const ClusterState& cluster, SeatChange change) {
  if (!cluster.me) return;
  change.by = *cluster.me;
  if (change.is_note() && cluster.state().machine(change.by).requests >= kRequestsMax) return;
  if (std::ranges::count(requests_, Request::Body(change)) == 0) requests_.emplace_back(std::move(change));
}

std::optional<Request> LocalInput::next_request(const ClusterState& cluster) {
  const MatchState& state = cluster.state();
  for (; state.match().is_over() && !requests_.empty(); requests_.pop_front()) {
    const Chat* const chat = std::get_if<Chat>(&requests_.front());
    if (chat != nullptr && chat->spectator.empty()) unsaid_.push_back(chat->text);
  }
  while (cluster.is_voter() && !requests_.empty() && !state.check(entry_of(requests_.front()))) requests_.pop_front();
  if (requests_.empty()) return std::nullopt;
  return Request{cluster.me ? state.machine(*cluster.me).requests : spectator_lines_ + 1, requests_.front()};
}

void LocalInput::acknowledge_chat(std::uint32_t lines) {
  if (requests_.empty() || lines != spectator_lines_ + 1) return;
  requests_.pop_front();
  ++spectator_lines_;
}

bool LocalInput::is_forged(const ClusterState& cluster, const Entry& entry) const {
  const Step* const step = std::get_if<Step>(&entry);
  // In a face-down match, the log itself takes no order without its signature.
  return step != nullptr && knows_own_orders_ && !cluster.log.header().is_face_down() &&
         std::ranges::any_of(step->orders, [&](const SeatOrder& order) {
           return cluster.log.header().seats[order.seat].machine == cluster.me && is_from_own_machine(order.origin) &&
                  std::ranges::none_of(orders_, [&](const GivenOrder& given) {
                    return given.order == order && cluster.is_pending(given);
                  });
         });
}

void LocalInput::saw(const ClusterState& cluster, const Entry& entry) {
  if (const Step* const step = std::get_if<Step>(&entry)) {
    // A machine that has lost its journal cannot vouch for orders from before, until it sees a new one played.
    knows_own_orders_ =
        knows_own_orders_ || std::ranges::any_of(orders_, [&](const GivenOrder& given) {
          return given.order.origin != Origin::stand_in && std::ranges::count(step->orders, given.order) > 0;
        });
    std::erase_if(orders_, [&](const GivenOrder& given) { return !cluster.is_pending(given); });
  } else if (std::holds_alternative<Exposure>(entry)) {
    drop_illegal_orders(cluster);
  } else if (cluster.me && !requests_.empty() && without_proof(entry) == entry_of(requests_.front())) {
    requests_.pop_front();
  }
}

}  // namespace ludo
