#pragma once

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// What the seat can still do before the coming bomb phase.
int actions_in_hand(const Settings& settings, const State& state, Seat seat);

/// Whether the bombs now on the map will put the seat out wherever it runs, before the game can end in another way.
/// Where an item or a kick might save it, it is not doomed.
bool is_doomed(const Setup& setup, const State& state, Seat seat);

}  // namespace ludo::cassebloc
