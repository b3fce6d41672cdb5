#pragma once

#include "core/rules/registry.h"
#include "tests/net/simulator/simulated_lan.h"

namespace ludo {

/// A short face-down match, with a machine for each seat.
inline LanPlan face_down_plan(const Game& game) {
  return {
      .setup = {game.name, std::min(3, game.seats_max), 3}, .face_down = true, .think_ms = 50, .resign_from_step = 20};
}

inline const Game& card_game() {
  const std::vector<const Game*> games = all_games();
  return **std::ranges::find_if(games, [](const Game* game) { return game->traits.deals; });
}

}  // namespace ludo
