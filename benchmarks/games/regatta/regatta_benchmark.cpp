#include <benchmark/benchmark.h>

#include "benchmarks/support/bot_match.h"

namespace ludo::regatta {
namespace {

constexpr int kShips = 5;

ResolvedSetup five_ships_on(const char* map) {
  return *resolve_setup({.game = "regatta", .seats = kShips, .map = map});
}

/// The referee alone: it decodes, checks, plays and hashes orders that the bot gave beforehand. bot:best keeps the
/// ships together and close to the reefs; bot:random runs them aground.
void referee(benchmark::State& state, const char* map, const char* bot) {
  const ResolvedSetup setup = five_ships_on(map);
  std::vector<std::vector<SeatOrder>> steps;
  for (const auto match = setup.prepared->start(1); !match->is_over();) {
    steps.push_back(bot_orders(*match, bot));
    if (!match->apply(steps.back())) return state.SkipWithError("an order was refused");
  }
  double ship_turns = 0;
  for ([[maybe_unused]] auto round : state) {
    const auto match = setup.prepared->start(1);
    for (const std::vector<SeatOrder>& orders : steps) {
      if (!match->apply(orders)) return state.SkipWithError("an order was refused");
      benchmark::DoNotOptimize(match->hash());
      ship_turns += static_cast<double>(orders.size());
    }
  }
  state.counters["ship_turns"] = {ship_turns, benchmark::Counter::kIsRate};
}

/// Whole matches, nearly all of whose time is the bot's.
void best_bot(benchmark::State& state, const char* map) {
  const ResolvedSetup setup = five_ships_on(map);
  double given = 0;
  for ([[maybe_unused]] auto round : state) {
    for (const auto match = setup.prepared->start(1); !match->is_over();) {
      const std::vector<SeatOrder> orders = bot_orders(*match, "best");
      if (!match->apply(orders)) return state.SkipWithError("an order was refused");
      given += static_cast<double>(orders.size());
    }
  }
  state.counters["per_order"] = {given, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

BENCHMARK_CAPTURE(referee, racing, "thousand-rocks", "best")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(referee, blundering, "thousand-rocks", "random")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(best_bot, race, "thousand-rocks")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(best_bot, battle, "battle-of-the-galleons")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludo::regatta
