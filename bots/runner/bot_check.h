#pragma once

#include "bots/runner/program_player.h"
#include "formats/maps/setup_request.h"

namespace ludo {

/// What a few trial matches showed about a player.
struct BotCheck {
  struct Problem {
    std::string fault;
    Text advice;
    std::uint64_t seed = 0;
    Seat seat = 0;
    BotStats stats;
  };

  int matches = 0;
  int wins = 0;
  int answers = 0;
  std::chrono::milliseconds first{};
  std::chrono::milliseconds slowest{};
  std::optional<Problem> problem;
  std::vector<Text> warnings;  // What costs it something without being a fault.
};

/// Plays it once in each seat against bot:random, on the set-up's seed and those that follow, up to its first fault.
Result<BotCheck> check_bot(const ResolvedSetup& resolved, const PlayerSpec& player, const BotLimits& limits);

}  // namespace ludo
