#include "tests/support/conformance.h"

#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

void scramble_the_fog(const Setup& setup, State& state, Seat seat, Dice& dice) {
  const auto is_rival = [&](Empire empire) { return !setup.same_side(empire, empire_of(seat)); };
  for (std::size_t id = 0; id < state.stars.size(); ++id) {
    int level = 0;
    for (const Seat human : SeatSet::first(setup.humans)) {
      Intel& intel = state.intel[human][id];
      if (is_rival(empire_of(human))) {
        intel = {static_cast<std::uint8_t>(dice.draw(4)), state.tick(), 7, 3};
      } else {
        level = std::max<int>(level, intel.level);
      }
    }
    if (level < 3) state.stars[id].ships += 1 + dice.draw(50);
    if (level < 2) ++state.stars[id].factories;
  }
  std::erase_if(state.fleets, [&](const Fleet& fleet) { return is_rival(fleet.owner); });
  std::erase_if(state.battles,
                [&](const Battle& battle) { return is_rival(battle.attacker) && is_rival(battle.defender); });
  state.czin = {};
  state.history = {};
}

LUDOSTEP_CONFORMANCE(Galax,
                     {.setups = {{.seats = 1},
                                 {.seats = 2, .options = {{"mode", "versus"}, {"level", "hard"}}},
                                 {.seats = 3, .options = {{"level", "normal"}, {"years", "30"}}},
                                 {.seats = 4, .options = {{"mode", "versus"}, {"size", "large"}, {"years", "40"}}}},
                      .seeds = 3,
                      .scramble_secrets = scramble_the_fog});

}  // namespace
}  // namespace ludo::galax
