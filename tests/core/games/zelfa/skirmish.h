#pragma once

#include "core/games/zelfa/zelfa.h"
#include "tests/support/support.h"

namespace ludo::zelfa {

struct Placed {
  int id;
  Class role;
  Cell cell;
  Facing facing = Facing::east;
  int hp = 0;  // 0: unhurt.
};

inline View view_of(const AnyMatch& match) {
  return std::any_cast<SceneOf<Zelfa>>(match.scene(Viewpoint::of(0)).content).view;
}

/// A position in round 1, where the characters play in the order given and all others are gone.
struct Skirmish {
  explicit Skirmish(const std::vector<Placed>& placed, SetupRequest request = {.seats = 2}) {
    request.game = "zelfa";
    const View start = view_of(*start_match(request));
    setup = start.setup;
    state = start.state;
    state.phase = Phase::turn;
    state.round = 1;
    for (const Placed& one : placed) {
      Character& character = state.characters[one.id];
      character.role = one.role;
      character.cell = one.cell;
      character.facing = one.facing;
      character.hp = one.hp > 0 ? one.hp : facts_of(one.role).hp;
      state.order[state.order_size++] = static_cast<std::uint8_t>(one.id);
    }
  }

  /// Plays one order for each seat that is to play. Returns "accepted", or why not.
  template <class... Words>
  std::string play(const Words&... words) {
    std::vector<Given<Order>> orders;
    SeatSet seats = Zelfa::to_play(setup, state);
    if (seats.size() != sizeof...(words)) return "another number of seats is to play";
    for (const std::string& text : {std::string(words)...}) {
      orders.push_back({seats.front(), must(Zelfa::parse_order(text))});
      seats.erase(seats.front());
      const Result<void> allowed = Zelfa::check(setup, state, orders.back().seat, orders.back().order);
      if (!allowed) return refusal(allowed);
    }
    happened.clear();
    Events<Event> events(happened);
    Zelfa::advance(setup, state, orders, dice, events);
    return "accepted";
  }

  /// Makes the next draw from `sides` give `value`.
  void load_dice(int sides, int value) {
    std::uint64_t seed = 0;
    while (Dice(seed).draw(sides) != value) ++seed;
    dice = Dice(seed);
  }

  int hp(int id) const { return state.characters[id].hp; }
  View view() const { return {Zelfa::to_play(setup, state).front(), setup, state}; }

  Setup setup;
  State state;
  Dice dice{1};
  std::vector<Event> happened;
};

}  // namespace ludo::zelfa
