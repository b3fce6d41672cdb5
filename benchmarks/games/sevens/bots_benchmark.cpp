#include <benchmark/benchmark.h>

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

/// One order, over the positions of 200 four-player games that the bot plays against itself.
void sevens_order(benchmark::State& timer) {
  const auto bot = Sevens::bots().at(timer.range());
  const Setup setup;
  Dice dice(1);
  Events<Event> events;
  std::vector<View> views;
  for (int game = 0; game < 200; ++game) {
    for (State state = Sevens::start(setup, dice); !state.winner;) {
      views.push_back(Sevens::view(setup, state, Viewpoint::of(state.turn)));
      const Given<Order> given{state.turn, bot.choose(views.back(), dice)};
      Sevens::advance(setup, state, {&given, 1}, dice, events);
    }
  }
  timer.SetLabel(bot.info.name);
  while (timer.KeepRunningBatch(std::ssize(views))) {
    for (const View& view : views) benchmark::DoNotOptimize(bot.choose(view, dice));
  }
}
BENCHMARK(sevens_order)->DenseRange(0, 2);

}  // namespace
}  // namespace ludo::sevens
