#include <algorithm>

#include "benchmarks/network/loopback_tables.h"
#include "benchmarks/support/measures.h"
#include "replays/format/verify.h"
#include "tests/net/simulator/simulated_lan.h"

namespace ludo {
namespace {

constexpr int kTables = 4;
constexpr std::uint32_t kStepsTimed = 30;

double milliseconds(Clock::duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// An iteration is a match on four machines. Each seat passes, so no order depends on a hidden card or a roll.
void match_steps(benchmark::State& timer, const char* game, const std::vector<Option>& options) {
  using namespace std::chrono_literals;
  const ResolvedSetup resolved = *resolve_setup({.game = game, .seats = kTables, .options = options});
  const SeatRequest person{"player"};
  std::vector<double> starts;
  std::vector<double> steps;
  for ([[maybe_unused]] const auto round : timer) {
    LoopbackTables tables(
        {.setup = resolved.setup, .seed_chosen = timer.range() == 0, .seats = {{person}, {}, {}, {}}});
    for (int guest = 2; guest < kTables; ++guest) tables.join({person});
    const Clock::time_point joined = Clock::now();
    tables.join({person});
    starts.push_back(milliseconds(tables.await_step(0) - joined));
    std::this_thread::sleep_for(500ms);  // For the guests to meet each other.

    const std::unique_ptr<AnyMatch> shadow = *resolved.game->start(resolved.setup);
    while (shadow->step() < kStepsTimed) {
      std::vector<SeatOrder> orders;
      for (const Seat seat : shadow->to_play())
        orders.push_back({seat, Origin::player, shadow->candidate_orders(seat).back()});
      std::this_thread::sleep_for(2ms);
      const Clock::time_point given = Clock::now();
      for (const SeatOrder& order : orders) tables[order.seat].give_order(order.seat, shadow->step(), order.order);
      steps.push_back(milliseconds(tables.await_step(shadow->step() + 1) - given));
      if (!shadow->apply(orders)) return timer.SkipWithError("an order was refused");
    }
  }
  timer.counters["start_ms"] = median_of(starts);
  timer.counters["median_ms"] = median_of(steps);
}

void verify_sevens(benchmark::State& timer) {
  SimulatedLan lan({.setup = {.game = "sevens", .seats = kTables, .options = {{"passes", "9"}}},
                    .face_down = true,
                    .resign_from_step = UINT32_MAX});
  lan.play_to_end();
  Verdict verdict = Verdict::valid;
  // On a new thread, which remembers no signature.
  for ([[maybe_unused]] const auto round : timer)
    std::jthread([&] { verdict = verify_replay(lan[0].file).verdict; }).join();
  if (verdict != Verdict::valid) timer.SkipWithError("the replay is not valid");
  timer.counters["bytes"] = static_cast<double>(lan[0].file.size());
}

BENCHMARK_CAPTURE(match_steps, sevens, "sevens", {{"passes", "9"}})
    ->ArgName("face_down")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(5);
BENCHMARK_CAPTURE(match_steps, regatta, "regatta", {})->ArgName("face_down")->Arg(0)->Arg(1)->Iterations(5);
BENCHMARK(verify_sevens)->UseRealTime();

}  // namespace
}  // namespace ludo
