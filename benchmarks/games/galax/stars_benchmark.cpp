#include "benchmarks/support/measures.h"
#include "core/games/galax/galax.h"
#include "core/serialize/hash_archive.h"

namespace ludo::galax {
namespace {

/// Ten years of bot:best, the rules and the hash. No galaxy has more than kStarsMax stars, so this scales up to that.
void ten_years(benchmark::State& timer) {
  const Setup setup{.width = kWidthMax, .height = kHeightMax, .stars = static_cast<int>(timer.range())};
  const auto bots = Galax::bots();
  const auto best = std::ranges::find(bots, "best", [](const auto& bot) { return bot.info.name; });
  Dice dice(1);
  Events<Event> events;
  const auto play = [&] {
    State state = Galax::start(setup, dice);
    while (state.year < 10 && !state.over) {
      const Given<Order> given{0, best->choose(Galax::view(setup, state, Viewpoint::of(0)), dice)};
      Galax::advance(setup, state, {&given, 1}, dice, events);
      benchmark::DoNotOptimize(hash_of(state));
    }
    return state;
  };
  double years = 0;
  for ([[maybe_unused]] const auto round : timer) years += play().year;

  const double heap_before = heap_bytes();
  const std::vector<State> copies(1000, play());  // Many, since the allocator keeps small blocks in hand.
  timer.counters["peak_bytes"] = (heap_bytes() - heap_before) / 1000;
  timer.counters["work"] = static_cast<double>(setup.stars) * years / static_cast<double>(timer.iterations());
}
BENCHMARK(ten_years)->Name("scale/stars")->Arg(kStarsMax / 10)->Arg(kStarsMax);

}  // namespace
}  // namespace ludo::galax
