#include <benchmark/benchmark.h>

#include "formats/maps/setup_request.h"

namespace ludo::galax {
namespace {

/// An iteration is one order of bot:best and the year that follows, alone in a large galaxy.
void best_plays_a_year(benchmark::State& state) {
  const auto prepared =
      resolve_setup({.game = "galax", .seats = 1, .options = {{"size", "large"}, {"level", "normal"}}})->prepared;
  std::uint64_t seed = 1;
  std::unique_ptr<AnyMatch> match = prepared->start(seed);
  const BotId best = *match->game().find_bot("best");
  while (state.KeepRunning()) {
    if (match->is_over()) match = prepared->start(++seed);
    const SeatOrder order{.order = match->bot_order(best, 0)};
    if (!match->apply({&order, 1})) state.SkipWithError("the order was refused");
  }
}
BENCHMARK(best_plays_a_year)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace ludo::galax
