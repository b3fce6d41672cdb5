#include "core/games/zelfa/tactics.h"

#include <algorithm>

namespace ludo::zelfa {

Side side_of_hit(Cell attacker, Cell victim, Facing victim_facing) {
  const Cell way = attacker - victim;
  const Cell ahead = step_of(victim_facing);
  const int along = way.x * ahead.x + way.y * ahead.y;
  const int across = std::abs(way.x * ahead.y - way.y * ahead.x);
  if (along > across) return Side::front;
  return -along > across ? Side::back : Side::flank;
}

std::optional<int> occupant(const State& state, Cell cell) {
  for (int id = 0; id < kCharacters; ++id) {
    if (state.characters[id].cell == cell && state.characters[id].hp > 0) return id;
  }
  return std::nullopt;
}

Reach::Reach(const Map& map, const State& state, int id) : origin_(state.characters[id].cell) {
  const int move = facts_of(state.characters[id].role).move;
  steps_.fill(-1);
  steps_[slot_of(origin_)] = 0;
  cells_.reserve(steps_.size() / 2 + 1);
  cells_.push_back(origin_);
  for (std::size_t visited = 0; visited < cells_.size();) {
    const Cell cell = cells_[visited++];
    const int steps = steps_[slot_of(cell)];
    if (steps == move) break;
    for (const Facing facing : kFacings) {
      const Cell next = cell + step_of(facing);
      if (steps_[slot_of(next)] >= 0 || !map.is_open(next) || occupant(state, next)) continue;
      steps_[slot_of(next)] = steps + 1;
      cells_.push_back(next);
    }
  }
}

int Reach::steps_to(Cell cell) const {
  return distance(origin_, cell) > kRadius ? -1 : steps_[slot_of(cell)];
}

std::vector<Cell> Reach::path_to(Cell cell) const {
  std::vector<Cell> path(steps_to(cell) + 1, cell);
  for (int steps = steps_to(cell) - 1; steps >= 0; --steps) {
    for (const Facing facing : kFacings) {
      if (const Cell earlier = path[steps + 1] + step_of(facing); steps_to(earlier) == steps) path[steps] = earlier;
    }
  }
  return path;
}

std::vector<Cell> line_of_attack(const Map& map, const State& state, int id, Facing facing) {
  const Character& attacker = state.characters[id];
  std::vector<Cell> line;
  for (Cell cell = attacker.cell + step_of(facing);
       std::ssize(line) < facts_of(attacker.role).range && map.is_open(cell); cell = cell + step_of(facing)) {
    line.push_back(cell);
    if (occupant(state, cell)) break;
  }
  return line;
}

bool is_fireball_target(const Map& map, Cell caster, Cell target) {
  return map.is_open(target) && distance(caster, target) >= kFireballRangeMin &&
         distance(caster, target) <= facts_of(Class::sorcerer).range;
}

std::vector<Cell> fireball_targets(const Map& map, Cell caster) {
  constexpr int kRange = facts_of(Class::sorcerer).range;
  std::vector<Cell> targets;
  for (int y = caster.y - kRange; y <= caster.y + kRange; ++y) {
    for (int x = caster.x - kRange; x <= caster.x + kRange; ++x) {
      if (is_fireball_target(map, caster, {x, y})) targets.push_back({x, y});
    }
  }
  return targets;
}

std::vector<Cell> covered_cells(const Map& map, const State& state, int id, Cell target) {
  const Character& attacker = state.characters[id];
  if (attacker.role != Class::sorcerer) return line_of_attack(map, state, id, attacker.facing);
  std::vector<Cell> blast{target};
  for (const Facing facing : kFacings) {
    if (map.is_open(target + step_of(facing))) blast.push_back(target + step_of(facing));
  }
  return blast;
}

Hit hit_on(const Setup& setup, const State& state, int victim, Class attacker, Cell from) {
  const Character& struck = state.characters[victim];
  const Side side = side_of_hit(from, struck.cell, struck.facing);
  return {.victim = victim,
          .side = side,
          .damage = setup.damage_of(attacker) * (struck.role == Class::sorcerer && side == Side::back ? 2 : 1),
          .may_block = struck.role == Class::warrior && side == Side::front};
}

std::vector<Hit> hits_of(const Setup& setup, const State& state, int id, Cell target) {
  const Character& attacker = state.characters[id];
  SmallSet victims;
  for (const Cell cell : covered_cells(*setup.map, state, id, target)) {
    if (const std::optional<int> victim = occupant(state, cell)) victims.insert(*victim);
  }
  std::vector<Hit> hits;
  hits.reserve(victims.size());
  for (const int victim : victims) hits.push_back(hit_on(setup, state, victim, attacker.role, attacker.cell));
  return hits;
}

SmallSet patients_of(const State& state, int id) {
  const Character& medic = state.characters[id];
  SmallSet patients;
  if (medic.role != Class::medic) return patients;
  for (const int ally : state.living(team_of(id)) - SmallSet::only(id)) {
    const Character& patient = state.characters[ally];
    if (patient.hp < facts_of(patient.role).hp && distance(medic.cell, patient.cell) <= facts_of(Class::medic).range) {
      patients.insert(ally);
    }
  }
  return patients;
}

std::vector<Cell> cells_in_danger(const Map& map, State state, int id, std::span<const Cell> stands, bool may_turn) {
  Character& attacker = state.characters[id];
  std::vector<Cell> cells;
  std::vector<bool> listed(map.obstacles.size());
  const auto add = [&](const std::vector<Cell>& covered) {
    for (const Cell cell : covered) {
      if (!listed[map.index_of(cell)]) cells.push_back(cell);
      listed[map.index_of(cell)] = true;
    }
  };
  for (const Cell stand : stands) {
    attacker.cell = stand;
    if (attacker.role == Class::sorcerer) {
      for (const Cell target : fireball_targets(map, stand)) add(covered_cells(map, state, id, target));
    } else if (attacker.role != Class::medic) {
      for (const Facing facing : kFacings) {
        if (may_turn || facing == attacker.facing) add(line_of_attack(map, state, id, facing));
      }
    }
  }
  return cells;
}

}  // namespace ludo::zelfa
