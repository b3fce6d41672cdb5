#include "benchmarks/support/bot_match.h"
#include "benchmarks/support/measures.h"
#include "core/games/regatta/map.h"
#include "core/math/dice.h"

namespace ludo::regatta {
namespace {

/// A shipped course whose sea is that many small rocks, strewn over the same waters whatever their number.
MatchSetup strewn_with_rocks(std::int64_t count) {
  MatchSetup setup = resolve_setup({.game = "regatta", .seats = 4, .map = "thousand-rocks"})->setup;
  Map map = *decode_map(setup.map);
  map.sea.clear();
  for (Dice dice(1); std::ssize(map.sea) < count;) {
    const Fixed x(600 + dice.draw(12'000));
    const Fixed y(dice.draw(12'000) - 6000);
    map.sea.push_back({.position = {x, y}, .shape = {.radius = Fixed(20)}});
  }
  setup.map = encode_map(map);
  return setup;
}

/// Preparing the map, then 30 turns of four ships under bot:best, with the rules and the hash.
void thirty_turns(benchmark::State& timer) {
  const MatchSetup setup = strewn_with_rocks(timer.range());
  for ([[maybe_unused]] const auto round : timer) {
    const double heap_before = heap_bytes();
    const std::unique_ptr<AnyMatch> match = *(*find_rules(setup))->start(setup);
    while (match->step() < 30) {
      if (!match->apply(bot_orders(*match, "best"))) return timer.SkipWithError("an order was refused");
      benchmark::DoNotOptimize(match->hash());
    }
    timer.counters["peak_bytes"] = heap_bytes() - heap_before;
  }
  timer.counters["work"] = static_cast<double>(timer.range());
}
BENCHMARK(thirty_turns)->Name("scale/reefs")->Arg(kSeaEntitiesMax / 10)->Arg(kSeaEntitiesMax);

}  // namespace
}  // namespace ludo::regatta
