#pragma once

// What one player does: moves, jumps, bombs, kicks and items. Bots and the board try actions out with these too.

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// Why an action is impossible. Cheaper than words, since searches ask all the time.
enum class Hindrance : std::uint8_t {
  none,
  wall,
  brick,
  player,
  bomb,
  item,
  no_landing,
  no_bomb_free,
  no_own_cell,
  no_kick,
  nothing_to_kick
};

Hindrance hindrance(const Settings& settings, const State& state, Seat seat, Order action);
Text explain(Hindrance hindrance);

/// Where a move would take the seat if it stood on `from`.
std::optional<Cell> landing(const State& state, Seat seat, Cell from, Direction direction);

/// Carries out an action that nothing hinders. An item stays under the player who steps on it, for take_item().
Event perform(const Settings& settings, State& state, Seat seat, Order action);

/// Removes the item under the seat, if there is one.
bool take_item(State& state, Seat seat);

/// The item for a draw from 0 to 99.
Item item_for_draw(int draw);
void apply_item(const Settings& settings, State& state, Seat seat, Item item);

}  // namespace ludo::cassebloc
