#include "core/games/sevens/bots.h"

#include <algorithm>
#include <limits>

namespace ludo::sevens {
namespace {

Order play_lowest(const View& view, Dice& /*dice*/) {
  return Sevens::timeout_order(view);
}

// The weights below were fitted by simulated games against three random players, then rounded.

/// How much playing `card` helps its owner, less how much it helps the rivals.
int worth_of_playing(const View& view, Card card) {
  const Cards mine = beyond(card) & view.hand;
  const Cards rivals = beyond(card) - view.hand - view.waiting;
  Cards freed = rivals;    // Those that no other card of mine shuts in.
  Cards outside = rivals;  // Those that none of my cards waits for.
  for (const Card own : mine) {
    freed = freed - beyond(own);
    outside = outside & beyond(own);
  }
  const int awaited = (rivals - outside).size();
  if (awaited > 0) return 1 + 2 * awaited + 4 * mine.size() - 4 * outside.size() - freed.size();
  return 2 * mine.size() - outside.size() - 5 * freed.size() - (freed.empty() ? 0 : 2);
}

/// Whoever is behind cannot win a race, and must make the leaders pass.
int worth_of_passing(const View& view) {
  int fewest = kCards;
  for (Seat seat = 0; seat < view.player_count; ++seat) {
    const PlayerView& player = view.players[seat];
    if (seat != view.turn && !player.eliminated) fewest = std::min<int>(fewest, player.cards);
  }
  return 7 * (view.hand.size() - fewest) - 10;
}

}  // namespace

Order play_random(const View& view, Dice& dice) {
  Cards playable = view.playable();
  if (playable.empty()) return {Order::kPass};
  for (int skipped = dice.draw(playable.size()); skipped > 0; --skipped) playable.erase(playable.lowest());
  return {playable.lowest()};
}

Order play_best(const View& view, Dice& /*dice*/) {
  const bool may_hold_back = view.hand.size() > 1 && view.players[view.turn].passes + 1 < view.pass_limit;
  Order best{Order::kPass};
  int best_worth = may_hold_back ? worth_of_passing(view) - 1 : std::numeric_limits<int>::min();
  for (const Card card : view.playable()) {
    if (const int worth = worth_of_playing(view, card); worth > best_worth) {
      best = {card};
      best_worth = worth;
    }
  }
  return best;
}

std::vector<Bot<View, Order>> Sevens::bots() {
  return {{{"random", 1, i18n("Plays any playable card.")}, play_random},
          {{"lowest", 1, i18n("Plays its lowest playable card.")}, play_lowest},
          {{"best", 1, i18n("Opens the way to its own far cards, blocks the rest, and passes when that pays.")},
           play_best}};
}

}  // namespace ludo::sevens
