#include "benchmarks/support/bot_match.h"
#include "benchmarks/support/measures.h"
#include "bots/runner/local_match.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

constexpr std::size_t kLongReplaySteps = 10'000;

/// A marathon's steps, and its replay with a seal over all of them.
struct LongReplay {
  LongReplay(const Game& game, std::size_t count) : setup(marathon_setup(game)), steps(marathon_steps(setup, count)) {
    const Identity identity = Identity::generate();
    const std::vector<SeatRequest> requests(setup.seats, {"best", "bot:best"});
    Recording recording(local_header({&game, setup}, true, requests, {"benchmark", identity.key()}));
    for (const Step& step : steps) recording.append(step);
    recording.append(recording.seal(identity, 0));
    file = recording.bytes();
  }

  MatchSetup setup;
  std::vector<Step> steps;
  Bytes file;
};

void time_verifying(benchmark::State& timer, const LongReplay& replay) {
  for ([[maybe_unused]] const auto round : timer) {
    const Verification result = verify_replay(replay.file);
    if (result.sealed_steps.at(0) != replay.steps.size()) timer.SkipWithError("the replay does not hold");
  }
}

void verify(benchmark::State& timer, const Game* game) {
  time_verifying(timer, LongReplay(*game, kLongReplaySteps));
}

/// The floor: no frames, checksums, decoding of entries, match state or seal.
void apply_and_hash(benchmark::State& timer, const Game* game) {
  const LongReplay replay(*game, kLongReplaySteps);
  for ([[maybe_unused]] const auto round : timer) {
    const std::unique_ptr<AnyMatch> match = *(*find_rules(replay.setup))->start(replay.setup);
    for (const Step& step : replay.steps) {
      if (!match->apply(step.orders) || match->hash() != step.hash) timer.SkipWithError("a step does not hold");
    }
  }
}

void verify_steps(benchmark::State& timer) {
  const LongReplay replay(*all_games().front(), timer.range());
  time_verifying(timer, replay);
  const double before = heap_bytes();
  verify_replay(replay.file, [&](const MatchState&, const Entry& entry) {
    if (std::holds_alternative<Seal>(entry)) {
      timer.counters["peak_bytes"] = heap_bytes() - before + static_cast<double>(replay.file.size());
    }
  });
  timer.counters["work"] = static_cast<double>(timer.range());
}

[[maybe_unused]] const bool kVerifying = for_each_game("verify", verify);
[[maybe_unused]] const bool kApplying = for_each_game("apply_and_hash", apply_and_hash);
BENCHMARK(verify_steps)->Name("scale/steps")->Arg(kLongReplaySteps)->Arg(10 * kLongReplaySteps);

}  // namespace
}  // namespace ludo
