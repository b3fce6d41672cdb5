#pragma once

// Where bombs explode and when: for the bomb phase, and for the forecasts of the bots and the board.

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// What a bomb of `owner` on `cell` would cover now.
Blast blast_at(const Settings& settings, const State& state, Cell cell, Seat owner);

inline bool covers(const Grid& grid, const Blast& blast, Cell cell) {
  const auto within = [](int offset, int side, int back, int forth) {
    if (offset < 0) offset += side;
    return offset <= forth || side - offset <= back;
  };
  const auto [up, down, left, right] = blast.reach;
  if (cell.y == blast.cell.y) return within(cell.x - blast.cell.x, grid.width, left, right);
  return cell.x == blast.cell.x && within(cell.y - blast.cell.y, grid.height, up, down);
}

/// Visits each covered cell once.
template <class Visit>
void for_each_cell(const Grid& grid, const Blast& blast, Visit visit) {
  visit(blast.cell);
  for (const Direction direction : kDirections) {
    Cell cell = blast.cell;
    for (int left = blast.reach[static_cast<int>(direction)]; left > 0; --left) {
      cell = grid.next(cell, direction);
      visit(cell);
    }
  }
}

/// Shortens every fuse, and takes the bombs that explode off the map. Their blasts come in the order of the chain.
std::vector<Blast> burn_fuses(const Settings& settings, State& state);

/// burn_fuses(), and what the blasts cover becomes floor: a bomb phase without dice or damage, for looking ahead.
std::vector<Blast> rehearse_phase(const Settings& settings, State& state);

/// The blast of every bomb, soonest first, if nobody does anything more.
std::vector<Blast> forecast(const Settings& settings, State state);

/// Whether the coming bomb phase would hurt the seat where it stands.
bool is_due_to_be_hit(const Settings& settings, const State& state, Seat seat);

}  // namespace ludo::cassebloc
