#include "core/search/levels.h"

#include "core/search/fatal.h"
#include "core/search/search.h"

namespace ludo {
namespace {

Bytes play_easy(const AnyMatch& match, Seat seat, Dice& dice) {
  Search search(match, seat, dice);
  Bytes usual = search.usual_order();
  const Effort effort = search.effort();
  if (dice.draw(100) >= effort.lapses) return usual;
  const std::vector<Bytes> orders = search.candidates({usual}, 1 + effort.slip);
  if (orders.size() == 1) return usual;
  const Bytes& order = orders[1 + dice.draw(orders.size() - 1)];
  return is_fatal(search.match(), seat, order) ? usual : order;
}

Bytes play_search(const AnyMatch& match, Seat seat, Dice& dice) {
  Search search(match, seat, dice);
  const Effort effort = search.effort();
  const std::vector<Bytes> orders = search.candidates({search.usual_order()}, effort.breadth);
  const std::optional<Advice> advice = search.challenge(orders, effort);
  return advice && advice->gain.mean - advice->gain.error * K(Z, 100) / 100 > effort.margin ? advice->order : orders.front();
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
