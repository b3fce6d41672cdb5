#pragma once

// What every game must do. A game joins with one line:
//   LUDOSTEP_CONFORMANCE(Rules, {.setups = {{.seats = 2}, {.seats = 4, .options = {{"key", "value"}}}}});

#include "core/rules/match.h"
#include "tests/support/support.h"

namespace ludo {

/// The checks that need the game's types.
struct ConformanceCase {
  std::vector<SetupRequest> setups;
  int seeds = 0;
  std::function<bool(const AnyMatch&, const AnyMatch&)> same_state;
  std::function<bool(const AnyMatch&)> state_survives_bytes;
  /// The seat's view after its secrets were scrambled; nothing if that changed no state. Unset without secrets.
  std::function<std::optional<Field>(const AnyMatch&, Seat, Dice&)> view_with_other_secrets;
};

template <Rules G>
struct ConformancePlan {
  std::vector<SetupRequest> setups;  // The game and the seed are filled in.
  int seeds = 8;                     // For each set-up.
  /// Changes only what `seat` must not know. Every game with secrets has one.
  void (*scramble_secrets)(const typename G::Setup&, typename G::State&, Seat seat, Dice&) = nullptr;
};

template <Rules G>
const typename G::State& state_of(const AnyMatch& match) {
  return dynamic_cast<const Match<G>&>(match).state();
}

template <Rules G>
ConformanceCase conformance_case(const ConformancePlan<G>& plan) {
  ConformanceCase checks{plan.setups, plan.seeds};
  for (SetupRequest& setup : checks.setups) setup.game = G::describe().name;
  checks.same_state = [](const AnyMatch& a, const AnyMatch& b) { return state_of<G>(a) == state_of<G>(b); };
  checks.state_survives_bytes = [](const AnyMatch& match) {
    return must(decode<typename G::State>(encode(state_of<G>(match)))) == state_of<G>(match);
  };
  if (plan.scramble_secrets == nullptr) return checks;
  checks.view_with_other_secrets = [plan](const AnyMatch& match, Seat seat, Dice& dice) -> std::optional<Field> {
    const typename G::Setup& setup = dynamic_cast<const Match<G>&>(match).setup();
    typename G::State state = state_of<G>(match);
    plan.scramble_secrets(setup, state, seat, dice);
    if (state == state_of<G>(match)) return std::nullopt;
    return field_tree(G::view(setup, state, Viewpoint::of(seat)));
  };
  return checks;
}

bool register_conformance(ConformanceCase (*make_case)());

}  // namespace ludo

#define LUDOSTEP_CONFORMANCE(G, ...)  \
  const bool kConformanceRegistered = \
      ::ludo::register_conformance([] { return ::ludo::conformance_case<G>(__VA_ARGS__); })
