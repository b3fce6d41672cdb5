// On the simulator's clock, so these count delays and not speed.

#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

TEST(Latency, WithoutLossNoStepWaitsForAResend) {
  for (const int machines : {2, 3, 4}) {
    for (const int jitter_ms : {0, 2}) {
      SCOPED_TRACE(testing::Message() << machines << " machines, jitter " << jitter_ms);
      LanPlan plan = cards_for(machines);
      plan.think_ms = 0;
      plan.weather = {.delay_ms = 1, .jitter_ms = jitter_ms};
      SimulatedLan lan(plan);
      ASSERT_TRUE(lan.play_to_end());
      const std::vector<Step> steps = entries_in<Step>(lan[0].file);
      ASSERT_GT(steps.size(), 20U);
      // The first few steps also wait for the guests to meet.
      for (const Step& step : std::span(steps).subspan(5)) EXPECT_LE(step.elapsed_ms, 4U * (1 + jitter_ms));
    }
  }
}

TEST(Latency, AStepOnFourMachinesTakesAnOrderThreeProposalsAndNineVotes) {
  LanPlan plan = cards_for(4);
  plan.think_ms = 5;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_until_step(8));
  int messages = 0;
  for (int node = 0; node < lan.size(); ++node) lan[node].overhear = [&](Message&) { ++messages; };
  ASSERT_TRUE(lan.play_until_step(28));
  EXPECT_LE(messages, 20 * 13);
}

}  // namespace
}  // namespace ludo
