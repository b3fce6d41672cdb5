#include "core/search/hints.h"

#include "core/games/zelfa/planner.h"

namespace ludo::zelfa {
namespace {

Effort effort(const View& /*view*/) {
  return {.work = K(W, 400), .turns = K(T, 6), .margin = K(M, 0), .breadth = K(B, 4), .lapses = K(L, 30), .slip = K(S, 8)};
}

std::vector<Order> candidates(const View& view, Dice& dice) {
  return view.state.phase == Phase::turn ? rank_first_orders(view, dice) : std::vector<Order>();
}

/// A character strikes as hard with 1 HP as with all, so being alive counts on top of its HP.
Chances chances(const Setup& setup, const State& state) {
  std::array<std::optional<std::int64_t>, kTeams> merits{0, 0};
  for (const int id : state.living()) {
    const Character& character = state.characters[id];
    *merits[team_of(id)] += (character.hp + K(ALIVE, 6)) * (character.role == Class::medic ? K(MEDIC, 5) : 10);
  }
  const Chances teams = share_by_merit(merits, K(D, 20) + (*merits[0] + *merits[1]) / K(DD, 25));
  Chances seats{};
  for (int seat = 0; seat < setup.seats; ++seat) seats[seat] = teams[team_of_seat(seat)];
  return seats;
}

}  // namespace

Hints<Zelfa> Zelfa::hints() {
  return {.effort = effort, .candidates = candidates, .chances = chances};
}

}  // namespace ludo::zelfa
