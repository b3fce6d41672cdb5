#pragma once

// What every game must do. Each version of its rules joins with one line, in the game's namespace:
//   LUDOSTEP_CONFORMANCE(Rules, {.setups = {{.seats = 2}, {.seats = 4, .options = {{"key", "value"}}}}});

#include "core/rules/match.h"
#include "tests/support/support.h"

namespace ludo {

template <Rules G>
struct ConformancePlan {
  std::vector<SetupRequest> setups;  // The game and the seed are filled in.
  int seeds = 8;                     // For each set-up.
  /// Changes only what must stay unknown to the viewpoint, a seat or a spectator. Every game with secrets has one.
  void (*scramble_secrets)(const typename G::Setup&, typename G::State&, Viewpoint, Dice&) = nullptr;
  /// Whether the viewpoint may rightly learn from this event what its view will not show, such as a shot that it saw
  /// miss. The state is that after the step.
  bool (*witnessed)(const typename G::State&, const typename G::Event&, Viewpoint) = nullptr;
};

/// What came of giving one position other secrets, and its step other secret orders.
struct SecretsTrial {
  bool scrambled = false;
  bool events_compared = false;
  std::vector<std::string> leaks;
};

/// A plan, with the checks that need the game's types.
struct ConformanceCase {
  const Game* game = nullptr;
  std::vector<SetupRequest> setups;
  int seeds = 0;
  std::function<bool(const AnyMatch&, const AnyMatch&)> same_state;
  std::function<bool(const AnyMatch&)> state_survives_bytes;
  /// Unset without scramble_secrets.
  std::function<SecretsTrial(const AnyMatch&, const std::vector<SeatOrder>& next, Viewpoint, Dice&)> try_other_secrets;
};

template <Rules G>
const typename G::State& state_of(const AnyMatch& match) {
  return dynamic_cast<const Match<G>&>(match).state();
}

/// Compares a position with a twin that has other secrets. The viewpoint must get the same view of both. Where a step
/// then leaves it with the same view of both, it must also get the same events and move lines.
template <Rules G>
class TwinPositions {
 public:
  TwinPositions(const ConformancePlan<G>& plan, const AnyMatch& match, Viewpoint viewpoint, Dice& dice)
      : plan_(plan),
        setup_(dynamic_cast<const Match<G>&>(match).setup()),
        real_(state_of<G>(match)),
        twin_(real_),
        viewpoint_(viewpoint),
        dice_(dice) {
    plan.scramble_secrets(setup_, twin_, viewpoint, dice);
  }

  SecretsTrial compare(const std::vector<SeatOrder>& next) {
    SecretsTrial trial{.scrambled = twin_ != real_};
    for (const FieldDifference& leak : compare_listings({list_fields(view_of(real_)), list_fields(view_of(twin_))})) {
      trial.leaks.push_back("the view shows a secret in " + leak.path);
    }
    Orders orders;
    for (const SeatOrder& given : next) orders.push_back({given.seat, must(decode<typename G::Order>(given.order))});
    const Step real = play(real_, orders);
    for (const bool same_orders : {true, false}) {
      const Step twin = play(twin_, twin_orders(orders, same_orders));
      if (twin.view != real.view) continue;
      trial.events_compared = true;
      if (twin.events != real.events) trial.leaks.emplace_back("the events show a secret");
    }

    typename G::Setup without_secrets = setup_;
    G::imagine(without_secrets, G::view(setup_, real_, viewpoint_), dice_);
    for (const typename G::Event& event : real.events) {
      const std::string line = G::move_line(setup_, event).text.str();
      if (line != G::move_line(without_secrets, event).text.str()) {
        trial.leaks.push_back("a move line shows a secret of the set-up: " + line);
      }
    }
    return trial;
  }

 private:
  using State = typename G::State;
  using Orders = std::vector<Given<typename G::Order>>;

  struct Step {
    Field view;
    std::vector<typename G::Event> events;
  };

  Field view_of(const State& state) const { return field_tree(G::view(setup_, state, viewpoint_)); }

  /// The viewer's own order stays. The others come from bot:random, unless they are to stay and are legal in the twin.
  Orders twin_orders(Orders orders, bool same_orders) {
    const auto bots = G::bots();
    const auto random = std::ranges::find(bots, "random", [](const auto& bot) { return bot.info.name; });
    for (auto& [seat, order] : orders) {
      if ((same_orders || viewpoint_.sees_secrets_of(seat)) && G::check(setup_, twin_, seat, order)) continue;
      order = random->choose(G::view(setup_, twin_, Viewpoint::of(seat)), dice_);
    }
    return orders;
  }

  Step play(State state, const Orders& orders) const {
    std::vector<typename G::Event> happened;
    Events<typename G::Event> events(happened);
    Dice dice(step_seed_);
    G::advance(setup_, state, orders, dice, events);
    Step step{view_of(state)};
    for (const typename G::Event& event : happened) {
      if (plan_.witnessed != nullptr && plan_.witnessed(state, event, viewpoint_)) continue;
      if (const auto seen = G::seen(setup_, state, event, viewpoint_)) step.events.push_back(*seen);
    }
    return step;
  }

  const ConformancePlan<G>& plan_;
  const typename G::Setup& setup_;
  const State& real_;
  State twin_;
  Viewpoint viewpoint_;
  Dice& dice_;
  std::uint64_t step_seed_ = dice_.next();
};

template <Rules G>
ConformanceCase conformance_case(const Game& game, const ConformancePlan<G>& plan) {
  ConformanceCase checks{&game, plan.setups, plan.seeds};
  checks.same_state = [](const AnyMatch& a, const AnyMatch& b) { return state_of<G>(a) == state_of<G>(b); };
  checks.state_survives_bytes = [](const AnyMatch& match) {
    return must(decode<typename G::State>(encode(state_of<G>(match)))) == state_of<G>(match);
  };
  if constexpr (G::kTraits.secrets) {
    if (plan.scramble_secrets == nullptr) return checks;
    checks.try_other_secrets = [plan](const AnyMatch& match, const std::vector<SeatOrder>& next, Viewpoint viewpoint,
                                      Dice& dice) {
      return TwinPositions<G>(plan, match, viewpoint, dice).compare(next);
    };
  } else {
    EXPECT_TRUE(plan.scramble_secrets == nullptr) << "a game with secrets needs the trait `secrets`";
  }
  return checks;
}

template <class G, class... Listed>
const Game& registered_game(VersionList<Listed...> /*versions*/) {
  constexpr std::array kIsIt{std::same_as<G, Listed>...};
  const auto version = static_cast<std::uint16_t>(std::ranges::find(kIsIt, true) - kIsIt.begin() + 1);
  return *must(find_rules({.game = G::describe().name, .rules_version = version}));
}

struct ConformanceCheck {
  const char* name;
  void (*run)(const ConformanceCase&);
};

std::span<const ConformanceCheck> conformance_checks();
bool register_conformance(const char* suite, ConformanceCase (*make_case)());

}  // namespace ludo

#define LUDOSTEP_CONFORMANCE(G, ...)                                                         \
  const bool kConformanceOf##G = ::ludo::register_conformance(#G "Conformance", [] {         \
    return ::ludo::conformance_case<G>(::ludo::registered_game<G>(Versions()), __VA_ARGS__); \
  })
