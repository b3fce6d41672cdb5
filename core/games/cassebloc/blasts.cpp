#include "core/games/cassebloc/blasts.h"

namespace ludo::cassebloc {

Blast blast_at(const Settings& settings, const State& state, Cell cell, Seat owner) {
  const Grid& grid = state.grid;
  const int range = state.players[owner].range;
  const auto ray = [&](Direction direction, int most) {
    std::uint8_t length = 0;
    for (Cell at = grid.next(cell, direction); length < std::min(range, most); at = grid.next(at, direction)) {
      if (grid.at(at) == Tile::wall) break;
      ++length;
      if (settings.bricks_stop && grid.at(at) == Tile::brick) break;
    }
    return length;
  };
  // Two arms that meet round the map share the line between them, so that no cell is covered twice.
  const auto arms = [&](Direction back, Direction forth, int side) {
    const std::uint8_t ahead = ray(forth, side / 2);
    const std::uint8_t behind = ray(back, side - 1 - ahead);
    const bool may_go_on = ahead == side / 2 && ahead + behind < side - 1;
    return std::array{behind, may_go_on ? ray(forth, side - 1 - behind) : ahead};
  };
  const auto [up, down] = arms(Direction::up, Direction::down, grid.height);
  const auto [left, right] = arms(Direction::left, Direction::right, grid.width);
  return {.cell = cell, .owner = owner, .reach = {up, down, left, right}};
}

std::vector<Blast> burn_fuses(const Settings& settings, State& state) {
  std::vector<Blast> blasts;
  for (Bomb& bomb : state.bombs) {
    if (--bomb.fuse == 0) blasts.push_back(blast_at(settings, state, bomb.cell, bomb.owner));
  }
  for (std::size_t i = 0; i < blasts.size(); ++i) {
    for (Bomb& bomb : state.bombs) {
      if (bomb.fuse == 0 || !covers(state.grid, blasts[i], bomb.cell)) continue;
      bomb.fuse = 0;
      Blast chained = blast_at(settings, state, bomb.cell, bomb.owner);
      chained.link = blasts[i].link + 1;
      chained.lit_by = blasts[i].owner;
      blasts.push_back(chained);
    }
  }
  std::erase_if(state.bombs, [](const Bomb& bomb) { return bomb.fuse == 0; });
  return blasts;
}

std::vector<Blast> rehearse_phase(const Settings& settings, State& state) {
  std::vector<Blast> blasts = burn_fuses(settings, state);
  for (const Blast& blast : blasts) {
    for_each_cell(state.grid, blast, [&](Cell cell) { state.grid.set(cell, Tile::floor); });
  }
  return blasts;
}

std::vector<Blast> forecast(const Settings& settings, State state) {
  std::vector<Blast> coming;
  coming.reserve(state.bombs.size());
  for (std::uint8_t phase = 1; !state.bombs.empty(); ++phase) {
    // What an earlier phase clears matters only where bricks stop blasts.
    for (Blast& blast : settings.bricks_stop ? rehearse_phase(settings, state) : burn_fuses(settings, state)) {
      blast.phase = phase;
      coming.push_back(blast);
    }
  }
  return coming;
}

bool is_due_to_be_hit(const Settings& settings, const State& state, Seat seat) {
  const Player& player = state.players[seat];
  if (!player.alive() || player.invincible > 0) return false;
  return std::ranges::any_of(forecast(settings, state), [&](const Blast& blast) {
    return blast.phase == 1 && covers(state.grid, blast, player.cell);
  });
}

}  // namespace ludo::cassebloc
