#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/registry.h"

namespace ludo {

/// What the whole process has allocated and not yet freed.
inline double heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Registers NAME/GAME for each game.
inline std::vector<benchmark::internal::Benchmark*> for_each_game(const std::string& name,
                                                                  void (*measure)(benchmark::State&, const Game*)) {
  std::vector<benchmark::internal::Benchmark*> cases;
  for (const Game* const game : all_games()) {
    cases.push_back(benchmark::RegisterBenchmark((name + "/" + game->name).c_str(), measure, game));
  }
  return cases;
}

}  // namespace ludo
