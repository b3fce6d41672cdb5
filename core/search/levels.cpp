#include "core/search/levels.h"

#include <algorithm>

#include "core/search/fatal.h"
#include "core/search/search.h"

namespace ludo {
namespace {

constexpr std::size_t kTemptingOrders = 8;

Bytes impulse(const AnyMatch& imagined, Seat seat, Dice& dice) {
  const AnyHints& hints = *imagined.game().hints;
  if (std::optional<Bytes> order = hints.impulse(imagined, seat, dice)) return *std::move(order);
  const std::vector<Bytes> orders = hints.candidates(imagined, seat, dice);
  return orders[dice.draw(std::min(orders.size(), kTemptingOrders))];
}

Bytes play_easy(const AnyMatch& match, Seat seat, Dice& dice) {
  const Search search(match, seat, dice);
  if (dice.draw(100) < search.effort().lapses) {
    Bytes order = impulse(search.match(), seat, dice);
    if (!is_fatal(search.match(), seat, order)) return order;
  }
  return search.usual_order();
}

Bytes play_search(const AnyMatch& match, Seat seat, Dice& dice) {
  Search search(match, seat, dice);
  const Effort effort = search.effort();
  const std::vector<Bytes> orders = search.candidates(
      effort.trusts_ranking ? std::vector<Bytes>() : std::vector{search.usual_order()}, effort.breadth);
  const std::optional<Advice> advice = search.challenge(orders, effort);
  return advice && advice->gain.mean - advice->gain.error / 2 > effort.margin ? advice->order : orders.front();
}

}  // namespace

const std::vector<SharedBot>& shared_bots() {
  static const std::vector<SharedBot> bots{
      {{.name = "easy", .help = i18n("Knows the game, but often plays the first move that tempts it.")}, play_easy},
      {{.name = "search", .help = i18n("Plays its best ideas out in its head before it chooses."), .searches = true},
       play_search}};
  return bots;
}

}  // namespace ludo
