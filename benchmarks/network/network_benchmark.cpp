#include <algorithm>

#include "benchmarks/network/bare_mesh.h"
#include "benchmarks/network/delay_line.h"
#include "benchmarks/network/loopback_tables.h"
#include "benchmarks/support/bot_match.h"
#include "benchmarks/support/measures.h"

namespace ludo {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr std::uint32_t kCatchUpSteps = 10'000;

SeatRequest person() {
  return {"player", PlayerSpec()};
}

/// A four-seat game in which the seats take turns.
MatchSetup sevens_marathon() {
  return marathon_setup(**find_game("sevens"));
}

HostPlan plan_with_all_seats_here(const MatchSetup& setup) {
  return {.setup = setup, .seats = std::vector<SeatPlan>(setup.seats, {person()})};
}

/// Gives one order an iteration, 2 ms after the last was committed, and reports the median wait.
template <class Machines, class GiveOrder>
void time_orders(benchmark::State& timer, Machines& machines, GiveOrder give_order) {
  machines.await_step(0);
  std::this_thread::sleep_for(500ms);  // For the guests to meet each other.
  const DelayLine delay(std::chrono::milliseconds(timer.range()));
  std::vector<double> waits;
  for ([[maybe_unused]] const auto round : timer) {
    std::this_thread::sleep_for(2ms);
    const auto step = static_cast<std::uint32_t>(waits.size());
    const Clock::time_point given = Clock::now();
    give_order(step);
    timer.SetIterationTime(waits.emplace_back(Seconds(machines.await_step(step + 1) - given).count()));
  }
  std::ranges::sort(waits);
  timer.counters["median_ms"] = 1000 * waits[waits.size() / 2];
  timer.counters["p95_ms"] = 1000 * waits[waits.size() * 95 / 100];
}

void order_to_final(benchmark::State& timer) {
  HostPlan plan{.setup = sevens_marathon(), .seed_chosen = true, .seats = {{person()}, {}, {}, {}}};
  const std::vector<Step> steps = marathon_steps(plan.setup, timer.max_iterations);
  LoopbackTables tables(plan);
  for (int guest = 1; guest < BareMesh::kMachines; ++guest) tables.join({person()});
  time_orders(timer, tables, [&](std::uint32_t step) {
    const SeatOrder& order = steps[step].orders.front();
    tables[order.seat].give_order(order.seat, step, order.order);
  });
}

void bare_enet(benchmark::State& timer) {
  const std::vector<Step> steps = marathon_steps(sevens_marathon(), timer.max_iterations);
  BareMesh mesh;
  time_orders(timer, mesh, [&](std::uint32_t step) { mesh.give_order(steps[step].orders.front().seat, step); });
}

/// From opening a spectator's table until it has played, checked and written every step.
void catch_up(benchmark::State& timer, const Game* game) {
  HostPlan plan = plan_with_all_seats_here(marathon_setup(*game));
  plan.inheritance = {{.file_name = "earlier.replay", .steps = kCatchUpSteps},
                      marathon_steps(plan.setup, kCatchUpSteps)};
  for (Step& step : plan.inheritance->steps) {
    for (SeatOrder& order : step.orders) order.origin = Origin::inherited;
  }
  LoopbackTables tables(std::move(plan));
  tables.await_step(kCatchUpSteps);
  for ([[maybe_unused]] const auto round : timer) {
    const Clock::time_point opened = Clock::now();
    tables.join({});
    timer.SetIterationTime(Seconds(tables.await_step(kCatchUpSteps) - opened).count());
  }
}

/// An iteration is a step that reaches every spectator. The time and the memory are those of all the tables.
void watched_steps(benchmark::State& timer) {
  const HostPlan plan = plan_with_all_seats_here(sevens_marathon());
  const std::vector<Step> steps = marathon_steps(plan.setup, timer.max_iterations);
  const double heap_before = heap_bytes();
  LoopbackTables tables(plan);
  for (int spectator = 0; spectator < timer.range(); ++spectator) tables.join({});
  tables.await_step(0);
  std::uint32_t step = 0;
  for ([[maybe_unused]] const auto round : timer) {
    const SeatOrder& order = steps[step].orders.front();
    tables[0].give_order(order.seat, step, order.order);
    tables.await_step(++step);
  }
  timer.counters["peak_bytes"] = heap_bytes() - heap_before;
  timer.counters["work"] = static_cast<double>(timer.range());
}

BENCHMARK(order_to_final)->ArgName("delay_ms")->Arg(0)->Iterations(900)->UseManualTime();
BENCHMARK(bare_enet)->ArgName("delay_ms")->Arg(0)->Iterations(900)->UseManualTime();
BENCHMARK(order_to_final)->ArgName("delay_ms")->Arg(25)->Iterations(40)->UseManualTime();
BENCHMARK(bare_enet)->ArgName("delay_ms")->Arg(25)->Iterations(40)->UseManualTime();
BENCHMARK(watched_steps)->Name("scale/spectators")->Arg(6)->Arg(60)->Iterations(300)->MeasureProcessCPUTime();
[[maybe_unused]] const bool kCatchingUp =
    for_each_game("catch_up", catch_up, [](auto* run) { run->Iterations(3)->UseManualTime(); });

}  // namespace
}  // namespace ludo
