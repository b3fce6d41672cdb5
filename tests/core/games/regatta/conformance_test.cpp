#include "tests/support/conformance.h"

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

void disturb_rivals(const Setup& setup, State& state, Seat seat, Dice& dice) {
  const Ship& own = state.ships[seat];
  for (Ship& rival : state.ships) {
    if (&rival == &own) continue;
    rival.deck.sailors[0].x = static_cast<std::uint8_t>(dice.draw(setup.course->ship.length));
    rival.watching = !rival.watching;
    std::ranges::fill(rival.charted, 1);
    if (own.outcome != ShipStatus::playing ||
        length(rival.position.point() - own.position.point()) < own.sight() + Fixed(20))
      continue;
    rival.position.orientation += Fixed(1);
    rival.life += 1;
    rival.wake.clear();
  }
}

LUDOSTEP_CONFORMANCE(Regatta,
                     {.setups = {{.seats = 1, .map = "rowing-lesson"},
                                 {.seats = 2, .options = {{"wind", "shifting"}, {"reef_angle", "true"}}},
                                 {.seats = 3, .map = "battle-of-the-cove", .options = {{"repeat_moves", "true"}}},
                                 {.seats = 8}},
                      .seeds = 1,
                      .scramble_secrets = disturb_rivals});

}  // namespace
}  // namespace ludo::regatta
