#include <benchmark/benchmark.h>

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

/// Whole four-player games on the rules alone: the deal, then for each move a view, bot:random's order, its check and
/// its effect.
void sevens_playout(benchmark::State& timer) {
  const auto random = Sevens::bots().front();
  const Setup setup;
  Dice dice(1);
  Events<Event> events;
  std::int64_t moves = 0;
  for ([[maybe_unused]] const auto game : timer) {
    for (State state = Sevens::start(setup, dice); !state.winner; ++moves) {
      const Given<Order> given{state.turn, random.choose(Sevens::view(setup, state, Viewpoint::of(state.turn)), dice)};
      if (!Sevens::check(setup, state, given.seat, given.order)) return timer.SkipWithError("an order was refused");
      Sevens::advance(setup, state, {&given, 1}, dice, events);
    }
  }
  timer.SetItemsProcessed(moves);
}
BENCHMARK(sevens_playout);

}  // namespace
}  // namespace ludo::sevens
