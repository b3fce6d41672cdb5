#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

Order play_random(const View& view, Dice& dice) {
  Cards playable = view.playable();
  if (playable.empty()) return {Order::kPass};
  for (int skipped = dice.draw(playable.size()); skipped > 0; --skipped) playable.erase(playable.lowest());
  return {playable.lowest()};
}

Order play_lowest(const View& view, Dice& /*dice*/) {
  return Sevens::timeout_order(view);
}

/// How much playing `card` helps its owner, less how much it helps the rivals.
int worth(const View& view, Card card) {
  const int direction = rank_of(card) < kSevenRank ? -1 : 1;
  int value = 0;
  int gap = 0;  // Rivals' cards met so far.
  int rivals_freed = 0;
  bool still_blocked = false;
  for (int rank = rank_of(card) + direction; rank >= 0 && rank < kRanks; rank += direction) {
    const Card beyond = card_of(suit_of(card), rank);
    if (view.hand.contains(beyond)) {
      value = 10 * gap + (gap > 0 ? 20 : 0);
      still_blocked = true;
    } else if (!view.waiting.contains(beyond)) {
      ++gap;
      rivals_freed += still_blocked ? 0 : 1;
    }
  }
  return value > 0 ? value : -4 * rivals_freed - (still_blocked ? gap : 0);
}

/// Opens the rows in which it waits longest for others, and keeps the rest shut for as long as it can.
Order play_best(const View& view, Dice& /*dice*/) {
  const Cards playable = view.playable();
  if (playable.empty()) return {Order::kPass};
  Card best = playable.lowest();
  for (const Card card : playable) {
    if (worth(view, card) > worth(view, best)) best = card;
  }
  return {best};
}

}  // namespace

std::vector<Bot<View, Order>> Sevens::bots() {
  return {{{"random", 1, say("Plays any playable card.")}, play_random},
          {{"lowest", 1, say("Plays its lowest playable card.")}, play_lowest},
          {{"best", 1, say("Opens the way to its own far cards, and blocks the rest.")}, play_best}};
}

}  // namespace ludo::sevens
