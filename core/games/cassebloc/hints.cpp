#include "core/search/hints.h"

#include <algorithm>

#include "core/games/cassebloc/blasts.h"
#include "core/games/cassebloc/bots.h"
#include "core/games/cassebloc/doom.h"
#include "core/games/cassebloc/paths.h"

namespace ludo::cassebloc {
namespace {

// What things are worth to a player's chances.
constexpr int kMeritOfBrick = 10;
constexpr int kMeritOfDueBrick = 8;  // A bomb that is laid will break it.
constexpr int kMeritOfBomb = 10;
constexpr int kMeritOfRange = 5;
constexpr int kMeritOfRoom = 2;

Effort effort(const View& view) {
  return {.work = 60,
          .weight = view.settings.realtime ? 60 : 120,
          .turns = view.settings.realtime ? 6 : 5,
          .breadth = 3,
          .margin = 100,
          .notable = 500,
          .lapses = 40};
}

/// Lives decide before bricks do, and a lead in bricks is safer the nearer the last round is.
Chances chances(const Setup& setup, const State& state) {
  const Settings& settings = setup.settings;
  const std::vector<Blast> blasts = forecast(settings, state);
  const int rounds_left = (settings.rounds - state.round) / (settings.realtime ? kTicksPerRound : 1);
  const int doubling = 2 * kMeritOfBrick + 2 * std::min(rounds_left, 60);
  std::array<std::optional<std::int64_t>, kPlayersMax> merits;
  for (const Seat seat : state.living()) {
    const Player& player = state.players[seat];
    const Refuge refuge = find_refuge(settings, state, blasts, seat, actions_in_hand(settings, state, seat));
    const int lives = player.lives + (player.heart == Heart::held ? 1 : 0) - (refuge.room == 0 ? 1 : 0);
    merits[seat] = (lives == 0 ? -5 : 2 * (lives - 1)) * doubling + kMeritOfBrick * player.bricks +
                   kMeritOfRoom * refuge.room + kMeritOfBomb * std::min<int>(player.capacity, 4) +
                   kMeritOfRange * std::min<int>(player.range, 6);
  }
  for (const Blast& blast : blasts) {
    if (!merits[blast.owner]) continue;
    for_each_cell(state.grid, blast, [&](Cell cell) {
      if (state.grid.at(cell) == Tile::brick) *merits[blast.owner] += kMeritOfDueBrick;
    });
  }
  return share_by_merit(merits, doubling);
}

}  // namespace

Hints<CasseBloc> CasseBloc::hints() {
  return {.effort = effort, .candidates = rank_first_orders, .chances = chances, .is_doomed = is_doomed};
}

}  // namespace ludo::cassebloc
