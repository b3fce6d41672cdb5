#include "tests/support/conformance.h"

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

void trade_rivals_cards(const Setup& setup, State& state, Viewpoint viewpoint, Dice& dice) {
  const int seat = viewpoint.is_seat() ? viewpoint.seat : dice.draw(setup.players);
  Player& left = state.players[(seat + 1) % setup.players];
  Player& right = state.players[(seat + setup.players - 1) % setup.players];
  left.held_back = left.hand;
  if (&left == &right || left.hand.empty() || right.hand.empty()) return;
  const Card given = left.hand.lowest();
  const Card taken = right.hand.lowest();
  left.hand.erase(given);
  left.hand.insert(taken);
  right.hand.erase(taken);
  right.hand.insert(given);
}

LUDOSTEP_CONFORMANCE(Sevens, {.setups = {{.seats = 2},
                                         {.seats = 3, .options = {{"first", "2"}, {"passes", "1"}}},
                                         {.seats = 4},
                                         {.seats = 4, .options = {{"pass_count", "consecutive"}}}},
                              .scramble_secrets = trade_rivals_cards});

}  // namespace
}  // namespace ludo::sevens
