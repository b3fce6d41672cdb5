#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "core/games/zelfa/map.h"
#include "formats/maps/setup_request.h"

namespace ludo::zelfa {
namespace {

/// The largest map, with no obstacle and the teams within reach of each other: the most that a bot can have to weigh.
Bytes largest_map() {
  std::string text;
  for (int y = 0; y < kSideMax; ++y) {
    std::string row(kSideMax, '.');
    if (y == 28) row.replace(28, 9, "0.1.2.3.4");
    if (y == 35) row.replace(28, 9, "5.6.7.8.9");
    text += row + "\n";
  }
  return read_maps(text)->front().bytes;
}

/// Each iteration is a duel on a new seed, where the first bot changes sides. The times are those of its orders.
void duel(benchmark::State& timer, const char* bot, const char* rival, bool largest) {
  ResolvedSetup resolved = *resolve_setup({.game = "zelfa", .seats = 2});
  if (largest) resolved.setup.map = largest_map();
  const Game& game = *resolved.game;
  double wins = 0;
  double orders = 0;
  double turns = 0;
  std::clock_t total = 0;
  std::clock_t slowest = 0;
  while (timer.KeepRunning()) {
    const auto side = static_cast<Seat>(++resolved.setup.seed % 2);
    const std::unique_ptr<AnyMatch> match = *game.start(resolved.setup);
    while (!match->is_over()) {
      std::vector<SeatOrder> step;
      for (const Seat seat : match->to_play()) {
        const std::clock_t start = std::clock();
        step.push_back({.seat = seat, .order = match->bot_order(*game.find_bot(seat == side ? bot : rival), seat)});
        if (seat != side) continue;
        const std::clock_t spent = std::clock() - start;
        total += spent;
        slowest = std::max(slowest, spent);
        ++orders;
      }
      if (!match->apply(step)) return timer.SkipWithError("a bot's order was refused");
    }
    wins += match->standings()[1 - side].rank == 2 ? 1 : 0;
    turns += match->turn();
  }
  constexpr double kMicroseconds = 1e6 / CLOCKS_PER_SEC;
  timer.counters["wins"] = wins;
  timer.counters["turns"] = {turns, benchmark::Counter::kAvgIterations};
  timer.counters["mean_order_us"] = kMicroseconds * static_cast<double>(total) / orders;
  timer.counters["slowest_order_us"] = kMicroseconds * static_cast<double>(slowest);
}

BENCHMARK_CAPTURE(duel, best_against_random, "best", "random", false)->Iterations(400);
BENCHMARK_CAPTURE(duel, best_against_best, "best", "best", false)->Iterations(200);
BENCHMARK_CAPTURE(duel, best_on_the_largest_map, "best", "best", true)->Iterations(20);

}  // namespace
}  // namespace ludo::zelfa
