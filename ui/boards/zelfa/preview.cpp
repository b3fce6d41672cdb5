#include "ui/boards/zelfa/preview.h"

#include <algorithm>

namespace ludo::zelfa {
namespace {

std::vector<Cell> cells_of(const State& state, SmallSet ids) {
  std::vector<Cell> cells;
  for (const int id : ids) cells.push_back(state.characters[id].cell);
  return cells;
}

void preview_move(Preview& preview, const Map& map, State state, Cell cursor) {
  const int id = state.active_id();
  const Reach reach(map, state, id);
  preview.choices.assign(reach.cells().begin() + 1, reach.cells().end());
  if (reach.steps_to(cursor) <= 0) return;
  preview.orders = {Order::move(cursor)};
  preview.path = reach.path_to(cursor);
  if (state.acted) return;
  state.characters[id].cell = cursor;
  preview.in_range = state.active().role == Class::medic
                         ? cells_of(state, patients_of(state, id))
                         : cells_in_danger(map, state, id, {&cursor, 1}, !state.rotated);
}

void preview_rotation(Preview& preview, const Map& map, const Character& actor, Cell cursor) {
  for (const Facing facing : kFacings) {
    const Cell beside = actor.cell + step_of(facing);
    if (facing != actor.facing && map.contains(beside)) preview.choices.push_back(beside);
  }
  if (const Facing facing = facing_towards(actor.cell, cursor); cursor != actor.cell && facing != actor.facing) {
    preview.facing = facing;
    preview.orders = {Order::rotate(facing)};
  }
}

void preview_heal(Preview& preview, const State& state, Cell cursor) {
  const SmallSet patients = patients_of(state, state.active_id());
  preview.choices = cells_of(state, patients);
  if (const std::optional<int> ally = occupant(state, cursor); ally && patients.contains(*ally)) {
    preview.patient = ally;
    preview.orders = {Order::heal(*ally)};
  }
}

/// A sword or an arrow may be aimed another way while the rotation is unused, which then goes first.
void preview_attack(Preview& preview, const Setup& setup, State state, Cell cursor) {
  const int id = state.active_id();
  Character& actor = state.characters[id];
  const bool casts = actor.role == Class::sorcerer;
  preview.choices = casts ? fireball_targets(*setup.map, actor.cell)
                          : cells_in_danger(*setup.map, state, id, {&actor.cell, 1}, !state.rotated);
  if (std::ranges::count(preview.choices, cursor) == 0) return;
  if (const Facing facing = facing_towards(actor.cell, cursor); !casts && facing != actor.facing) {
    preview.facing = actor.facing = facing;
    preview.orders.push_back(Order::rotate(facing));
  }
  preview.orders.push_back(casts ? Order::fireball(cursor) : Order::attack());
  preview.covered = covered_cells(*setup.map, state, id, cursor);
  preview.hits = hits_of(setup, state, id, cursor);
}

}  // namespace

Preview preview_of(const Setup& setup, const State& state, Tool tool, std::optional<Cell> cursor,
                   std::optional<int> team) {
  const Map& map = *setup.map;
  Preview preview{.tool = tool};
  const Cell aim = cursor.value_or(state.active().cell);
  if (tool == Tool::move) {
    preview_move(preview, map, state, aim);
  } else if (tool == Tool::rotate) {
    preview_rotation(preview, map, state.active(), aim);
  } else if (tool == Tool::act && state.active().role == Class::medic) {
    preview_heal(preview, state, aim);
  } else if (tool == Tool::act) {
    preview_attack(preview, setup, state, aim);
  }
  const std::optional<int> pointed = cursor ? occupant(state, *cursor) : std::nullopt;
  if (pointed && team != team_of(*pointed) && preview.covered.empty()) {
    State next = state;
    if (tool == Tool::move) next.characters[state.active_id()].hp = 0;  // It is about to leave, and shields nothing.
    preview.danger = cells_in_danger(map, next, *pointed, Reach(map, next, *pointed).cells(), true);
  }
  return preview;
}

bool is_unused(const State& state, Tool tool) {
  return (tool == Tool::move && !state.moved) || (tool == Tool::rotate && !state.rotated) ||
         (tool == Tool::act && !state.acted);
}

std::optional<Cell> likely_target(const Setup& setup, const State& state) {
  if (state.acted) return std::nullopt;
  std::optional<Cell> best;
  int most = 0;
  for (const Cell cell : preview_of(setup, state, Tool::act, {}, {}).choices) {
    const Preview aimed = preview_of(setup, state, Tool::act, cell, {});
    int worth = aimed.patient ? 1 : 0;
    for (const Hit& hit : aimed.hits)
      worth += (team_of(hit.victim) == team_of(state.active_id()) ? -2 : 2) * hit.damage;
    if (worth > 0 && occupant(state, cell)) ++worth;
    if (worth <= most) continue;
    most = worth;
    best = cell;
  }
  return best;
}

std::pair<Tool, Cell> gesture_for(const State& state, const Order& order) {
  const Character& actor = state.active();
  switch (order.kind) {
    case Order::Kind::move:
      return {Tool::move, order.cell};
    case Order::Kind::rotate:
      return {Tool::rotate, actor.cell + step_of(order.facing)};
    case Order::Kind::attack:
      return {Tool::act, actor.cell + step_of(actor.facing)};
    case Order::Kind::fireball:
      return {Tool::act, order.cell};
    case Order::Kind::heal:
      return {Tool::act, state.characters[order.id].cell};
    default:
      return {Tool::none, actor.cell};
  }
}

}  // namespace ludo::zelfa
