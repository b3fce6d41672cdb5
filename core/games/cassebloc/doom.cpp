#include "core/games/cassebloc/doom.h"

#include <algorithm>

#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"

namespace ludo::cassebloc {
namespace {

/// Adds the cells that are one move further. Returns false if that move could be a kick or take an item.
bool spread(const State& state, Seat seat, std::vector<Cell>& cells) {
  std::vector<bool> known(state.grid.tiles.size());
  for (const Cell cell : cells) known[state.grid.index(cell)] = true;
  const bool kicks = state.players[seat].ability == Ability::kick;
  for (std::size_t i = 0, count = cells.size(); i < count; ++i) {
    for (const Direction direction : kDirections) {
      if (kicks && state.bomb_at(state.grid.next(cells[i], direction)) != nullptr) return false;
      const std::optional<Cell> next = landing(state, seat, cells[i], direction);
      if (!next || known[state.grid.index(*next)]) continue;
      if (state.grid.at(*next) == Tile::item) return false;
      known[state.grid.index(*next)] = true;
      cells.push_back(*next);
    }
  }
  return true;
}

/// The bomb phase, from 1, by which the seat must fall, even if all the others get out of its way.
std::optional<int> last_phase(const Settings& settings, State state, Seat seat) {
  const Player player = state.players[seat];
  if (player.heart == Heart::held) return std::nullopt;
  for (const Seat other : state.living() - SeatSet::only(seat)) state.players[other].lives = 0;
  std::vector<Cell> cells{player.cell};
  for (int phase = 1; !state.bombs.empty() && state.round + phase - 1 <= settings.rounds; ++phase) {
    for (int left = phase == 1 ? actions_in_hand(settings, state, seat) : settings.actions(); left > 0; --left) {
      if (!spread(state, seat, cells)) return std::nullopt;
    }
    const std::vector<Blast> blasts = rehearse_phase(settings, state);
    if (phase <= player.invincible) continue;
    std::erase_if(cells, [&](Cell cell) {
      return std::ranges::count_if(blasts, [&](const Blast& blast) { return covers(state.grid, blast, cell); }) >=
             player.lives;
    });
    if (cells.empty()) return phase;
  }
  return std::nullopt;
}

}  // namespace

int actions_in_hand(const Settings& settings, const State& state, Seat seat) {
  if (settings.realtime || seat > state.turn) return settings.actions();
  return seat == state.turn ? state.actions_left : 0;
}

bool is_doomed(const Setup& setup, const State& state, Seat seat) {
  const std::optional<int> own = last_phase(setup.settings, state, seat);
  if (!own) return false;
  // If all its rivals fall sooner, it wins.
  for (const Seat rival : state.living() - SeatSet::only(seat)) {
    if (last_phase(setup.settings, state, rival).value_or(*own) >= *own) return true;
  }
  return false;
}

}  // namespace ludo::cassebloc
