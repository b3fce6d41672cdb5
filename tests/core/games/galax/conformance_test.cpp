#include "tests/support/conformance.h"

#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

void scramble_the_fog(const Setup& setup, State& state, Viewpoint viewpoint, Dice& dice) {
  const auto is_rival = [&](Empire empire) {
    const bool all_share = setup.coop || setup.humans == 1;
    return !is_human(empire) || !(all_share || viewpoint.sees_secrets_of(index_of(empire)));
  };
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

/// A view has neither the shots of its own battles nor a star's owners in the course of a year.
bool witnessed_battle(const State& /*state*/, const Event& event, Viewpoint viewpoint) {
  const auto* fought = std::get_if<Fought>(&event);
  if (fought == nullptr) return false;
  const Battle& battle = fought->battle;
  const auto is_own = [&](Empire empire) { return is_human(empire) && viewpoint.sees_secrets_of(index_of(empire)); };
  return is_own(battle.attacker) || is_own(battle.defender) || battle.captured;
}

LUDOSTEP_CONFORMANCE(Galax,
                     {.setups = {{.seats = 1},
                                 {.seats = 2, .options = {{"mode", "versus"}, {"level", "hard"}}},
                                 {.seats = 3, .options = {{"level", "normal"}, {"years", "30"}}},
                                 {.seats = 4, .options = {{"mode", "versus"}, {"size", "large"}, {"years", "40"}}}},
                      .seeds = 3,
                      .scramble_secrets = scramble_the_fog,
                      .witnessed = witnessed_battle});

}  // namespace
}  // namespace ludo::galax
