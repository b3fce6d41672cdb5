#include "core/games/cassebloc/paths.h"

#include <bitset>
#include <utility>

#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"

namespace ludo::cassebloc {

Distances::Distances(const State& state, Seat seat, Cell from)
    : width_(state.grid.width), moves_(state.grid.tiles.size(), kFar), reached_{from} {
  moves_[state.grid.index(from)] = 0;
  for (std::size_t i = 0; i < reached_.size(); ++i) {
    const Cell cell = reached_[i];
    for (const Direction direction : kDirections) {
      const std::optional<Cell> next = landing(state, seat, cell, direction);
      if (!next || to(*next) != kFar) continue;
      moves_[state.grid.index(*next)] = to(cell) + 1;
      reached_.push_back(*next);
    }
  }
}

namespace {

/// The cells where a player could be, as moves and bomb phases go by.
class Flight {
 public:
  Flight(const State& state, std::span<const Blast> blasts, Seat seat) : state_(state), blasts_(blasts), seat_(seat) {
    cells_.reserve(32);
    enter(state.players[seat].cell);
  }

  void move() {
    ++moves_;
    for (const std::size_t end = cells_.size(); explored_ < end && !settled(); ++explored_) {
      for (const Direction direction : kDirections) {
        const std::optional<Cell> next = landing(state_, seat_, cells_[explored_], direction);
        if (next && !entered_[state_.grid.index(*next)]) enter(*next);
      }
    }
  }

  void endure(int phase) {
    const auto later = std::ranges::find_if(blasts_, [&](const Blast& blast) { return blast.phase > phase; });
    const std::span<const Blast> now(blasts_.begin(), later);
    blasts_ = {later, blasts_.end()};
    if (now.empty()) return;
    const std::vector<Cell> before = std::exchange(cells_, {});
    entered_.reset();
    explored_ = 0;
    safe_cells_ = 0;
    for (const Cell cell : before) {
      if (phase <= state_.players[seat_].invincible || !is_covered(now, cell)) enter(cell);
    }
  }

  bool settled() const { return safe_cells_ >= Refuge::kRoomy || cells_.empty(); }
  Refuge refuge() const { return {std::min(safe_cells_, Refuge::kRoomy), moves_to_safety_.value_or(moves_)}; }

 private:
  bool is_covered(std::span<const Blast> blasts, Cell cell) const {
    return std::ranges::any_of(blasts, [&](const Blast& blast) { return covers(state_.grid, blast, cell); });
  }

  void enter(Cell cell) {
    cells_.push_back(cell);
    entered_.set(state_.grid.index(cell));
    if (is_covered(blasts_, cell)) return;
    ++safe_cells_;
    if (!moves_to_safety_) moves_to_safety_ = moves_;
  }

  const State& state_;
  std::span<const Blast> blasts_;  // Those still to come.
  Seat seat_;
  std::vector<Cell> cells_;
  std::bitset<Distances::kFar> entered_;
  std::size_t explored_ = 0;
  int safe_cells_ = 0;
  int moves_ = 0;
  std::optional<int> moves_to_safety_;
};

}  // namespace

Refuge find_refuge(const Settings& settings, const State& state, std::span<const Blast> blasts, Seat seat,
                   int actions) {
  if (blasts.empty()) return {};
  Flight flight(state, blasts, seat);
  for (int phase = 1; phase <= blasts.back().phase && !flight.settled(); ++phase) {
    for (int left = phase == 1 ? actions : settings.actions(); left > 0; --left) flight.move();
    if (!flight.settled()) flight.endure(phase);
  }
  return flight.refuge();
}

}  // namespace ludo::cassebloc
