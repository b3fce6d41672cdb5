#pragma once

// Where a character can go and what it can hit: shared by the rules, the bots and the board's previews.

#include "core/games/zelfa/state.h"

namespace ludo::zelfa {

enum class Side : std::uint8_t { front, flank, back };

Side side_of_hit(Cell attacker, Cell victim, Facing victim_facing);

std::optional<int> occupant(const State& state, Cell cell);

/// The cells that a character can stand on after a move. The first is its own.
class Reach {
 public:
  Reach(const Map& map, const State& state, int id);

  const std::vector<Cell>& cells() const { return cells_; }
  bool contains(Cell cell) const { return steps_to(cell) >= 0; }
  /// -1 if it is out of reach.
  int steps_to(Cell cell) const;
  /// A shortest path to a cell in reach, with both its ends.
  std::vector<Cell> path_to(Cell cell) const;

 private:
  static constexpr int kRadius = facts_of(Class::archer).move;
  static constexpr int kSpan = 2 * kRadius + 1;
  int slot_of(Cell cell) const { return (cell.y - origin_.y + kRadius) * kSpan + cell.x - origin_.x + kRadius; }

  Cell origin_;
  std::vector<Cell> cells_;
  std::array<int, std::size_t{kSpan} * kSpan> steps_{};
};

/// The cells that a sword or an arrow would cross, up to the first character.
std::vector<Cell> line_of_attack(const Map& map, const State& state, int id, Facing facing);

bool is_fireball_target(const Map& map, Cell caster, Cell target);
std::vector<Cell> fireball_targets(const Map& map, Cell caster);

/// What the character's attack covers, as it stands. Only a Sorcerer needs a `target`.
std::vector<Cell> covered_cells(const Map& map, const State& state, int id, Cell target);

struct Hit {
  int victim = 0;
  Side side = Side::front;
  int damage = 0;
  bool may_block = false;
};

/// The hit that `victim` would take from an attacker of that class standing on `from`.
Hit hit_on(const Setup& setup, const State& state, int victim, Class attacker, Cell from);

/// Everyone whom the attack would hit, by id.
std::vector<Hit> hits_of(const Setup& setup, const State& state, int id, Cell target);

/// The allies that the character could heal from where it stands.
SmallSet patients_of(const State& state, int id);

/// Each cell, once, that the character could hit from any of `stands`, turning if `may_turn`.
std::vector<Cell> cells_in_danger(const Map& map, State state, int id, std::span<const Cell> stands, bool may_turn);

}  // namespace ludo::zelfa
