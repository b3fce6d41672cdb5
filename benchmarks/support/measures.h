#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/rules/registry.h"

namespace ludo {

/// What the whole process has allocated and not yet freed.
inline double heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Registers NAME/GAME for each game. It returns a value so that it can be called outside a function.
inline bool for_each_game(const std::string& name, void (*measure)(benchmark::State&, const Game*),
                          void (*configure)(benchmark::internal::Benchmark*) = nullptr) {
  for (const Game* const game : all_games()) {
    auto* const registered = benchmark::RegisterBenchmark((name + "/" + game->name).c_str(), measure, game);
    if (configure != nullptr) configure(registered);
  }
  return true;
}

}  // namespace ludo
