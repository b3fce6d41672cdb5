#pragma once

#include "benchmarks/support/marathon.h"
#include "replays/analysis/timeline.h"
#include "tests/replays/analysis/sample/sample_match.h"

namespace ludo {

/// An ordinary match between the best bots, again and again.
inline Bytes marathon_log(const Game& game, std::uint32_t steps) {
  const Timeline lap(SampleMatch(game, 1).play(UINT32_MAX, "best").bytes());
  MatchSetup setup = lap.header().setup;
  setup.rules_version = kMarathonVersion;
  SampleMatch marathon(setup);
  for (std::uint32_t step = 0; step < steps; ++step) marathon.play_orders(lap.step(step % lap.steps() + 1).orders);
  return marathon.seal().bytes();
}

}  // namespace ludo
