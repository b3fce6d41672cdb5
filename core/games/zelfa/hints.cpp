#include "core/search/hints.h"

#include "core/games/zelfa/planner.h"

namespace ludo::zelfa {
namespace {

constexpr int kHpOfBeingAlive = 6;  // A character strikes as hard with 1 HP as with all of them.

Effort effort(const View& /*view*/) {
  return {.work = 250, .weight = 15, .turns = 6, .breadth = 4, .lapses = 35};
}

std::vector<Order> candidates(const View& view, Dice& dice) {
  if (view.state.phase == Phase::turn) return rank_first_orders(view, dice);
  if (view.state.phase == Phase::hand_over) return {spare_gift(view.state, *view.seat).value_or(Order())};
  return {Zelfa::timeout_order(view)};
}

/// A Medic counts half, and a lead is safer the fewer are left.
Chances chances(const Setup& setup, const State& state) {
  std::array<std::optional<std::int64_t>, kTeams> merits{0, 0};
  for (const int id : state.living()) {
    const Character& character = state.characters[id];
    *merits[team_of(id)] += (character.hp + kHpOfBeingAlive) * (character.role == Class::medic ? 5 : 10);
  }
  const Chances teams = share_by_merit(merits, 20 + (*merits[0] + *merits[1]) / 22);
  Chances seats{};
  for (int seat = 0; seat < setup.seats; ++seat) seats[seat] = teams[team_of_seat(seat)];
  return seats;
}

}  // namespace

Hints<Zelfa> Zelfa::hints() {
  return {.effort = effort, .candidates = candidates, .chances = chances};
}

}  // namespace ludo::zelfa
