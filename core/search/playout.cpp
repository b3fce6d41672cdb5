#include "core/search/playout.h"

namespace ludo {

Chances chances_in(const AnyMatch& match) {
  if (!match.is_over()) {
    if (const std::optional<Chances> hinted = match.game().hints->chances(match)) return *hinted;
  }
  const std::vector<Standing> standings = with_outcomes(match.standings(), match.resigned());
  Chances chances{};
  for (const Seat seat : SeatSet::first(match.seats())) {
    chances[seat] = chances_of(*standings[seat].outcome);
    // To lead is not yet to win.
    if (!match.is_over() && !standings[seat].failed) chances[seat] = kSure / 4 + chances[seat] / 2;
  }
  return chances;
}

int play_on(AnyMatch& match, int turns, std::uint64_t seed) {
  const AnyHints& hints = *match.game().hints;
  std::vector<SeatOrder> orders;
  int work = 0;
  for (; turns > 0 && !match.is_over(); --turns) {
    const std::uint32_t turn = match.turn();
    Dice dice = Dice::for_bot(seed, 0, turn);
    match.reseed(dice.next());
    while (match.turn() == turn && !match.is_over()) {
      orders.clear();
      for (const Seat seat : match.to_play()) {
        orders.push_back({.seat = seat, .order = hints.playout_order(match, seat, dice)});
      }
      work += static_cast<int>(orders.size());
      if (!match.apply(orders)) return work;
    }
  }
  return work;
}

}  // namespace ludo
