#include "core/search/hints.h"

#include "core/games/cassebloc/blasts.h"
#include "core/games/cassebloc/bots.h"
#include "core/games/cassebloc/paths.h"

namespace ludo::cassebloc {
namespace {

Effort effort(const View& /*view*/) {
  return {.work = K(W, 100), .turns = K(T, 4), .margin = K(M, 0), .breadth = K(B, 4), .lapses = K(L, 30), .slip = K(S, 3)};
}

Order playout(const View& view, Dice& dice) {
  static const auto bots = CasseBloc::bots();
  return K(Q, 0) ? rank_first_orders(view, dice).front() : bots[1].choose(view, dice);
}

/// What the seat can still do before the coming bomb phase.
int actions_in_hand(const Settings& settings, const State& state, Seat seat) {
  if (settings.realtime || seat > state.turn) return settings.actions();
  return seat == state.turn ? state.actions_left : 0;
}

Chances chances(const Setup& setup, const State& state) {
  const Settings& settings = setup.settings;
  const std::vector<Blast> blasts = forecast(settings, state);
  const int rounds_left = (settings.rounds - state.round) / (settings.realtime ? kTicksPerRound : 1);
  const int doubling = K(D, 20) + K(DD, 2) * std::min(rounds_left, 60);
  std::array<std::optional<std::int64_t>, kPlayersMax> merits;
  for (const Seat seat : state.living()) {
    const Player& player = state.players[seat];
    const Refuge refuge = find_refuge(settings, state, blasts, seat, actions_in_hand(settings, state, seat));
    const int lives = player.lives + (player.heart == Heart::held ? 1 : 0) - (refuge.room == 0 ? 1 : 0);
    merits[seat] = lives == 0 ? -5 * doubling : (lives - 1) * 2 * doubling;
    *merits[seat] += 10 * player.bricks + K(ROOM, 2) * refuge.room + K(CAP, 10) * std::min<int>(player.capacity, 4) + K(RANGE, 5) * std::min<int>(player.range, 6);
  }
  for (const Blast& blast : blasts) {
    if (!merits[blast.owner]) continue;
    for_each_cell(state.grid, blast, [&](Cell cell) { *merits[blast.owner] += state.grid.at(cell) == Tile::brick ? K(PEND, 8) : 0; });
  }
  return share_by_merit(merits, doubling);
}

}  // namespace

Hints<CasseBloc> CasseBloc::hints() {
  return {.effort = effort, .candidates = rank_first_orders, .playout = playout, .chances = chances};
}

}  // namespace ludo::cassebloc
