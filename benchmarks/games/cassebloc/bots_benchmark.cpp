#include <benchmark/benchmark.h>

#include <ctime>

#include "core/games/cassebloc/map.h"
#include "formats/maps/setup_request.h"

namespace ludo::cassebloc {
namespace {

/// The worst case for bot:best: the largest map, open floor, bombs to spare, and rivals within reach.
Bytes open_field() {
  return encode_map({.grid = {kSideMax, kSideMax, std::vector<std::uint8_t>(std::size_t{kSideMax} * kSideMax)},
                     .spawns = {{30, 30}, {34, 30}, {30, 34}, {34, 34}},
                     .bombs = kMapBombsMax,
                     .range = kSideMax - 1});
}

/// Whole matches among copies of bot:best. Reports the processor time of the mean and of the slowest order.
void best_bot(benchmark::State& run, int seats, const char* realtime, const Bytes& map) {
  ResolvedSetup resolved = *resolve_setup({.game = "cassebloc", .seats = seats, .options = {{"realtime", realtime}}});
  if (!map.empty()) resolved.setup.map = map;
  const BotId best = *resolved.game->find_bot("best");
  std::clock_t slowest = 0;
  std::clock_t total = 0;
  double orders = 0;
  for ([[maybe_unused]] auto iteration : run) {
    ++resolved.setup.seed;
    const std::unique_ptr<AnyMatch> match = *resolved.game->start(resolved.setup);
    while (!match->is_over()) {
      std::vector<SeatOrder> step;
      for (const Seat seat : match->to_play()) {
        const std::clock_t start = std::clock();
        step.push_back({.seat = seat, .order = match->bot_order(best, seat)});
        const std::clock_t taken = std::clock() - start;
        slowest = std::max(slowest, taken);
        total += taken;
        ++orders;
      }
      if (!match->apply(step)) return run.SkipWithError("bot:best gave an illegal order");
    }
  }
  constexpr double kMsPerClock = 1000.0 / CLOCKS_PER_SEC;
  run.counters["mean_order_ms"] = static_cast<double>(total) * kMsPerClock / orders;
  run.counters["slowest_order_ms"] = static_cast<double>(slowest) * kMsPerClock;
}

BENCHMARK_CAPTURE(best_bot, duel, 2, "false", Bytes())->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(best_bot, four_in_real_time, 4, "true", Bytes())->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(best_bot, open_field_64x64, 4, "false", open_field())->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludo::cassebloc
