#include "benchmarks/support/bot_match.h"
#include "benchmarks/support/measures.h"
#include "core/serialize/hash_archive.h"

namespace ludo {
namespace {

constexpr std::size_t kPositions = 16;

/// Evenly spaced positions of a match of bot:best, with the game's usual seats and map.
std::vector<std::unique_ptr<AnyMatch>> positions_of(const Game& game) {
  const std::unique_ptr<AnyMatch> match =
      resolve_setup({.game = game.name, .seats = game.seats_usual})->prepared->start(1);
  std::vector<std::unique_ptr<AnyMatch>> all;
  while (!match->is_over() && match->apply(bot_orders(*match, "best"))) all.push_back(match->clone());
  std::vector<std::unique_ptr<AnyMatch>> chosen;
  chosen.reserve(kPositions);
  for (std::size_t i = 0; i < kPositions; ++i) chosen.push_back(all[i * all.size() / kPositions]->clone());
  return chosen;
}

void hash_state(benchmark::State& timer, const Game* game) {
  const auto positions = positions_of(*game);
  while (timer.KeepRunningBatch(kPositions)) {
    for (const auto& position : positions) benchmark::DoNotOptimize(position->hash());
  }
}

/// The floor: the bytes that those hashes run over, already laid out.
void hash_ready_bytes(benchmark::State& timer, const Game* game) {
  std::vector<Bytes> states;
  double bytes = 0;
  for (const auto& position : positions_of(*game)) {
    const Hash hash = position->hash();
    bytes += static_cast<double>(states.emplace_back(hashed_bytes()).size());
    if (hash_bytes(states.back()) != hash) return timer.SkipWithError("these are not the bytes that are hashed");
  }
  while (timer.KeepRunningBatch(kPositions)) {
    for (const Bytes& state : states) benchmark::DoNotOptimize(hash_bytes(state));
  }
  timer.counters["bytes"] = bytes / kPositions;
}

[[maybe_unused]] const bool kStateHashes = for_each_game("hash", hash_state);
[[maybe_unused]] const bool kRawHashes = for_each_game("raw_xxh3", hash_ready_bytes);

}  // namespace
}  // namespace ludo
